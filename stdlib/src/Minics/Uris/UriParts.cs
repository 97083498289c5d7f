using System;

namespace Minics.Uris;

/// <summary>
/// An absolute URI. Its parts are escaped as far as its text was, and each format escapes more or less.
/// </summary>
internal sealed class UriParts
{
    public Scheme Scheme;

    /// <summary>Whether "//" follows the scheme.</summary>
    public bool HasSlashes;

    /// <summary>Null if there is no "@".</summary>
    public string UserInfo;
    public string Host = "";
    public UriHostNameType HostType;

    /// <summary>That of an IPv6 address, with its "%".</summary>
    public string Zone = "";
    public int Port = Scheme.NoPort;
    public PathKind PathKind;

    /// <summary>With its "?", or empty.</summary>
    public string Query = "";

    /// <summary>With its "#", or empty.</summary>
    public string Fragment = "";

    /// <summary>
    /// Whether the text was a file's path, with no scheme. In one, "%", "?" and "#" are ordinary characters.
    /// </summary>
    public bool IsImplicit;

    /// <summary>Whether a backslash in the path is an ordinary character, as on Unix.</summary>
    public bool KeepsBackslashes;

    /// <summary>Whether the slashes of the text or its path needed mending.</summary>
    public bool IsIrregular;

    /// <summary>Whether the text had no path after its authority, in place of which there is "/".</summary>
    private bool _lacksPath;

    /// <summary>Whether the text was a file's path that is displayed as it was written.</summary>
    private bool _isPathPlain;

    private string _writtenPath;

    /// <summary>It has no dot segments if the scheme is hierarchical, and starts with the letter of a drive.</summary>
    public string Path { get; private set; }

    public bool IsWindowsPath => PathKind is PathKind.Drive or PathKind.Share;

    public bool IsWellFormed =>
        !IsImplicit && !IsIrregular && Escaping.IsWellFormed(_writtenPath) && !_writtenPath.Contains('?')
            && Escaping.IsWellFormed(UserInfo) && Escaping.IsWellFormed(Query)
            && (Fragment == "" || Escaping.IsWellFormed(Fragment.AsSpan(1)));

    public string LocalPath => PathKind switch
    {
        PathKind.Drive => Format(Path, UriFormat.Unescaped, "").Replace('/', '\\'),
        PathKind.Share => @"\\" + Host + (_lacksPath ? "" : Format(Path, UriFormat.Unescaped, "").Replace('/', '\\')),
        _ => Format(Path, UriFormat.Unescaped, "")
    };

    public void SetPath(string path)
    {
        _writtenPath = path;
        _isPathPlain = IsImplicit && IsPlain(path);
        if (HasSlashes && Scheme.Has(Syntax.Hierarchy))
        {
            if (Scheme.Has(Syntax.PlainSlashes) && !IsImplicit && HasEscapedSlash(path))
            {
                IsIrregular = true;
                path = path.Replace("%2F", "/", StringComparison.OrdinalIgnoreCase);
                if (!KeepsBackslashes)
                    path = path.Replace("%5C", "/", StringComparison.OrdinalIgnoreCase);
            }
            if (!KeepsBackslashes)
                path = path.Replace('\\', '/');
        }
        if (PathKind == PathKind.Drive)
        {
            Path = path[0] + ":" + WithoutDotSegments(path[2..]);
            return;
        }
        if (HasSlashes && !path.StartsWith('/') && Scheme.Name != "vsmacros")
        {
            _lacksPath = path == "";
            IsIrregular |= !_lacksPath;
            path = "/" + path;
        }
        Path = HasSlashes && Scheme.Has(Syntax.Hierarchy) ? WithoutDotSegments(path) : path;
    }

    /// <summary>A part that is asked for alone loses its delimiter, unless that is asked for too.</summary>
    public string Get(UriComponents components, UriFormat format, bool isForDisplay = false)
    {
        switch (components)
        {
            case UriComponents.Scheme:
                return Scheme.Name;
            case UriComponents.NormalizedHost:
                return Host.Contains("xn--") ? throw Errors.Unsupported("decoding Punycode") : Host.TrimEnd('.');
            case UriComponents.UserInfo:
                return UserInfo == null ? "" : GetUserInfo(format, isForDisplay);
            case UriComponents.Port or UriComponents.StrongPort:
                return Get(components | UriComponents.KeepDelimiter, format).TrimStart(':');
            case UriComponents.Path or UriComponents.Query or UriComponents.Fragment:
                string part = Get(components | UriComponents.KeepDelimiter, format);
                bool isDelimited = components == UriComponents.Path ? HasSlashes && part.StartsWith('/') : part != "";
                return isDelimited ? part[1..] : part;
        }
        var text = new TextBuffer(stackalloc char[128]);
        WriteServer(ref text, components, format, isForDisplay);
        if ((components & UriComponents.Path) != 0)
        {
            if (PathKind == PathKind.Drive && components != (UriComponents.Path | UriComponents.KeepDelimiter))
                text.Append('/');
            text.Append(GetPath(format, isForDisplay));
        }
        if ((components & UriComponents.Query) != 0)
            text.Append(Format(Query, format, "#", isForDisplay));
        if ((components & UriComponents.Fragment) != 0 && Fragment != "")
        {
            text.Append('#');
            text.Append(Format(Fragment[1..], format, format == UriFormat.UriEscaped ? "" : "#", isForDisplay));
        }
        return text.ToString();
    }

    public string GetPath(UriFormat format, bool isForDisplay = false) => Format(Path, format, "?#", isForDisplay);

    /// <summary>RFC 3986, section 5.2.4, for a path that starts with a slash.</summary>
    public static string WithoutDotSegments(string path)
    {
        int dot = 1;
        while (dot < path.Length && !(path[dot] == '.' && path[dot - 1] == '/'))
            dot++;
        if (dot >= path.Length)
            return path;
        var kept = new TextBuffer(stackalloc char[128]);
        for (ReadOnlySpan<char> rest = path; !rest.IsEmpty;)
        {
            int length = rest[1..].IndexOf('/') is >= 0 and var next ? next + 1 : rest.Length;
            ReadOnlySpan<char> segment = rest[..length];
            rest = rest[length..];
            if (segment is "/..")
                kept.Length = Math.Max(kept.Text.LastIndexOf('/'), 0);
            if (segment is not ("/." or "/.."))
                kept.Append(segment);
            else if (rest.IsEmpty)
                kept.Append('/');
        }
        return kept.ToString();
    }

    private static bool HasEscapedSlash(string path) =>
        path.Contains("%2F", StringComparison.OrdinalIgnoreCase)
            || path.Contains("%5C", StringComparison.OrdinalIgnoreCase);

    private bool IsPlain(string path)
    {
        foreach (char c in path)
        {
            if (c is '?' or '#' || char.IsControl(c))
                return false;
        }
        return !HasEscapedSlash(path) && (KeepsBackslashes || !path.Contains('\\'));
    }

    private void WriteServer(ref TextBuffer text, UriComponents components, UriFormat format, bool isForDisplay)
    {
        if ((components & UriComponents.Scheme) != 0)
        {
            text.Append(Scheme.Name);
            text.Append(HasSlashes ? "://" : ":");
        }
        if ((components & UriComponents.UserInfo) != 0 && UserInfo != null)
        {
            text.Append(GetUserInfo(format, isForDisplay));
            text.Append('@');
        }
        if ((components & (UriComponents.Host | UriComponents.NormalizedHost)) != 0)
        {
            bool showsZone = (components & UriComponents.SerializationInfoString) != 0 && Zone != "";
            text.Append(showsZone ? Host[..^1] + Zone + "]" : Host);
        }
        bool showsPort = (components & UriComponents.StrongPort) != 0
            ? Port != Scheme.NoPort
            : (components & UriComponents.Port) != 0 && Port != Scheme.DefaultPort;
        if (showsPort)
        {
            text.Append(':');
            text.AppendDigits(Port, 1);
        }
    }

    private string GetUserInfo(UriFormat format, bool isForDisplay) =>
        isForDisplay ? UserInfo : Format(UserInfo, format, "@/\\");

    /// <summary>`delimiters` would end the part, so they are escaped within it.</summary>
    private string Format(string part, UriFormat format, string delimiters, bool isForDisplay = false) => format switch
    {
        UriFormat.UriEscaped => Escaping.Escape(part, IsImplicit ? "?#%" : delimiters),
        UriFormat.Unescaped => IsImplicit ? part : Escaping.Unescape(part),
        _ when _isPathPlain => part,
        _ when IsImplicit => Escaping.Display(part.Replace("%", "%25"), delimiters, !isForDisplay),
        _ => Escaping.Display(part, delimiters, !isForDisplay, isQuery: (object)part == Query)
    };
}
