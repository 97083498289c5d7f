using System.Collections.Generic;
using System.Threading;
using System.Threading.Tasks;
using Microsoft.Win32.SafeHandles;
using Minics;
using Minics.IO;

namespace System.IO;

public static class RandomAccess
{
    public static long GetLength(SafeFileHandle handle)
    {
        Check(handle, 0);
        return handle.Status().Length;
    }

    public static void SetLength(SafeFileHandle handle, long length)
    {
        Check(handle, 0);
        if (length < 0)
            throw Errors.Negative(nameof(length));
        handle.SetLength(length);
    }

    public static void FlushToDisk(SafeFileHandle handle)
    {
        CheckOpen(handle);
        handle.FlushToDisk();
    }

    public static int Read(SafeFileHandle handle, Span<byte> buffer, long fileOffset)
    {
        Check(handle, fileOffset);
        return handle.Read(buffer, fileOffset);
    }

    public static long Read(SafeFileHandle handle, IReadOnlyList<Memory<byte>> buffers, long fileOffset)
    {
        Check(handle, fileOffset);
        ArgumentNullException.ThrowIfNull(buffers);
        long total = 0;
        foreach (Memory<byte> buffer in buffers)
        {
            int count = handle.Read(buffer.Span, fileOffset + total);
            total += count;
            if (count < buffer.Length)
                break;
        }
        return total;
    }

    public static void Write(SafeFileHandle handle, ReadOnlySpan<byte> buffer, long fileOffset)
    {
        Check(handle, fileOffset);
        handle.Write(buffer, fileOffset);
    }

    public static void Write(SafeFileHandle handle, IReadOnlyList<ReadOnlyMemory<byte>> buffers, long fileOffset)
    {
        Check(handle, fileOffset);
        ArgumentNullException.ThrowIfNull(buffers);
        foreach (ReadOnlyMemory<byte> buffer in buffers)
        {
            handle.Write(buffer.Span, fileOffset);
            fileOffset += buffer.Length;
        }
    }

    public static ValueTask<int> ReadAsync(
        SafeFileHandle handle, Memory<byte> buffer, long fileOffset, CancellationToken cancellationToken = default)
    {
        Check(handle, fileOffset);
        return new ValueTask<int>(Immediate.Run(() => handle.Read(buffer.Span, fileOffset), cancellationToken));
    }

    public static ValueTask<long> ReadAsync(
        SafeFileHandle handle,
        IReadOnlyList<Memory<byte>> buffers,
        long fileOffset,
        CancellationToken cancellationToken = default)
    {
        Check(handle, fileOffset);
        ArgumentNullException.ThrowIfNull(buffers);
        return new ValueTask<long>(Immediate.Run(() => Read(handle, buffers, fileOffset), cancellationToken));
    }

    public static ValueTask WriteAsync(
        SafeFileHandle handle,
        ReadOnlyMemory<byte> buffer,
        long fileOffset,
        CancellationToken cancellationToken = default)
    {
        Check(handle, fileOffset);
        return new ValueTask(Immediate.Do(() => handle.Write(buffer.Span, fileOffset), cancellationToken));
    }

    public static ValueTask WriteAsync(
        SafeFileHandle handle,
        IReadOnlyList<ReadOnlyMemory<byte>> buffers,
        long fileOffset,
        CancellationToken cancellationToken = default)
    {
        Check(handle, fileOffset);
        ArgumentNullException.ThrowIfNull(buffers);
        return new ValueTask(Immediate.Do(() => Write(handle, buffers, fileOffset), cancellationToken));
    }

    private static void CheckOpen(SafeFileHandle handle)
    {
        ArgumentNullException.ThrowIfNull(handle);
        if (handle.IsInvalid)
            throw new ArgumentException("Invalid handle.", nameof(handle));
        if (handle.IsClosed)
            throw StreamErrors.ClosedFile();
    }

    private static void Check(SafeFileHandle handle, long fileOffset)
    {
        CheckOpen(handle);
        if (!handle.CanSeek)
            throw StreamErrors.Unseekable();
        if (fileOffset < 0)
            throw Errors.Negative(nameof(fileOffset));
    }
}
