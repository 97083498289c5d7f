using Minics.Uris;

namespace System;

public partial class Uri
{
    public Uri(string uriString) : this(uriString, UriKind.Absolute) { }

    public Uri(string uriString, UriKind uriKind)
    {
        ArgumentNullException.ThrowIfNull(uriString, nameof(uriString));
        OriginalString = uriString;
        UriFault fault = Read(uriString, uriKind, out _parts);
        if (fault != UriFault.None)
            throw new UriFormatException(Message(fault));
        if (_parts == null)
            _reference = UriReader.NormalReference(uriString);
    }

    public Uri(Uri baseUri, string relativeUri)
        : this(Resolve(Base(baseUri), new Uri(relativeUri ?? "", UriKind.RelativeOrAbsolute))) { }

    public Uri(Uri baseUri, Uri relativeUri) : this(Resolve(Base(baseUri), relativeUri)) { }

    private Uri(string text, UriParts parts)
    {
        OriginalString = text;
        _reference = text;
        _parts = parts;
    }

    public static bool TryCreate(string uriString, UriKind uriKind, out Uri result)
    {
        result = null;
        if (uriString != null && Read(uriString, uriKind, out UriParts parts) == UriFault.None)
            result = new Uri(uriString, parts);
        return result is not null;
    }

    public static bool TryCreate(Uri baseUri, string relativeUri, out Uri result) =>
        TryCreate(relativeUri, UriKind.RelativeOrAbsolute, out result)
            && (result.IsAbsoluteUri || TryCreate(baseUri, result, out result));

    public static bool TryCreate(Uri baseUri, Uri relativeUri, out Uri result)
    {
        bool canResolve = baseUri?._parts != null && relativeUri is not null;
        return TryCreate(canResolve ? Resolve(baseUri, relativeUri) : null, UriKind.Absolute, out result);
    }

    public static bool IsWellFormedUriString(string uriString, UriKind uriKind) =>
        TryCreate(uriString, uriKind, out Uri uri) && uri.IsWellFormedOriginalString();

    private static UriFault Read(string text, UriKind uriKind, out UriParts parts) =>
        (uint)uriKind <= (uint)UriKind.Relative
            ? UriReader.Read(text, uriKind, out parts)
            : throw new ArgumentException($"The value '{uriKind}' passed for the UriKind parameter is invalid.");

    private static Uri Base(Uri baseUri)
    {
        ArgumentNullException.ThrowIfNull(baseUri, nameof(baseUri));
        return baseUri.IsAbsoluteUri ? baseUri : throw new ArgumentOutOfRangeException(nameof(baseUri));
    }

    private static string Resolve(Uri baseUri, Uri reference) =>
        reference._parts != null
            ? reference.OriginalString
            : References.Resolve(baseUri._parts, baseUri.OriginalString, reference.OriginalString);

    private static string Message(UriFault fault) => fault switch
    {
        UriFault.BadScheme => "Invalid URI: The URI scheme is not valid.",
        UriFault.BadAuthority => "Invalid URI: The Authority/Host could not be parsed.",
        UriFault.Empty => "Invalid URI: The URI is empty.",
        UriFault.LongScheme => "Invalid URI: The Uri scheme is too long.",
        UriFault.UnrootedDrive => @"Invalid URI: A Dos path must be rooted, for example, 'c:\\'.",
        UriFault.BadHost => "Invalid URI: The hostname could not be parsed.",
        UriFault.BadPort => "Invalid URI: Invalid port specified.",
        UriFault.NotRelative =>
            "A relative URI cannot be created because the 'uriString' parameter represents an absolute URI.",
        _ => "Invalid URI: The format of the URI could not be determined."
    };
}
