using System;

namespace Minics.Uris;

/// <summary>
/// Divides an absolute URI into its parts (RFC 3986, section 3), or takes a path of Unix or of Windows as a file's URI.
/// </summary>
internal ref struct UriReader
{
    public const string WhiteSpace = " \t\r\n";
    private const int LongestScheme = 1024;

    private readonly UriParts _parts;
    private readonly bool _needsNormalizing;

    /// <summary>
    /// The text with the white space at its end, which stays if normalizing changes the text's length.
    /// </summary>
    private readonly ReadOnlySpan<char> _untrimmed;
    private Cursor _text;

    private UriReader(string text, UriParts parts)
    {
        _parts = parts;
        _untrimmed = text is [<= ' ', ..] ? text.AsSpan().TrimStart(WhiteSpace) : text;
        _text = new Cursor(text is [.., <= ' '] ? _untrimmed.TrimEnd(WhiteSpace) : _untrimmed);
        _needsNormalizing = Escaping.NeedsNormalizing(text);
    }

    private readonly Scheme Scheme => _parts.Scheme;

    /// <summary>Gives no parts for a relative reference.</summary>
    public static UriFault Read(string text, UriKind kind, out UriParts parts)
    {
        parts = new UriParts();
        var reader = new UriReader(text, parts);
        UriFault fault = text.Length == 0 ? UriFault.Empty : reader.ReadScheme();

        // Only a path that starts with a drive or with two backslashes is a file's unless the caller says so.
        bool isSurelyFile = parts.PathKind == PathKind.Drive || text is ['\\', '\\', ..];
        bool isReference = fault == UriFault.None && parts.IsImplicit
            && (kind == UriKind.Relative || (kind == UriKind.RelativeOrAbsolute && !isSurelyFile));
        if (fault == UriFault.None && !isReference)
            fault = reader.ReadRest();
        if (isReference || (fault is > UriFault.None and <= UriFault.Empty && kind != UriKind.Absolute))
        {
            parts = null;
            return UriFault.None;
        }
        return fault == UriFault.None && kind == UriKind.Relative ? UriFault.NotRelative : fault;
    }

    /// <summary>
    /// The form in which a relative reference is shown. One that might be a file's path stays as it is.
    /// </summary>
    public static string NormalReference(string text)
    {
        var reader = new UriReader(text, new UriParts());
        return reader._needsNormalizing && reader.ReadScheme() != UriFault.None ? reader.Part(text) : text;
    }

    public static bool IsSlash(char c) => c is '/' or '\\';

    public static bool StartsWithDrive(ReadOnlySpan<char> text) =>
        text is [var letter, ':' or '|', ..] && char.IsAsciiLetter(letter);

    private UriFault ReadScheme()
    {
        ReadOnlySpan<char> text = _text.Text;
        if (text is ['/'] or ['/', not ('/' or '\\'), ..])
            return Implicit(PathKind.Other);
        if (text.Length < 3)
            return UriFault.BadFormat;
        if (StartsWithDrive(text))
            return IsSlash(text[2]) ? Implicit(PathKind.Drive) : UriFault.UnrootedDrive;
        if (IsSlash(text[0]))
            return IsSlash(text[1]) ? Implicit(PathKind.Share) : UriFault.BadFormat;
        int colon = text.IndexOf(':');
        if (colon <= 0)
            return UriFault.BadFormat;
        if (!Scheme.IsName(text[..colon]))
            return UriFault.BadScheme;
        _parts.Scheme = Scheme.Named(text[..colon]);
        _text.At = colon + 1;
        return colon > LongestScheme ? UriFault.LongScheme : UriFault.None;
    }

    private readonly UriFault Implicit(PathKind kind)
    {
        _parts.Scheme = Scheme.File;
        _parts.PathKind = kind;
        _parts.IsImplicit = true;
        _parts.KeepsBackslashes = kind == PathKind.Other;
        return UriFault.None;
    }

    private UriFault ReadRest()
    {
        UriFault fault = Scheme.Has(Syntax.Files) ? ReadFileAuthority() : ReadServer();
        if (fault == UriFault.None)
            ReadPathQueryAndFragment();
        return fault;
    }

    private UriFault ReadServer()
    {
        _parts.Port = Scheme.DefaultPort;
        ReadOnlySpan<char> path = Scheme.Has(Syntax.OptionalAuthority) ? _text.Rest.TrimStart(@"/\") : default;
        if (StartsWithDrive(path) && path is [_, _, '/' or '\\', ..])
        {
            _parts.HasSlashes = _text.Rest.Length - path.Length >= 2;
            _parts.HostType = _parts.HasSlashes ? UriHostNameType.Basic : UriHostNameType.Unknown;
            _parts.PathKind = PathKind.Drive;
            _parts.IsIrregular = _parts.HasSlashes && !_text.Rest.StartsWith("///");
            _text.At = _text.Text.Length - path.Length;
            return UriFault.None;
        }
        bool mayHaveSlashes = Scheme.Has(Syntax.Authority | Syntax.OptionalAuthority);
        if (mayHaveSlashes && IsSlash(_text.Next) && IsSlash(_text.Peek(1)))
        {
            _parts.HasSlashes = true;
            _parts.IsIrregular = _text.Next == '\\' || _text.Peek(1) == '\\';
            _text.At += 2;
            return ReadAuthority();
        }
        if (Scheme.Has(Syntax.BareAuthority))
            return ReadAuthority();
        return Scheme.Has(Syntax.Authority) ? UriFault.BadAuthority : UriFault.None;
    }

    /// <summary>
    /// Three slashes start a path of Unix, and any other number a share's, unless a drive follows them.
    /// </summary>
    private UriFault ReadFileAuthority()
    {
        _parts.HasSlashes = true;
        _parts.HostType = UriHostNameType.Basic;
        if (_parts.KeepsBackslashes)
            return UriFault.None;
        int start = _text.At;
        while (IsSlash(_text.Next))
            _text.At++;
        int slashes = _text.At - start;
        _parts.IsIrregular = _text.Text[start.._text.At].Contains('\\');
        if (StartsWithDrive(_text.Rest) && _parts.PathKind != PathKind.Share)
        {
            _parts.PathKind = PathKind.Drive;
            _parts.IsIrregular |= slashes != 3 || _text.Peek(1) == '|';
            return IsSlash(_text.Peek(2)) ? UriFault.None : UriFault.UnrootedDrive;
        }
        if (slashes < 2)
            return UriFault.BadAuthority;
        _parts.KeepsBackslashes = !_parts.IsImplicit && Scheme.Name == "file";
        if (!_parts.IsImplicit && (slashes == 3 || _text.IsAtEnd || _text.Next is '?' or '#'))
        {
            _text.At = start + 2;
            return UriFault.None;
        }
        _parts.PathKind = PathKind.Share;
        _parts.IsIrregular |= slashes != 2;
        return _text.IsAtEnd ? UriFault.BadHost : ReadAuthority();
    }

    private UriFault ReadAuthority()
    {
        ReadOnlySpan<char> rest = _text.Rest;
        int length = 0;
        int at = -1;
        for (; length < rest.Length; length++)
        {
            char c = rest[length];
            if (IsSlash(c) || (c is '?' or '#' && !_parts.IsImplicit))
                break;
            if (c == '@' && at < 0)
                at = length;
        }
        if (length == 0 && _text.Next != '\\')
        {
            _parts.HostType = UriHostNameType.Basic;
            return Scheme.Has(Syntax.EmptyHost) ? UriFault.None : UriFault.BadHost;
        }
        int end = _text.At + length;
        if (at >= 0 && at < rest.Length - 1 && Scheme.Has(Syntax.UserInfo))
        {
            _parts.UserInfo = Part(rest[..at]);
            _text.At += at + 1;
        }
        if (!ReadHost(_text.Text[_text.At..end]))
            return UriFault.BadHost;
        if (_text.Next == '\\' && !Scheme.Has(Syntax.Files))
            return UriFault.BadHost;
        if (!_text.Skip(':'))
            return UriFault.None;
        if (!Scheme.Has(Syntax.Port))
            return UriFault.BadHost;
        if (_text.ReadDigits(int.MaxValue, out int port) > 0)
            _parts.Port = port;
        return port <= ushort.MaxValue && _text.At == end && _text.Next != '\\' ? UriFault.None : UriFault.BadPort;
    }

    private bool ReadHost(ReadOnlySpan<char> host)
    {
        if (host is ['[', ..])
        {
            int close = host.IndexOf(']');
            int end = host[..Math.Max(close, 0)].IndexOf('%') is >= 0 and var percent ? percent : close;
            _text.At += close + 1;
            _parts.Zone = close < 0 ? "" : host[end..close].ToString();
            return close > 0 && SetHost(Hosts.IPv6(host[1..end]), UriHostNameType.IPv6);
        }
        if (!_parts.IsImplicit && host.IndexOf(':') is >= 0 and var colon)
            host = host[..colon];
        _text.At += host.Length;
        string address = Scheme.Has(Syntax.OptionalAuthority) ? Hosts.PlainIPv4(host) : Hosts.IPv4(host);
        if (SetHost(address, UriHostNameType.IPv4))
            return true;
        if (!Hosts.IsDomain(host))
        {
            return !Scheme.Has(Syntax.InternetHost) && Hosts.IsMachineName(host)
                && SetHost(Hosts.Lowered(host), UriHostNameType.Basic);
        }
        string name = Hosts.Lowered(host);
        return SetHost(name == "loopback" ? "localhost" : name, UriHostNameType.Dns);
    }

    private readonly bool SetHost(string host, UriHostNameType type)
    {
        _parts.Host = host;
        _parts.HostType = type;
        return host != null;
    }

    private void ReadPathQueryAndFragment()
    {
        bool keepsEnd = _untrimmed.Length > _text.Text.Length && Part(_untrimmed).Length != _untrimmed.Length;
        ReadOnlySpan<char> rest = keepsEnd ? _untrimmed[_text.At..] : _text.Rest;
        if (!_parts.IsImplicit && rest.IndexOf('#') is >= 0 and var hash)
        {
            _parts.Fragment = Part(rest[hash..].TrimEnd(WhiteSpace)).TrimEnd(' ');
            rest = rest[..hash];
        }
        if (!_parts.IsImplicit && Scheme.Has(Syntax.Query) && rest.IndexOf('?') is >= 0 and var mark)
        {
            _parts.Query = Part(rest[mark..], isQuery: true);
            rest = rest[..mark];
        }
        _parts.SetPath(Part(rest));
    }

    private readonly string Part(ReadOnlySpan<char> text, bool isQuery = false) =>
        _needsNormalizing ? Escaping.Normalize(text, isQuery) : text.ToString();
}
