// A URI's parts in each format, references resolved as in RFC 3986, and UriBuilder.
string[] texts =
[
    "HTTPS://User:Pw@Example.COM:443/a/./b/../c d?q=é&r=%2F#top", "http://0x7f.1:8080", "http://[2001:DB8:0:0:0:0:0:1]/",
    "mailto:Ann@Example.com?subject=a b", "ftp://host/a?b", "file:///tmp/a%20b.txt", "/tmp/100%.txt", @"C:\dir\..\file.txt",
    @"\\server\share\file", "urn:isbn:123", "git+ssh://git@host/repo.git", "http://host:65536/", "http://a b/", "1a:b", "c:file",
];
foreach (string text in texts)
{
    try
    {
        var uri = new Uri(text);
        Console.WriteLine($"{uri.AbsoluteUri} | {uri} | {uri.LocalPath} | {uri.GetLeftPart(UriPartial.Authority)}");
        Console.WriteLine($"    {uri.HostNameType} {uri.Host} {uri.Port} [{string.Join(' ', uri.Segments)}] {uri.Query} {uri.Fragment}");
    }
    catch (UriFormatException failure)
    {
        Console.WriteLine($"{text}: {failure.Message}");
    }
}

var page = new Uri("http://a/b/c/d;p?q");
foreach (string reference in new[] { "g", "./g/", "/g", "//g", "?y", "#s", "", "../..", "../../../g", "g/../h?y/../x", "g:/h", "http:g" })
{
    var target = new Uri(page, reference);
    Console.WriteLine($"{reference} -> {target} -> {page.MakeRelativeUri(target)} {page.IsBaseOf(target)} {page == target}");
}

foreach (string text in new[] { "/a/b", "a b", "http://a/", "//a/b", @"c:\a" })
{
    foreach (UriKind kind in Enum.GetValues<UriKind>())
        Console.Write($"{(Uri.TryCreate(text, kind, out Uri? uri) ? uri.IsAbsoluteUri : "none")}/{Uri.IsWellFormedUriString(text, kind)} ");
    Console.WriteLine(text);
}

var builder = new UriBuilder("example.com/old") { Scheme = "https", Port = -1, Path = "a b?", Query = "x=1", UserName = "a@b" };
Console.WriteLine($"{builder} {builder.Uri.AbsoluteUri}");
Console.WriteLine(Uri.EscapeDataString("a b/é😀~") + " " + Uri.UnescapeDataString("%F0%9F%98%80%C0%80%2"));
