// Variables that the program sets, and the special folders that follow from them.
string root = Directory.GetCurrentDirectory();

Environment.SetEnvironmentVariable("CASE_ONE", "1");
Environment.SetEnvironmentVariable("CASE_EMPTY", "");
Environment.SetEnvironmentVariable("CASE_CUT\0OFF", "a\0b");
Environment.SetEnvironmentVariable("CASE_GONE", "x");
Environment.SetEnvironmentVariable("CASE_GONE", null);
Environment.SetEnvironmentVariable("CASE_USER", "x", EnvironmentVariableTarget.User);
var all = Environment.GetEnvironmentVariables();
foreach (string name in all.Keys.Cast<string>().Where(name => name.StartsWith("CASE_")).Order())
    Console.WriteLine($"{name}='{all[name]}' '{Environment.GetEnvironmentVariable(name)}'");
Console.WriteLine(Environment.GetEnvironmentVariable("CASE_ONE", EnvironmentVariableTarget.Machine) ?? "none");
foreach (string text in new[] { "%CASE_ONE%", "a%CASE_ONE%%CASE_CUT%b", "%NO_SUCH%CASE_ONE%", "%%", "100%", "%CASE_EMPTY%.", "$CASE_ONE" })
    Console.WriteLine($"{text} is {Environment.ExpandEnvironmentVariables(text)}");
foreach (string name in new[] { "", "\0", "A=B" })
{
    try
    {
        Environment.SetEnvironmentVariable(name, "x");
    }
    catch (ArgumentException e)
    {
        Console.WriteLine(e.Message);
    }
}

foreach (string name in all.Keys.Cast<string>().Where(name => name.StartsWith("XDG_")))
    Environment.SetEnvironmentVariable(name, null);
Environment.SetEnvironmentVariable("HOME", root + "/home");
Environment.SetEnvironmentVariable("XDG_DATA_HOME", root + "/data");
Environment.SetEnvironmentVariable("XDG_VIDEOS_DIR", "not rooted");
Directory.CreateDirectory("home/.config");
File.WriteAllText("home/.config/user-dirs.dirs", "# settings\nXDG_MUSIC_DIR=\"$HOME/Musik\"\n XDG_PICTURES_DIR = \"/pictures\"\n");
foreach (var folder in Enum.GetValues<Environment.SpecialFolder>().Distinct())
{
    if (Environment.GetFolderPath(folder, Environment.SpecialFolderOption.DoNotVerify) is not "" and var path)
        Console.WriteLine($"{(int)folder}: {path.Replace(root, "")}");
}
Console.WriteLine($"missing: '{Environment.GetFolderPath(Environment.SpecialFolder.LocalApplicationData)}'");
Environment.GetFolderPath(Environment.SpecialFolder.LocalApplicationData, Environment.SpecialFolderOption.Create);
Console.WriteLine($"created: {Directory.Exists("data")}");
