using System.Collections.Generic;
using System.Runtime.CompilerServices;
using System.Text;
using System.Threading;
using System.Threading.Tasks;
using Minics;
using Minics.IO;

namespace System.IO;

public static partial class File
{
    public static Task<string> ReadAllTextAsync(string path, CancellationToken cancellationToken = default) =>
        ReadAllTextAsync(path, Encoding.UTF8, cancellationToken);

    public static Task<string> ReadAllTextAsync(
        string path, Encoding encoding, CancellationToken cancellationToken = default)
    {
        Check(path, encoding);
        return Immediate.Run(() => ReadAllText(path, encoding), cancellationToken);
    }

    public static Task<string[]> ReadAllLinesAsync(string path, CancellationToken cancellationToken = default) =>
        ReadAllLinesAsync(path, Encoding.UTF8, cancellationToken);

    public static Task<string[]> ReadAllLinesAsync(
        string path, Encoding encoding, CancellationToken cancellationToken = default)
    {
        Check(path, encoding);
        return Immediate.Run(() => ReadAllLines(path, encoding), cancellationToken);
    }

    public static Task<byte[]> ReadAllBytesAsync(string path, CancellationToken cancellationToken = default) =>
        Immediate.Call(() => ReadAllBytes(path), cancellationToken);

    public static IAsyncEnumerable<string> ReadLinesAsync(string path, CancellationToken cancellationToken = default) =>
        ReadLinesAsync(path, Encoding.UTF8, cancellationToken);

    public static IAsyncEnumerable<string> ReadLinesAsync(
        string path, Encoding encoding, CancellationToken cancellationToken = default) =>
        EachAsync(ReadLines(path, encoding), cancellationToken);

    public static Task WriteAllBytesAsync(string path, byte[] bytes, CancellationToken cancellationToken = default)
    {
        ArgumentNullException.ThrowIfNull(bytes);
        return WriteAllBytesAsync(path, new ReadOnlyMemory<byte>(bytes), cancellationToken);
    }

    public static Task WriteAllBytesAsync(
        string path, ReadOnlyMemory<byte> bytes, CancellationToken cancellationToken = default)
    {
        ArgumentException.ThrowIfNullOrEmpty(path);
        return Immediate.Do(() => WriteAllBytes(path, bytes.Span), cancellationToken);
    }

    public static Task WriteAllTextAsync(string path, string contents, CancellationToken cancellationToken = default) =>
        WriteAllTextAsync(path, contents.AsMemory(), cancellationToken);

    public static Task WriteAllTextAsync(
        string path, string contents, Encoding encoding, CancellationToken cancellationToken = default) =>
        WriteAllTextAsync(path, contents.AsMemory(), encoding, cancellationToken);

    public static Task WriteAllTextAsync(
        string path, ReadOnlyMemory<char> contents, CancellationToken cancellationToken = default) =>
        WriteAllTextAsync(path, contents, FileEncoding.Default, cancellationToken);

    public static Task WriteAllTextAsync(
        string path, ReadOnlyMemory<char> contents, Encoding encoding, CancellationToken cancellationToken = default)
    {
        Check(path, encoding);
        return Immediate.Do(() => WriteAllText(path, contents.Span, encoding), cancellationToken);
    }

    public static Task WriteAllLinesAsync(
        string path, IEnumerable<string> contents, CancellationToken cancellationToken = default) =>
        WriteAllLinesAsync(path, contents, FileEncoding.Default, cancellationToken);

    public static Task WriteAllLinesAsync(
        string path, IEnumerable<string> contents, Encoding encoding, CancellationToken cancellationToken = default)
    {
        Check(path, encoding);
        ArgumentNullException.ThrowIfNull(contents);
        return Immediate.Do(() => WriteAllLines(path, contents, encoding), cancellationToken);
    }

    public static Task AppendAllBytesAsync(string path, byte[] bytes, CancellationToken cancellationToken = default)
    {
        ArgumentNullException.ThrowIfNull(bytes);
        return AppendAllBytesAsync(path, new ReadOnlyMemory<byte>(bytes), cancellationToken);
    }

    public static Task AppendAllBytesAsync(
        string path, ReadOnlyMemory<byte> bytes, CancellationToken cancellationToken = default)
    {
        ArgumentException.ThrowIfNullOrEmpty(path);
        return Immediate.Do(() => AppendAllBytes(path, bytes.Span), cancellationToken);
    }

    public static Task AppendAllTextAsync(
        string path, string contents, CancellationToken cancellationToken = default) =>
        AppendAllTextAsync(path, contents.AsMemory(), cancellationToken);

    public static Task AppendAllTextAsync(
        string path, string contents, Encoding encoding, CancellationToken cancellationToken = default) =>
        AppendAllTextAsync(path, contents.AsMemory(), encoding, cancellationToken);

    public static Task AppendAllTextAsync(
        string path, ReadOnlyMemory<char> contents, CancellationToken cancellationToken = default) =>
        AppendAllTextAsync(path, contents, FileEncoding.Default, cancellationToken);

    public static Task AppendAllTextAsync(
        string path, ReadOnlyMemory<char> contents, Encoding encoding, CancellationToken cancellationToken = default)
    {
        Check(path, encoding);
        return Immediate.Do(() => AppendAllText(path, contents.Span, encoding), cancellationToken);
    }

    public static Task AppendAllLinesAsync(
        string path, IEnumerable<string> contents, CancellationToken cancellationToken = default) =>
        AppendAllLinesAsync(path, contents, FileEncoding.Default, cancellationToken);

    public static Task AppendAllLinesAsync(
        string path, IEnumerable<string> contents, Encoding encoding, CancellationToken cancellationToken = default)
    {
        Check(path, encoding);
        ArgumentNullException.ThrowIfNull(contents);
        return Immediate.Do(() => AppendAllLines(path, contents, encoding), cancellationToken);
    }

    private static async IAsyncEnumerable<string> EachAsync(
        IEnumerable<string> lines, [EnumeratorCancellation] CancellationToken token)
    {
        using IEnumerator<string> each = lines.GetEnumerator();
        while (token.IsCancellationRequested ? await Task.FromCanceled<bool>(token) : each.MoveNext())
            yield return each.Current;
    }
}
