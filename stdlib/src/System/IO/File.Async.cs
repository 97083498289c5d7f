using System.Collections.Generic;
using System.Runtime.CompilerServices;
using System.Text;
using System.Threading;
using System.Threading.Tasks;
using Minics;

namespace System.IO;

public static partial class File
{
    public static Task<string> ReadAllTextAsync(string path, CancellationToken cancellationToken = default(CancellationToken)) =>
        Immediate.Run(() => ReadAllText(path), cancellationToken);

    public static Task<string[]> ReadAllLinesAsync(
        string path, CancellationToken cancellationToken = default(CancellationToken)) =>
        Immediate.Run(() => ReadAllLines(path), cancellationToken);

    public static Task<byte[]> ReadAllBytesAsync(string path, CancellationToken cancellationToken = default(CancellationToken)) =>
        Immediate.Run(() => ReadAllBytes(path), cancellationToken);

    public static Task<string> ReadAllTextAsync(
        string path, Encoding encoding, CancellationToken cancellationToken = default(CancellationToken)) =>
        Immediate.Run(() => ReadAllText(path, encoding), cancellationToken);

    public static Task<string[]> ReadAllLinesAsync(
        string path, Encoding encoding, CancellationToken cancellationToken = default(CancellationToken)) =>
        Immediate.Run(() => ReadAllLines(path, encoding), cancellationToken);

    public static Task WriteAllTextAsync(
        string path, string contents, CancellationToken cancellationToken = default(CancellationToken)) =>
        Immediate.Do(() => WriteAllText(path, contents), cancellationToken);

    public static Task WriteAllTextAsync(
        string path, string contents, Encoding encoding, CancellationToken cancellationToken = default(CancellationToken)) =>
        Immediate.Do(() => WriteAllText(path, contents, encoding), cancellationToken);

    public static Task AppendAllTextAsync(
        string path, string contents, CancellationToken cancellationToken = default(CancellationToken)) =>
        Immediate.Do(() => AppendAllText(path, contents), cancellationToken);

    public static Task AppendAllTextAsync(
        string path, string contents, Encoding encoding, CancellationToken cancellationToken = default(CancellationToken)) =>
        Immediate.Do(() => AppendAllText(path, contents, encoding), cancellationToken);

    public static Task WriteAllLinesAsync(
        string path, IEnumerable<string> contents, CancellationToken cancellationToken = default(CancellationToken)) =>
        Immediate.Do(() => WriteAllLines(path, contents), cancellationToken);

    public static Task WriteAllLinesAsync(
        string path,
        IEnumerable<string> contents,
        Encoding encoding,
        CancellationToken cancellationToken = default(CancellationToken)) =>
        Immediate.Do(() => WriteAllLines(path, contents, encoding), cancellationToken);

    public static Task AppendAllLinesAsync(
        string path, IEnumerable<string> contents, CancellationToken cancellationToken = default(CancellationToken)) =>
        Immediate.Do(() => AppendAllLines(path, contents), cancellationToken);

    public static Task AppendAllLinesAsync(
        string path,
        IEnumerable<string> contents,
        Encoding encoding,
        CancellationToken cancellationToken = default(CancellationToken)) =>
        Immediate.Do(() => AppendAllLines(path, contents, encoding), cancellationToken);

    public static Task WriteAllBytesAsync(
        string path, byte[] bytes, CancellationToken cancellationToken = default(CancellationToken)) =>
        Immediate.Do(() => WriteAllBytes(path, bytes), cancellationToken);

    public static Task AppendAllTextAsync(
        string path, ReadOnlyMemory<char> contents, CancellationToken cancellationToken = default) =>
            AppendAllTextAsync(path, contents.ToString(), cancellationToken);

    public static Task AppendAllTextAsync(
        string path, ReadOnlyMemory<char> contents, Encoding encoding, CancellationToken cancellationToken = default) =>
            AppendAllTextAsync(path, contents.ToString(), encoding, cancellationToken);

    public static Task WriteAllBytesAsync(
        string path, ReadOnlyMemory<byte> bytes, CancellationToken cancellationToken = default) =>
            WriteAllBytesAsync(path, bytes.ToArray(), cancellationToken);

    public static Task WriteAllTextAsync(
        string path, ReadOnlyMemory<char> contents, CancellationToken cancellationToken = default) =>
            WriteAllTextAsync(path, contents.ToString(), cancellationToken);

    public static Task WriteAllTextAsync(
        string path, ReadOnlyMemory<char> contents, Encoding encoding, CancellationToken cancellationToken = default) =>
            WriteAllTextAsync(path, contents.ToString(), encoding, cancellationToken);

    public static async IAsyncEnumerable<string> ReadLinesAsync(
        string path, [EnumeratorCancellation] CancellationToken cancellationToken = default)
    {
        foreach (string line in ReadLines(path))
            yield return await Immediate.Run(() => line, cancellationToken);
    }
}
