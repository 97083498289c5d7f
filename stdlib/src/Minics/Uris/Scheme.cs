using System;

namespace Minics.Uris;

internal readonly record struct Scheme(string Name, int DefaultPort, Syntax Syntax)
{
    public const int NoPort = -1;

    private const Syntax Server = Syntax.Authority | Syntax.UserInfo | Syntax.Port;
    private const Syntax Web = Server | Syntax.Query | Syntax.Hierarchy;
    private const Syntax Service = Syntax.Authority | Syntax.Query | Syntax.Hierarchy | Syntax.PlainSlashes;
    private const Syntax Loose = Syntax.EmptyHost | Syntax.UserInfo | Syntax.Port | Syntax.Query;

    public static Scheme File => new Scheme("file", NoPort, Service | Syntax.EmptyHost | Syntax.Files);

    public bool Has(Syntax syntax) => (Syntax & syntax) != 0;

    public static Scheme Named(ReadOnlySpan<char> text)
    {
        if (text is "https")
            return new Scheme("https", 443, Web);
        string name = text is "http" ? "http" : text.ToString().ToLowerInvariant();
        return name switch
        {
            "http" or "ws" => new Scheme(name, 80, Web),
            "https" or "wss" => new Scheme(name, 443, Web),
            "file" => File,
            "ftp" => new Scheme(name, 21, Server | Syntax.Hierarchy),
            "gopher" => new Scheme(name, 70, Server),
            "nntp" => new Scheme(name, 119, Server),
            "telnet" => new Scheme(name, 23, Server),
            "ldap" => new Scheme(name, 389, Syntax.Authority | Loose),
            "mailto" => new Scheme(name, 25, Syntax.BareAuthority | Loose),
            "net.tcp" => new Scheme(name, 808, Service | Syntax.InternetHost | Syntax.Port),
            "net.pipe" => new Scheme(name, NoPort, Service | Syntax.InternetHost),
            "news" or "uuid" => new Scheme(name, NoPort, Syntax.None),
            "vsmacros" => new Scheme(name, NoPort, File.Syntax & ~Syntax.Query),
            _ => new Scheme(name, NoPort, Syntax.OptionalAuthority | Loose | Syntax.Hierarchy)
        };
    }

    public static bool IsName(ReadOnlySpan<char> text)
    {
        foreach (char c in text)
        {
            if (!char.IsAsciiLetterOrDigit(c) && c is not ('+' or '-' or '.'))
                return false;
        }
        return !text.IsEmpty && char.IsAsciiLetter(text[0]);
    }
}
