using System.Collections.Generic;
using Minics;
using Minics.Uris;

namespace System;

public partial class Uri : IEquatable<Uri>, ISpanFormattable, ISerializableOnDotNet
{
    public static readonly string SchemeDelimiter = "://";
    public static readonly string UriSchemeFile = "file";
    public static readonly string UriSchemeFtp = "ftp";
    public static readonly string UriSchemeFtps = "ftps";
    public static readonly string UriSchemeGopher = "gopher";
    public static readonly string UriSchemeHttp = "http";
    public static readonly string UriSchemeHttps = "https";
    public static readonly string UriSchemeMailto = "mailto";
    public static readonly string UriSchemeNetPipe = "net.pipe";
    public static readonly string UriSchemeNetTcp = "net.tcp";
    public static readonly string UriSchemeNews = "news";
    public static readonly string UriSchemeNntp = "nntp";
    public static readonly string UriSchemeSftp = "sftp";
    public static readonly string UriSchemeSsh = "ssh";
    public static readonly string UriSchemeTelnet = "telnet";
    public static readonly string UriSchemeWs = "ws";
    public static readonly string UriSchemeWss = "wss";

    /// <summary>Null for a relative reference.</summary>
    private readonly UriParts _parts;

    /// <summary>What a relative reference is shown as.</summary>
    private readonly string _reference;

    public string OriginalString { get; }

    public bool IsAbsoluteUri => _parts != null;

    public bool UserEscaped => false;

    public string Scheme => Parts.Scheme.Name;

    public string UserInfo => Parts.Get(UriComponents.UserInfo, UriFormat.UriEscaped);

    public string Host => Parts.Host;

    public UriHostNameType HostNameType => Parts.HostType;

    public string DnsSafeHost => HostNameType == UriHostNameType.IPv6 ? Host[1..^1] + _parts.Zone : Host;

    public bool IsLoopback => HostNameType switch
    {
        UriHostNameType.Basic => Host == "",
        UriHostNameType.IPv4 => Host.StartsWith("127.", StringComparison.Ordinal),
        _ => Host is "localhost" or "[::1]" or "[::127.0.0.1]" or "[::ffff:127.0.0.1]"
    };

    public int Port => Parts.Port;

    public bool IsDefaultPort => Port == _parts.Scheme.DefaultPort;

    public bool IsFile => Scheme == "file";

    public bool IsUnc => Parts.PathKind == PathKind.Share;

    public string Authority => Parts.Get(UriComponents.Host | UriComponents.Port, UriFormat.UriEscaped);

    public string AbsolutePath => field ??= Parts.GetPath(UriFormat.UriEscaped);

    public string LocalPath => Parts.LocalPath;

    public string Query => Escaping.Escape(Parts.Query, "");

    public string Fragment => Escaping.Escape(Parts.Fragment, "");

    public string PathAndQuery => AbsolutePath + Query;

    public string AbsoluteUri => field ??= Parts.Get(UriComponents.AbsoluteUri, UriFormat.UriEscaped);

    public string[] Segments
    {
        get
        {
            List<string> segments = [];
            string path = Parts.PathKind == PathKind.Drive ? "/" + AbsolutePath : AbsolutePath;
            for (int start = 0, end; start < path.Length; start = end)
            {
                end = path.IndexOf('/', start) is >= 0 and var slash ? slash + 1 : path.Length;
                segments.Add(path[start..end]);
            }
            return segments.ToArray();
        }
    }

    private UriParts Parts =>
        _parts ?? throw new InvalidOperationException("This operation is not supported for a relative URI.");

    /// <summary>What equal URIs share: not their fragments, and not their users, unless they address mail.</summary>
    private string Identity
    {
        get
        {
            if (_parts == null || field != null)
                return field ?? OriginalString;
            UriComponents components = UriComponents.HttpRequestUrl | (Scheme == "mailto" ? UriComponents.UserInfo : 0);
            return field = Escaping.Display(_parts.Get(components, UriFormat.UriEscaped), "", escapesControls: true);
        }
    }

    private StringComparison Comparison =>
        _parts?.IsWindowsPath == true ? StringComparison.OrdinalIgnoreCase : StringComparison.Ordinal;

    public static bool operator ==(Uri uri1, Uri uri2) => Equals(uri1, uri2);

    public static bool operator !=(Uri uri1, Uri uri2) => !Equals(uri1, uri2);

    public static int Compare(
        Uri uri1, Uri uri2, UriComponents partsToCompare, UriFormat compareFormat, StringComparison comparisonType)
    {
        if (uri1 is null || uri2 is null)
            return (uri1 is null ? 0 : 1) - (uri2 is null ? 0 : 1);
        if (uri1.IsAbsoluteUri != uri2.IsAbsoluteUri)
            return uri1.IsAbsoluteUri ? 1 : -1;
        if (!uri1.IsAbsoluteUri)
            return string.Compare(uri1.OriginalString, uri2.OriginalString, comparisonType);
        string first = uri1.GetComponents(partsToCompare, compareFormat);
        return string.Compare(first, uri2.GetComponents(partsToCompare, compareFormat), comparisonType);
    }

    public string GetComponents(UriComponents components, UriFormat format)
    {
        bool isSerialized = components == UriComponents.SerializationInfoString;
        if (components < 0 && !isSerialized)
        {
            throw new ArgumentOutOfRangeException(
                nameof(components), components,
                "UriComponents.SerializationInfoString must not be combined with other UriComponents.");
        }
        if ((uint)format > (uint)UriFormat.SafeUnescaped)
            throw new ArgumentOutOfRangeException(nameof(format));
        if (isSerialized && _parts == null)
        {
            return format switch
            {
                UriFormat.UriEscaped => Escaping.Escape(_reference, ""),
                UriFormat.Unescaped => Escaping.Unescape(_reference),
                _ => Escaping.Display(_reference, "", escapesControls: true)
            };
        }
        return Parts.Get(isSerialized ? components | UriComponents.AbsoluteUri : components, format);
    }

    public string GetLeftPart(UriPartial part)
    {
        const UriComponents Server = UriComponents.SchemeAndServer | UriComponents.UserInfo;
        UriParts parts = Parts;
        UriComponents components = part switch
        {
            UriPartial.Scheme => UriComponents.Scheme | UriComponents.KeepDelimiter,
            UriPartial.Authority => parts.HasSlashes && parts.PathKind != PathKind.Drive ? Server : 0,
            UriPartial.Path => Server | UriComponents.Path,
            UriPartial.Query => Server | UriComponents.PathAndQuery,
            _ => throw new ArgumentException($"The subcomponent, {part}, of this uri is not valid.", nameof(part))
        };
        return parts.Get(components, UriFormat.UriEscaped);
    }

    public Uri MakeRelativeUri(Uri uri)
    {
        ArgumentNullException.ThrowIfNull(uri, nameof(uri));
        if (Scheme != uri.Scheme || Host != uri.Host || Port != uri.Port)
            return uri;
        string path = References.Difference(AbsolutePath, uri.AbsolutePath, _parts.IsWindowsPath);
        if (References.HasColonInFirstSegment(path)
            && !(uri._parts.PathKind == PathKind.Drive && path == uri.AbsolutePath))
            path = "./" + path;
        return new Uri(path + uri.Query + uri.Fragment, UriKind.Relative);
    }

    public bool IsBaseOf(Uri uri)
    {
        const UriComponents Request = UriComponents.HttpRequestUrl;
        ArgumentNullException.ThrowIfNull(uri, nameof(uri));
        if (_parts == null || !TryCreate(this, uri, out uri))
            return false;
        string ours = _parts.Get(Request & ~UriComponents.Query, UriFormat.SafeUnescaped);
        string theirs = uri._parts.Get(Request & ~UriComponents.Query, UriFormat.SafeUnescaped);
        StringComparison comparison = _parts.IsWindowsPath ? Comparison : uri.Comparison;
        return Scheme == uri.Scheme && theirs.StartsWith(ours[..(ours.LastIndexOf('/') + 1)], comparison);
    }

    public bool IsWellFormedOriginalString() =>
        _parts?.IsWellFormed
        ?? (!References.HasColonInFirstSegment(OriginalString) && Escaping.IsEscaped(_reference));

    public bool Equals(Uri other) =>
        other is not null && IsAbsoluteUri == other.IsAbsoluteUri && Identity.Equals(other.Identity, Comparison);

    public override bool Equals(object comparand) =>
        comparand is string text
            ? TryCreate(text, UriKind.RelativeOrAbsolute, out Uri other) && Equals(other)
            : Equals(comparand as Uri);

    public override int GetHashCode() => Identity.GetHashCode(Comparison);

    public override string ToString() =>
        _parts?.Get(UriComponents.AbsoluteUri, UriFormat.SafeUnescaped, isForDisplay: true) ?? _reference;

    public bool TryFormat(Span<char> destination, out int charsWritten) =>
        Chars.TryCopy(ToString(), destination, out charsWritten);

    string IFormattable.ToString(string format, IFormatProvider formatProvider) => ToString();

    bool ISpanFormattable.TryFormat(
        Span<char> destination, out int charsWritten, ReadOnlySpan<char> format, IFormatProvider provider) =>
        TryFormat(destination, out charsWritten);
}
