// Copying, moving, deleting, links, times and attributes, with what goes wrong.
string root = Directory.GetCurrentDirectory();
var then = new DateTime(2001, 2, 3, 4, 5, 6, DateTimeKind.Utc).AddTicks(1234567);

Directory.CreateDirectory("folder/inner");
File.WriteAllText("file", "contents");
File.WriteAllText(".hidden", "");
File.CreateSymbolicLink("to-file", "file");
File.CreateSymbolicLink("to-link", "to-file");
Directory.CreateSymbolicLink("to-folder", "folder/inner");
File.CreateSymbolicLink("dangling", "nowhere");
File.CreateSymbolicLink("loop", "loop");

string[] names = ["file", "file/", "file/x", ".hidden", "folder", "folder/", "to-file", "to-link", "to-folder", "to-folder/",
    "to-folder/../file", "dangling", "dangling/", "loop", "missing", "missing/x", "missing/../file"];
foreach (string name in names)
{
    var file = new FileInfo(name);
    var folder = new DirectoryInfo(name);
    Console.WriteLine($"{name}: {File.Exists(name)} {Directory.Exists(name)} {Path.Exists(name)} {file.Exists} {folder.Exists}");
    Show("  info", () => $"'{file.Name}' '{folder.Name}' {file.Attributes} {file.LinkTarget} {file.LastWriteTimeUtc.Year == 1601}");
    Show("  attributes", () => File.GetAttributes(name));
    Show("  length", () => file.Length);
    Show("  owner's mode", () => File.GetUnixFileMode(name) & UnixFileMode.UserExecute);
    Show("  target", () => $"{File.ResolveLinkTarget("./" + name, false)} {File.ResolveLinkTarget("./" + name, true)?.FullName}");
}

File.SetLastWriteTimeUtc("file", then);
File.SetLastAccessTimeUtc("file", new DateTime(1960, 1, 1));
Console.WriteLine($"{File.GetLastWriteTimeUtc("file"):o} {File.GetLastAccessTimeUtc("file"):o} {File.GetCreationTimeUtc("file"):o}");
File.SetCreationTimeUtc("to-file", then.AddYears(1));
Console.WriteLine($"a link has its own times: {File.GetLastWriteTimeUtc("to-file").Year} {File.GetLastWriteTimeUtc("file").Year}");
Do("time of a missing file", () => File.SetLastWriteTime("missing", then));
Do("time of a missing folder", () => Directory.SetLastWriteTime("missing", then));

File.SetUnixFileMode("file", (UnixFileMode)0b110_110_100);
var info = new FileInfo("file") { IsReadOnly = true };
Console.WriteLine($"{info.Attributes}: {info.UnixFileMode}");
info.Attributes = FileAttributes.Hidden;
Console.WriteLine($"{info.Attributes}: {info.UnixFileMode}");
Do("bad attributes", () => info.Attributes = (FileAttributes)8);
Do("bad mode", () => File.SetUnixFileMode("file", (UnixFileMode)0x1000));

File.SetUnixFileMode("file", (UnixFileMode)0b100_111_111_101);
File.WriteAllText("longer", "much longer contents");
File.Copy("to-link", "longer", overwrite: true);
Console.WriteLine($"{File.ReadAllText("longer")} {File.GetUnixFileMode("longer")} {File.GetLastWriteTimeUtc("longer"):o}");

foreach (var (from, to) in new[] { ("file", "longer"), ("file", "file"), ("file", "folder"), ("file", "missing/x"), ("file", "fresh/"),
    ("folder", "fresh"), ("missing", "fresh"), ("missing/x", "fresh"), ("file", "to-file") })
{
    Do($"copy {from} to {to}", () => File.Copy(from, to));
    Do($"move {from} to {to}", () => File.Move(from, to));
}
Do("overwrite a folder by copying", () => File.Copy("file", "folder", true));
Do("overwrite a folder by moving", () => File.Move("file", "folder", true));
Do("copy onto a link to itself", () => File.Copy("file", "to-file", true));
Do("move a dangling link", () => File.Move("dangling", "still-dangling"));
foreach (var (from, to) in new[] { ("folder", "folder"), ("folder", "folder/inner/x"), ("folder", "file"), ("missing", "fresh"),
    ("folder", "missing/x"), ("file/", "fresh"), ("longer", "renamed"), ("folder/", "moved/"), ("moved", "folder") })
    Do($"move folder {from} to {to}", () => Directory.Move(from, to));

File.WriteAllText("draft", "new");
File.Replace("draft", "renamed", "backup");
Console.WriteLine($"{File.Exists("draft")} {File.ReadAllText("renamed")} {File.ReadAllText("backup")}");
Do("replace a missing file", () => File.Replace("renamed", "missing", null));
Do("replace with a missing file", () => File.Replace("missing", "renamed", "backup"));
Do("replace a folder", () => File.Replace("renamed", "folder", null));
Do("replace itself", () => File.Replace("renamed", "renamed", null));

var moving = new FileInfo("renamed");
moving.MoveTo("folder/moved.txt");
Console.WriteLine($"{moving} {moving.Name} {moving.Extension} {moving.Exists} {moving.Directory!.Name}");
moving.Delete();
Console.WriteLine(moving.Exists);

foreach (string name in new[] { "missing", "missing/x", "file/x", "file/", "folder" })
    Do($"delete file {name}", () => File.Delete(name));
foreach (string name in new[] { "missing", "file", "folder", "still-dangling", "to-file" })
    Do($"delete folder {name}", () => Directory.Delete(name));
foreach (string name in new[] { "file", "file/x", "still-dangling", "to-folder", "a/b/../c/", "a/c" })
    Show($"create {name}", () => Directory.CreateDirectory(name));
Console.WriteLine($"{Directory.Exists("a/b")} {Directory.CreateDirectory("p/q", UnixFileMode.UserRead | UnixFileMode.UserExecute).UnixFileMode}");
foreach (string name in new[] { "x", ".", "../a2", "../a/y", "/x", "", " ", "x/" })
    Show($"subfolder '{name}'", () => new DirectoryInfo("a").CreateSubdirectory(name));
Do("link over a file", () => File.CreateSymbolicLink("file", "x"));
Do("link in no folder", () => File.CreateSymbolicLink("missing/x", "x"));
Do("prefix with a folder", () => Directory.CreateTempSubdirectory("a/b"));

File.WriteAllText("folder/inner/kept", "");
Directory.CreateSymbolicLink("a/c/out", "../../folder");
Do("delete a tree", () => Directory.Delete("a", recursive: true));
Do("delete through a link", () => Directory.Delete("to-folder/"));
Do("delete a link", () => Directory.Delete("to-folder", recursive: true));
Console.WriteLine($"{Directory.Exists("a")} {Path.Exists("to-folder")} {File.Exists("folder/inner/kept")}");

void Do(string label, Action action) => Show(label, () => { action(); return "done"; });

void Show(string label, Func<object?> get)
{
    try
    {
        Console.WriteLine($"{label}: {get()}".Replace(root, ""));
    }
    catch (Exception e)
    {
        Console.WriteLine($"{label}: {e.GetType().Name} {e.Message.Replace(root, "")}");
    }
}
