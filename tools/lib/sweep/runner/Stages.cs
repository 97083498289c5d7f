using System;
using System.Collections.Generic;
using System.IO;

namespace Sweep;

/// A scratch folder that is the same before each call, and is seen after it. Disposing closes what the call opened.
public sealed class FileStage : IDisposable
{
    static readonly string s_folder = Path.Combine(Directory.GetCurrentDirectory(), "stage");
    static readonly List<IDisposable> s_opened = [];
    static string s_fresh;

    public FileStage()
    {
        if (s_fresh == null || Show.Guarded(Seen) != s_fresh) Build();
        Directory.SetCurrentDirectory(s_folder);
    }

    public static T Opened<T>(T value)
    {
        if (value is IDisposable disposable) s_opened.Add(disposable);
        return value;
    }

    public string Seen()
    {
        Dispose();
        return Tree(s_folder);
    }

    public void Dispose()
    {
        foreach (IDisposable opened in s_opened) Show.Guarded(() => Close(opened));
        s_opened.Clear();
    }

    static string Close(IDisposable opened)
    {
        opened.Dispose();
        return "";
    }

    static void Build()
    {
        Directory.SetCurrentDirectory(Path.GetDirectoryName(s_folder));
        if (Directory.Exists(s_folder)) Directory.Delete(s_folder, recursive: true);
        Directory.CreateDirectory(s_folder + "/folder/inner");
        Directory.CreateDirectory(s_folder + "/bare");
        File.WriteAllText(s_folder + "/file.txt", "one\ntwo é\r\nthree");
        File.WriteAllText(s_folder + "/empty", "");
        File.WriteAllText(s_folder + "/folder/inner/deep.txt", "deep");
        s_fresh = Tree(s_folder);
    }

    static string Tree(string folder)
    {
        string[] entries = Directory.GetFileSystemEntries(folder);
        Array.Sort(entries, StringComparer.Ordinal);
        return "{" + string.Join(" ", Array.ConvertAll(entries, Entry)) + "}";
    }

    static string Entry(string path)
    {
        const int MostBytes = 1000;
        string name = Show.Text(Path.GetFileName(path));
        FileAttributes attributes = File.GetAttributes(path);
        if ((attributes & FileAttributes.ReparsePoint) != 0) return name + "@";
        if ((attributes & FileAttributes.ReadOnly) != 0) name += "(read-only)";
        if ((attributes & FileAttributes.Directory) != 0) return name + Tree(path);
        long length = new FileInfo(path).Length;
        if (length > MostBytes) return name + Show.Value(length);
        return name + Show.Text(System.Text.Encoding.Latin1.GetString(File.ReadAllBytes(path)));
    }
}

/// A console with the same input before each call, whose output is seen after it.
public sealed class ConsoleStage : IDisposable
{
    readonly StringWriter _output = new();
    readonly StringWriter _error = new();

    public ConsoleStage()
    {
        Console.SetIn(new StringReader("one\ntwo"));
        Console.SetOut(_output);
        Console.SetError(_error);
    }

    public static T Opened<T>(T value) => value;

    public string Seen() => Show.Text(_output.ToString()) + " " + Show.Text(_error.ToString());

    public void Dispose() => _output.Dispose();
}
