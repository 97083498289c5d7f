using System.Collections.Generic;
using System.Text;

namespace System;

/// <summary>The parts of a URI, as RFC 3986 divides it.</summary>
public class Uri
{
    private const string Unreserved = "-._~";
    private const string Reserved = ":/?#[]@!$&'()*+,;=%";
    public static readonly string UriSchemeHttp = "http";
    public static readonly string UriSchemeHttps = "https";
    public static readonly string UriSchemeFile = "file";
    public static readonly string SchemeDelimiter = "://";
    private readonly string _scheme;
    private readonly string _userInfo = "";
    private readonly string _host = "";
    private readonly int _port = -1;
    private readonly string _path;
    private readonly string _query;
    private readonly string _fragment;
    private readonly bool _hasAuthority;

    public Uri(string uriString) : this(uriString, UriKind.Absolute) { }

    public Uri(Uri baseUri, string relativeUri) : this(baseUri.Resolve(relativeUri)) { }

    public Uri(Uri baseUri, Uri relativeUri) : this(baseUri, relativeUri.OriginalString) { }

    public Uri(string uriString, UriKind uriKind)
    {
        ArgumentNullException.ThrowIfNull(uriString, nameof(uriString));
        OriginalString = uriString;
        string rest = uriKind == UriKind.Absolute && uriString.StartsWith('/') ? "file://" + uriString : uriString.Trim();
        int colon = SchemeLength(rest);
        if (colon < 0 && uriKind != UriKind.Absolute)
            return;
        if (colon < 0)
            throw new UriFormatException(
                rest.Length == 0
                    ? "Invalid URI: The URI is empty."
                    : "Invalid URI: The format of the URI could not be determined.");
        if (uriKind == UriKind.Relative)
            throw new UriFormatException(
                "A relative URI cannot be created because the 'uriString' parameter represents an absolute URI.");
        _scheme = rest.Remove(colon).ToLowerInvariant();
        rest = rest.Substring(colon + 1);
        _fragment = Escape(Cut(ref rest, rest.IndexOf('#')), Reserved);
        _query = Escape(Cut(ref rest, rest.IndexOf('?')), Reserved);
        _hasAuthority = rest.StartsWith("//");
        _path = Escape(_hasAuthority ? Simplify(Cut(ref rest, rest.IndexOf('/', 2))) : rest, Reserved);
        if (!_hasAuthority && _scheme != "mailto")
            return;
        if (_hasAuthority)
            rest = rest.Substring(2);
        else
            _path = "";
        int at = rest.LastIndexOf('@');
        _userInfo = rest.Remove(Math.Max(at, 0));
        rest = rest.Substring(at + 1);
        string port = Cut(ref rest, rest.IndexOf(':', rest.IndexOf(']') + 1));
        _host = rest.ToLowerInvariant();
        if (_host.Contains(' ') || (_host.Length == 0 && DefaultPort >= 0))
            throw new UriFormatException("Invalid URI: The hostname could not be parsed.");
        _port = port.Length <= 1
            ? DefaultPort
            : ushort.TryParse(port.AsSpan(1), out ushort number)
            ? number
            : throw new UriFormatException("Invalid URI: Invalid port specified.");
    }

    public string OriginalString { get; }

    public bool IsAbsoluteUri => _scheme != null;

    public string Scheme => Absolute._scheme;

    public string UserInfo => Absolute._userInfo;

    public string Host => Absolute._host;

    public string DnsSafeHost => Host.Trim('[', ']');

    public bool IsLoopback => Host is "" or "localhost" or "127.0.0.1" or "[::1]";

    public int Port => Absolute._port;

    public bool IsDefaultPort => Port == DefaultPort;

    public bool IsFile => Scheme == "file";

    public string Authority => IsDefaultPort ? _host : _host + ":" + _port;

    public string AbsolutePath => Absolute._path;

    public string LocalPath => UnescapeDataString(AbsolutePath);

    public string Query => Absolute._query;

    public string Fragment => Absolute._fragment;

    public string PathAndQuery => AbsolutePath + _query;

    public string AbsoluteUri => Origin + PathAndQuery + _fragment;

    public string[] Segments => AbsolutePath.Replace("/", "/ ").Split(' ', StringSplitOptions.RemoveEmptyEntries);

    private Uri Absolute =>
        IsAbsoluteUri ? this : throw new InvalidOperationException("This operation is not supported for a relative URI.");

    private string Origin => Scheme + (_hasAuthority ? "://" : ":") + (_userInfo.Length > 0 ? _userInfo + "@" : "") + Authority;

    private int DefaultPort => _scheme switch
    {
        "http" => 80,
        "ws" => 80,
        "https" => 443,
        "wss" => 443,
        "ftp" => 21,
        "mailto" => 25,
        "telnet" => 23,
        "ldap" => 389,
        _ => -1
    };

    private string Identity => IsAbsoluteUri ? _scheme + Authority + PathAndQuery : OriginalString;

    public static bool operator ==(Uri uri1, Uri uri2) => Equals(uri1, uri2);
    public static bool operator !=(Uri uri1, Uri uri2) => !Equals(uri1, uri2);

    public static bool TryCreate(string uriString, UriKind uriKind, out Uri result)
    {
        result = null;
        try
        {
            if (uriString != null)
                result = new Uri(uriString, uriKind);
            return uriString != null;
        }
        catch (UriFormatException)
        {
            return false;
        }
    }

    public static bool IsWellFormedUriString(string uriString, UriKind uriKind) =>
        TryCreate(uriString, uriKind, out Uri uri)
            && Array.TrueForAll(uriString.ToCharArray(), c => c > 127 || IsKept(c, Reserved));

    public static bool CheckSchemeName(string schemeName) =>
        schemeName is [var first, ..] && char.IsAsciiLetter(first)
            && Array.TrueForAll(schemeName.ToCharArray(), c => char.IsAsciiLetterOrDigit(c) || c is '+' or '-' or '.');

    public static bool IsHexDigit(char character) => char.IsAsciiHexDigit(character);

    public static bool IsHexEncoding(string pattern, int index) =>
        pattern.Length - index >= 3 && pattern[index] == '%' && IsHexDigit(pattern[index + 1]) && IsHexDigit(pattern[index + 2]);

    public static int FromHex(char digit) =>
        IsHexDigit(digit) ? Convert.ToInt32(digit.ToString(), 16) : throw new ArgumentException(null, nameof(digit));

    public static string HexEscape(char character) =>
        character <= 0xFF ? "%" + ((int)character).ToString("X2") : throw new ArgumentOutOfRangeException(nameof(character));

    public static char HexUnescape(string pattern, ref int index)
    {
        if ((uint)index >= (uint)pattern.Length)
            throw new ArgumentOutOfRangeException(nameof(index));
        if (!IsHexEncoding(pattern, index))
            return pattern[index++];
        index += 3;
        return (char)(16 * FromHex(pattern[index - 2]) + FromHex(pattern[index - 1]));
    }

    public static string EscapeDataString(string stringToEscape) => Escape(stringToEscape, "");

    public static string UnescapeDataString(string stringToUnescape) => Unescape(stringToUnescape, "");

    public override bool Equals(object comparand) => comparand is Uri other && Identity == other.Identity;

    public override int GetHashCode() => Identity.GetHashCode();

    public override string ToString() => IsAbsoluteUri ? Unescape(AbsoluteUri, Reserved) : OriginalString;

    private static bool IsKept(char c, string kept) => char.IsAsciiLetterOrDigit(c) || Unreserved.Contains(c) || kept.Contains(c);

    private static string Escape(string text, string kept) =>
        string.Concat(
            Array.ConvertAll(
                Encoding.UTF8.GetBytes(text),
                part => IsKept((char)part, kept) ? ((char)part).ToString() : "%" + part.ToString("X2")));

    private static string Unescape(string text, string leftEscaped)
    {
        byte[] bytes = Encoding.UTF8.GetBytes(text);
        int count = 0;
        for (int i = 0; i < bytes.Length; i++)
        {
            int value = bytes[i] == '%' && i + 2 < bytes.Length
                ? (Minics.Chars.HexValue((char)bytes[i + 1]) << 4) | Minics.Chars.HexValue((char)bytes[i + 2])
                : -1;
            bool isEscape = value >= 0 && !leftEscaped.Contains((char)value);
            bytes[count++] = isEscape ? (byte)value : bytes[i];
            if (isEscape)
                i += 2;
        }
        return Encoding.UTF8.GetString(bytes, 0, count);
    }

    private static int SchemeLength(string text)
    {
        int length = 0;
        while (length < text.Length
            && (char.IsAsciiLetter(text[length]) || (length > 0 && "0123456789+-.".Contains(text[length]))))
            length++;
        return length > 0 && length < text.Length && text[length] == ':' ? length : -1;
    }

    /// <summary>Takes off the end of a text, from an index that may be -1.</summary>
    private static string Cut(ref string text, int index)
    {
        string end = index < 0 ? "" : text.Substring(index);
        text = text.Remove(text.Length - end.Length);
        return end;
    }

    private static string Simplify(string path)
    {
        var kept = new List<string>();
        string[] names = path.Split('/');
        for (int i = 1; i < names.Length; i++)
        {
            if (names[i] == ".." && kept.Count > 0)
                kept.RemoveAt(kept.Count - 1);
            if (names[i] != "." && names[i] != "..")
                kept.Add(names[i]);
            else if (i == names.Length - 1)
                kept.Add("");
        }
        return "/" + string.Join<string>('/', kept);
    }

    private string Resolve(string reference)
    {
        if (SchemeLength(reference) >= 0)
            return reference;
        if (reference.StartsWith("//"))
            return Scheme + ":" + reference;
        if (reference.StartsWith('/'))
            return Origin + reference;
        if (reference.Length == 0 || reference[0] == '#')
            return Origin + PathAndQuery + reference;
        return Origin + (reference[0] == '?' ? _path : _path.Remove(_path.LastIndexOf('/') + 1)) + reference;
    }
}
