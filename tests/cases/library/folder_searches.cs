// Patterns, options, laziness and links in searches of folders.
string root = Directory.GetCurrentDirectory();

// Every short pattern against every short name. Each pattern's matches are folded into a number.
Directory.CreateDirectory("names");
string[] names = [.. Words("ab.", 4).Where(name => name is not ("" or "." or "..")), "a\\b", "a*", "a<", "A"];
foreach (string name in names)
    File.WriteAllText("names/" + name, "");
foreach (MatchType type in new[] { MatchType.Win32, MatchType.Simple })
{
    var options = new EnumerationOptions { MatchType = type, AttributesToSkip = 0 };
    foreach (var group in Words("a.*?", 4).GroupBy(pattern => pattern[..Math.Min(2, pattern.Length)]))
        Console.WriteLine($"{type} {group.Key}: {string.Join(" ", group.Select(pattern => Fingerprint(pattern, options)))}");
    foreach (string pattern in new[] { "a\\b", "a\\\\b", "a\\*", "a<", "A" })
        Show($"{type} {pattern}", () => Directory.GetFiles("names", pattern, options));
}
Show("any case", () => Directory.GetFiles("names", "A", new EnumerationOptions { MatchCasing = MatchCasing.CaseInsensitive }));

Directory.CreateDirectory("tree/one/two/three");
Directory.CreateDirectory("tree/.git");
Directory.CreateDirectory("beside");
foreach (string name in new[] { "tree/a.txt", "tree/.b.txt", "tree/one/c.txt", "tree/one/two/d.txt", "tree/.git/e.txt", "beside/f.txt" })
    File.WriteAllText(name, "");
File.SetAttributes("tree/a.txt", FileAttributes.ReadOnly);
Directory.CreateSymbolicLink("tree/link", "../beside");
File.CreateSymbolicLink("tree/dangling", "nowhere");

Show("all", () => Directory.GetFileSystemEntries("tree", "*", SearchOption.AllDirectories));
Show("folders", () => Directory.GetDirectories("tree/"));
Show("odd start", () => Directory.GetFiles("./tree//one/../one"));
Show("defaults", () => Directory.GetFiles("tree", "*", new EnumerationOptions { RecurseSubdirectories = true }));
Show("depth", () => Directory.GetFiles("tree", "*", new EnumerationOptions { RecurseSubdirectories = true, MaxRecursionDepth = 1 }));
foreach (FileAttributes skipped in new[] { FileAttributes.ReadOnly, FileAttributes.ReparsePoint, FileAttributes.Directory, FileAttributes.Normal })
    Show($"not {skipped}", () => Directory.GetFileSystemEntries("tree", "*", new EnumerationOptions { RecurseSubdirectories = true, AttributesToSkip = skipped }));
Show("special", () => Directory.GetDirectories("tree/one", "*", new EnumerationOptions { ReturnSpecialDirectories = true, RecurseSubdirectories = true }));
Show("infos", () => new DirectoryInfo("tree").GetFileSystemInfos().Select(info => $"{info.GetType().Name}:{info}:{info.Exists}"));
Show("special infos", () => new DirectoryInfo("tree/one").GetDirectories("*", new EnumerationOptions { ReturnSpecialDirectories = true }).Select(info => $"{info.Name}:{info.FullName}"));
Show("up", () => Directory.GetFiles("tree", "../beside/*"));
Show("rooted", () => Directory.GetFiles("tree", "/x"));
Show("missing", () => new[] { Directory.EnumerateFiles("missing") is null ? "" : "not yet" });
Show("file", () => Directory.GetFiles("tree/a.txt"));
Show("bad option", () => Directory.GetFiles("tree", "*", (SearchOption)2));

int[] depths = [.. Directory.EnumerateFiles("tree", "*.txt", SearchOption.AllDirectories).Select(path => path.Count(c => c == '/'))];
Console.WriteLine($"a level at a time: {depths.SequenceEqual(depths.Order())}");

IEnumerable<string> lazy = Directory.EnumerateFiles("beside");
File.WriteAllText("beside/late.txt", "");
Show("lazy", () => lazy);
File.Delete("beside/f.txt");
Show("again", () => lazy);
foreach (string folder in Directory.EnumerateDirectories("tree/one", "*", SearchOption.AllDirectories))
{
    Console.WriteLine($"deleting {folder}");
    Directory.Delete(folder, recursive: true);
}

string Fingerprint(string pattern, EnumerationOptions options)
{
    string[] found = Directory.GetFiles("names", pattern, options);
    return $"{pattern}={found.Length}/{found.Sum(path => Array.IndexOf(names, path["names/".Length..]))}";
}

static IEnumerable<string> Words(string letters, int longest) =>
    longest == 0 ? [""] : letters.SelectMany(first => Words(letters, longest - 1).Select(rest => first + rest)).Prepend("");

void Show(string label, Func<IEnumerable<string>> find)
{
    try
    {
        Console.WriteLine($"{label}: {string.Join(" ", find().Order(StringComparer.Ordinal)).Replace(root, "")}");
    }
    catch (Exception e)
    {
        Console.WriteLine($"{label}: {e.GetType().Name} {e.Message.Replace(root, "")}");
    }
}
