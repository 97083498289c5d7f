// Meets files and folders whose permissions refuse it.
const UnixFileMode ReadOnly = UnixFileMode.UserRead | UnixFileMode.UserExecute;
string root = Directory.GetCurrentDirectory();
foreach (string folder in new[] { "tree/closed/inner", "tree/fixed/inner", "tree/free", "target" })
    Directory.CreateDirectory(folder);
foreach (string file in new[] { "secret", "constant", "tree/closed/a", "tree/fixed/b", "tree/free/c", "target/kept" })
    File.WriteAllText(file, "text");
Directory.CreateSymbolicLink("tree/fixed/link", "../../target");
File.SetUnixFileMode("secret", UnixFileMode.None);
File.SetUnixFileMode("constant", ReadOnly);
File.SetUnixFileMode("tree/closed", UnixFileMode.None);
File.SetUnixFileMode("tree/fixed", ReadOnly);

Show("read", () => File.ReadAllText("secret"));
Do("write", () => File.WriteAllText("constant", ""));
Do("create", () => File.Create("tree/fixed/new"));
Do("create a folder", () => Directory.CreateDirectory("tree/fixed/new/deeper"));
Do("create what exists", () => Directory.CreateDirectory("tree/fixed/inner"));
Do("copy from", () => File.Copy("secret", "copy"));
Do("copy onto", () => File.Copy("tree/free/c", "constant", true));
Do("copy a read-only file", () => File.Copy("constant", "copy"));
Do("move from", () => File.Move("tree/fixed/b", "moved"));
File.Delete("moved"); // What a failed move leaves is unspecified.
Do("move into", () => File.Move("copy", "tree/fixed/moved"));
Do("move over", () => File.Move("copy", "tree/fixed/b", true));
Do("move a folder", () => Directory.Move("tree/fixed/inner", "moved"));
Do("delete", () => File.Delete("tree/fixed/b"));
Do("delete a folder", () => Directory.Delete("tree/fixed/inner"));
Do("delete a link", () => Directory.Delete("tree/fixed/link", true));
Do("enter", () => Directory.SetCurrentDirectory("tree/closed"));
Show("exists", () => (File.Exists("tree/closed/a"), new FileInfo("tree/closed/a").Exists, Directory.Exists("tree/closed/inner")));
Show("length", () => new FileInfo("tree/closed/a").Length);
Show("time", () => File.GetLastWriteTime("tree/closed/a"));
Show("attributes", () => (File.GetAttributes("constant"), File.GetAttributes("secret")));
Show("list", () => Directory.EnumerateFiles("tree/closed") != null);
Show("search", () => Directory.GetFiles("tree", "*", SearchOption.AllDirectories).Length);
Show("lenient search", () => Directory.GetFiles("tree", "*", new EnumerationOptions { RecurseSubdirectories = true }).Length);
Show("lenient list", () => Directory.GetFiles("tree/closed", "*", new EnumerationOptions()).Length);
File.SetUnixFileMode("tree/fixed", ReadOnly | UnixFileMode.UserWrite);
Do("delete a tree", () => Directory.Delete("tree", true));
File.SetUnixFileMode("tree/closed", ReadOnly | UnixFileMode.UserWrite);

void Do(string label, Action action) => Show(label, () => { action(); return "done"; });

void Show(string label, Func<object> get)
{
    try
    {
        Console.WriteLine($"{label}: {get()}");
    }
    catch (Exception e)
    {
        Console.WriteLine($"{label}: {e.GetType().Name} {e.Message.Replace(root, "")}");
    }
}
