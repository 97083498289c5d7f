using System.Collections.Generic;
using System.Text;
using Microsoft.Win32.SafeHandles;
using Minics;
using Minics.IO;

namespace System.IO;

/// <summary>Reading and writing whole files.</summary>
public static partial class File
{
    private const int FirstGuessOfLength = 4096;

    public static byte[] ReadAllBytes(string path)
    {
        using SafeFileHandle file =
            FileOpener.Open(Path.GetFullPath(path), FileMode.Open, FileAccess.Read, FileShare.Read);
        long length = file.Status().Length;
        if (length > Array.MaxLength)
            throw TooLong();
        // A pipe, and a file under /proc, has more than its length says.
        bool isLengthKnown = length > 0;
        var bytes = new byte[isLengthKnown ? length : FirstGuessOfLength];
        int total = 0;
        while (file.Read(bytes.AsSpan(total), isLengthKnown ? total : Files.NoOffset) is > 0 and var count)
        {
            total += count;
            if (total < bytes.Length)
                continue;
            if (isLengthKnown)
                return bytes;
            bytes = total < Array.MaxLength
                ? Blocks.Resized(bytes, total, Blocks.Grown(total, total + 1))
                : throw TooLong();
        }
        return Blocks.Resized(bytes, total, total);
    }

    public static string ReadAllText(string path) => ReadAllText(path, Encoding.UTF8);

    public static string ReadAllText(string path, Encoding encoding)
    {
        Check(path, encoding);
        ReadOnlySpan<byte> bytes = ReadAllBytes(path);
        int mark = ByteOrderMarks.Find(bytes, isWhole: true, detects: true, ref encoding);
        return encoding.GetString(bytes.Slice(mark));
    }

    public static string[] ReadAllLines(string path) => ReadAllLines(path, Encoding.UTF8);

    public static string[] ReadAllLines(string path, Encoding encoding)
    {
        Check(path, encoding);
        using StreamReader reader = StreamReader.ForWholeFile(path, encoding);
        var lines = new List<string>();
        while (reader.ReadLine() is string line)
            lines.Add(line);
        return lines.ToArray();
    }

    public static IEnumerable<string> ReadLines(string path) => ReadLines(path, Encoding.UTF8);

    public static IEnumerable<string> ReadLines(string path, Encoding encoding)
    {
        Check(path, encoding);
        return new FileLines(path, encoding);
    }

    public static void WriteAllBytes(string path, byte[] bytes) => WriteAllBytes(path, Required(bytes));

    public static void WriteAllBytes(string path, ReadOnlySpan<byte> bytes) => PutBytes(path, FileMode.Create, bytes);

    public static void AppendAllBytes(string path, byte[] bytes) => AppendAllBytes(path, Required(bytes));

    public static void AppendAllBytes(string path, ReadOnlySpan<byte> bytes) => PutBytes(path, FileMode.Append, bytes);

    public static void WriteAllText(string path, string contents) => WriteAllText(path, contents.AsSpan());

    public static void WriteAllText(string path, string contents, Encoding encoding) =>
        WriteAllText(path, contents.AsSpan(), encoding);

    public static void WriteAllText(string path, ReadOnlySpan<char> contents) =>
        WriteAllText(path, contents, FileEncoding.Default);

    public static void WriteAllText(string path, ReadOnlySpan<char> contents, Encoding encoding) =>
        PutText(path, FileMode.Create, contents, encoding);

    public static void AppendAllText(string path, string contents) => AppendAllText(path, contents.AsSpan());

    public static void AppendAllText(string path, string contents, Encoding encoding) =>
        AppendAllText(path, contents.AsSpan(), encoding);

    public static void AppendAllText(string path, ReadOnlySpan<char> contents) =>
        AppendAllText(path, contents, FileEncoding.Default);

    public static void AppendAllText(string path, ReadOnlySpan<char> contents, Encoding encoding) =>
        PutText(path, FileMode.Append, contents, encoding);

    public static void WriteAllLines(string path, string[] contents) =>
        WriteAllLines(path, (IEnumerable<string>)contents);

    public static void WriteAllLines(string path, string[] contents, Encoding encoding) =>
        WriteAllLines(path, (IEnumerable<string>)contents, encoding);

    public static void WriteAllLines(string path, IEnumerable<string> contents) =>
        WriteAllLines(path, contents, FileEncoding.Default);

    public static void WriteAllLines(string path, IEnumerable<string> contents, Encoding encoding) =>
        PutLines(path, FileMode.Create, contents, encoding);

    public static void AppendAllLines(string path, IEnumerable<string> contents) =>
        AppendAllLines(path, contents, FileEncoding.Default);

    public static void AppendAllLines(string path, IEnumerable<string> contents, Encoding encoding) =>
        PutLines(path, FileMode.Append, contents, encoding);

    private static Exception TooLong() => new IOException(
        "The file is too long. This operation is currently limited to supporting files less than 2 gigabytes in size.");

    private static ReadOnlySpan<byte> Required(byte[] bytes) => bytes ?? throw new ArgumentNullException(nameof(bytes));

    private static void Check(string path, Encoding encoding)
    {
        ArgumentException.ThrowIfNullOrEmpty(path);
        ArgumentNullException.ThrowIfNull(encoding);
    }

    private static void PutBytes(string path, FileMode mode, ReadOnlySpan<byte> bytes)
    {
        using var file = UnbufferedFile.Open(path, mode, FileAccess.Write);
        file.Write(bytes);
    }

    private static void PutText(string path, FileMode mode, ReadOnlySpan<char> contents, Encoding encoding)
    {
        Check(path, encoding);
        using StreamWriter writer = StreamWriter.ForWholeFile(path, mode, encoding, contents.Length);
        writer.Write(contents);
    }

    private static void PutLines(string path, FileMode mode, IEnumerable<string> contents, Encoding encoding)
    {
        Check(path, encoding);
        ArgumentNullException.ThrowIfNull(contents);
        using StreamWriter writer = StreamWriter.ForWholeFile(path, mode, encoding);
        foreach (string line in contents)
            writer.WriteLine(line);
    }
}
