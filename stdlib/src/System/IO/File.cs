using System.Collections.Generic;
using System.Text;
using Microsoft.Win32.SafeHandles;
using Minics;

namespace System.IO;

public static partial class File
{
    public static bool Exists(string path) => path != null && Files.IsDirectory(path) == 0;

    public static FileStream Open(string path, FileMode mode) => new FileStream(path, mode);

    public static FileStream Open(string path, FileMode mode, FileAccess access) => new FileStream(path, mode, access);

    public static FileStream Open(string path, FileMode mode, FileAccess access, FileShare share) => Open(path, mode, access);

    public static FileStream OpenRead(string path) => Open(path, FileMode.Open, FileAccess.Read);

    public static FileStream OpenWrite(string path) => Open(path, FileMode.OpenOrCreate, FileAccess.Write);

    public static FileStream Create(string path) => Open(path, FileMode.Create);

    public static FileStream Create(string path, int bufferSize) => Create(path);

    public static StreamReader OpenText(string path) => new StreamReader(path);

    public static StreamWriter CreateText(string path) => new StreamWriter(path);

    public static StreamWriter AppendText(string path) => new StreamWriter(path, true);

    public static string ReadAllText(string path) => ReadAllText(path, Encoding.UTF8);

    public static string ReadAllText(string path, Encoding encoding)
    {
        using (var reader = new StreamReader(path, encoding))
            return reader.ReadToEnd();
    }

    public static string[] ReadAllLines(string path) => ReadAllLines(path, Encoding.UTF8);

    public static string[] ReadAllLines(string path, Encoding encoding) => new List<string>(ReadLines(path, encoding)).ToArray();

    public static IEnumerable<string> ReadLines(string path) => ReadLines(path, Encoding.UTF8);

    public static IEnumerable<string> ReadLines(string path, Encoding encoding) =>
        Lines(path, encoding, new StreamReader[] { new StreamReader(path, encoding) });

    public static byte[] ReadAllBytes(string path)
    {
        var bytes = new MemoryStream();
        using (FileStream file = OpenRead(path))
            file.CopyTo(bytes);
        return bytes.ToArray();
    }

    public static void WriteAllText(string path, string contents) => WriteAllText(path, contents, Encoding.Default);

    public static void WriteAllText(string path, string contents, Encoding encoding)
    {
        using (var writer = new StreamWriter(path, false, encoding))
            writer.Write(contents);
    }

    public static void WriteAllLines(string path, IEnumerable<string> contents) =>
        WriteAllLines(path, contents, Encoding.Default);

    public static void WriteAllLines(string path, IEnumerable<string> contents, Encoding encoding)
    {
        ArgumentNullException.ThrowIfNull(contents, nameof(contents));
        using (var writer = new StreamWriter(path, false, encoding))
        {
            foreach (string line in contents)
                writer.WriteLine(line);
        }
    }

    public static void WriteAllBytes(string path, byte[] bytes)
    {
        ArgumentNullException.ThrowIfNull(bytes, nameof(bytes));
        using (FileStream file = Open(path, FileMode.Create, FileAccess.Write))
            file.Write(bytes, 0, bytes.Length);
    }

    public static void AppendAllText(string path, string contents) => AppendAllText(path, contents, Encoding.Default);

    public static void AppendAllText(string path, string contents, Encoding encoding)
    {
        using (var writer = new StreamWriter(path, true, encoding))
            writer.Write(contents);
    }

    public static void AppendAllLines(string path, IEnumerable<string> contents) =>
        AppendAllLines(path, contents, Encoding.Default);

    public static void AppendAllLines(string path, IEnumerable<string> contents, Encoding encoding)
    {
        ArgumentNullException.ThrowIfNull(contents, nameof(contents));
        using (var writer = new StreamWriter(path, true, encoding))
        {
            foreach (string line in contents)
                writer.WriteLine(line);
        }
    }

    public static void AppendAllBytes(string path, byte[] bytes)
    {
        ArgumentNullException.ThrowIfNull(bytes, nameof(bytes));
        using (FileStream file = Open(path, FileMode.Append, FileAccess.Write))
            file.Write(bytes, 0, bytes.Length);
    }

    public static void WriteAllLines(string path, string[] contents) => WriteAllLines(path, contents, Encoding.Default);

    public static void WriteAllLines(string path, string[] contents, Encoding encoding) =>
        WriteAllLines(path, (IEnumerable<string>)contents, encoding);

    public static void Delete(string path)
    {
        ArgumentException.ThrowIfNullOrEmpty(path, nameof(path));
        long result = Files.Delete(path);
        if (result != Files.Missing || !Directory.Exists(Path.GetDirectoryName(Path.GetFullPath(path))))
            Files.Check(result, path);
    }

    public static void Copy(string sourceFileName, string destFileName) => Copy(sourceFileName, destFileName, false);

    public static void Copy(string sourceFileName, string destFileName, bool overwrite)
    {
        byte[] bytes = ReadAllBytes(sourceFileName);
        using (FileStream copy = Open(destFileName, overwrite ? FileMode.Create : FileMode.CreateNew))
            copy.Write(bytes, 0, bytes.Length);
    }

    public static void Move(string sourceFileName, string destFileName) => Move(sourceFileName, destFileName, false);

    public static void Move(string sourceFileName, string destFileName, bool overwrite)
    {
        Files.Check(Exists(sourceFileName) ? 0 : Files.Missing, sourceFileName);
        if (!overwrite && Path.Exists(destFileName))
            throw Files.AlreadyExists(destFileName);
        if (Files.Move(sourceFileName, destFileName) == 0)
            return;
        // A file cannot be renamed onto another file system.
        Copy(sourceFileName, destFileName, overwrite);
        Delete(sourceFileName);
    }

    public static void AppendAllBytes(string path, ReadOnlySpan<byte> bytes) => AppendAllBytes(path, bytes.ToArray());

    public static void AppendAllText(string path, ReadOnlySpan<char> contents) => AppendAllText(path, contents.ToString());

    public static void AppendAllText(string path, ReadOnlySpan<char> contents, Encoding encoding) =>
        AppendAllText(path, contents.ToString(), encoding);

    public static void WriteAllBytes(string path, ReadOnlySpan<byte> bytes) => WriteAllBytes(path, bytes.ToArray());

    public static void WriteAllText(string path, ReadOnlySpan<char> contents) => WriteAllText(path, contents.ToString());

    public static void WriteAllText(string path, ReadOnlySpan<char> contents, Encoding encoding) =>
        WriteAllText(path, contents.ToString(), encoding);

    public static SafeFileHandle OpenHandle(
        string path,
        FileMode mode = FileMode.Open,
        FileAccess access = FileAccess.Read,
        FileShare share = FileShare.Read,
        FileOptions options = FileOptions.None,
        long preallocationSize = 0) =>
        new SafeFileHandle(new FileStream(path, mode, access));

    /// <summary>The first enumeration takes the reader that was opened early to report a missing file at once.</summary>
    private static IEnumerable<string> Lines(string path, Encoding encoding, StreamReader[] opened)
    {
        using (StreamReader reader = opened[0] ?? new StreamReader(path, encoding))
        {
            opened[0] = null;
            for (string line = reader.ReadLine(); line != null; line = reader.ReadLine())
                yield return line;
        }
    }
}
