using System.Threading;
using System.Threading.Tasks;
using Microsoft.Win32.SafeHandles;

namespace System.IO;

public static class RandomAccess
{
    public static long GetLength(SafeFileHandle handle) => handle.At(0).Length;

    public static void SetLength(SafeFileHandle handle, long length) => handle.At(0).SetLength(length);

    public static int Read(SafeFileHandle handle, Span<byte> buffer, long fileOffset) => handle.At(fileOffset).Read(buffer);

    public static void Write(SafeFileHandle handle, ReadOnlySpan<byte> buffer, long fileOffset) =>
        handle.At(fileOffset).Write(buffer);

    public static ValueTask<int> ReadAsync(
        SafeFileHandle handle, Memory<byte> buffer, long fileOffset, CancellationToken cancellationToken = default) =>
        handle.At(fileOffset).ReadAsync(buffer, cancellationToken);

    public static ValueTask WriteAsync(
        SafeFileHandle handle, ReadOnlyMemory<byte> buffer, long fileOffset, CancellationToken cancellationToken = default) =>
        handle.At(fileOffset).WriteAsync(buffer, cancellationToken);
}
