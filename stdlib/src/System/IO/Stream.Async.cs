using System.Threading;
using System.Threading.Tasks;
using Minics;
using Minics.IO;

namespace System.IO;

/// <summary>Each method leads to one of the three that a derived class would override: read, write or flush.</summary>
public abstract partial class Stream : IAsyncDisposable
{
    public Task<int> ReadAsync(byte[] buffer, int offset, int count) =>
        ReadAsync(buffer, offset, count, CancellationToken.None);

    public virtual Task<int> ReadAsync(byte[] buffer, int offset, int count, CancellationToken cancellationToken) =>
        cancellationToken.IsCancellationRequested || CanRead
            ? Immediate.Run(() => Read(buffer, offset, count), cancellationToken)
            : throw StreamErrors.Unreadable();

    public virtual ValueTask<int> ReadAsync(Memory<byte> buffer, CancellationToken cancellationToken = default)
    {
        if (((ReadOnlyMemory<byte>)buffer).Source is ({ } array, var start))
            return new ValueTask<int>(ReadAsync(array, start, buffer.Length, cancellationToken));
        var copy = new byte[buffer.Length];
        return CopyBackAsync(ReadAsync(copy, 0, copy.Length, cancellationToken), copy, buffer);
    }

    public ValueTask ReadExactlyAsync(Memory<byte> buffer, CancellationToken cancellationToken = default) =>
        new ValueTask(ReadAtLeastAsync(buffer, buffer.Length, throwOnEndOfStream: true, cancellationToken).AsTask());

    public ValueTask ReadExactlyAsync(
        byte[] buffer, int offset, int count, CancellationToken cancellationToken = default)
    {
        ValidateBufferArguments(buffer, offset, count);
        return ReadExactlyAsync(new Memory<byte>(buffer, offset, count), cancellationToken);
    }

    public ValueTask<int> ReadAtLeastAsync(
        Memory<byte> buffer,
        int minimumBytes,
        bool throwOnEndOfStream = true,
        CancellationToken cancellationToken = default) =>
        (uint)minimumBytes <= (uint)buffer.Length
            ? GatherAsync(buffer, minimumBytes, throwOnEndOfStream, cancellationToken)
            : throw BadMinimum(minimumBytes);

    public Task WriteAsync(byte[] buffer, int offset, int count) =>
        WriteAsync(buffer, offset, count, CancellationToken.None);

    public virtual Task WriteAsync(byte[] buffer, int offset, int count, CancellationToken cancellationToken) =>
        cancellationToken.IsCancellationRequested || CanWrite
            ? Immediate.Do(() => Write(buffer, offset, count), cancellationToken)
            : throw StreamErrors.Unwritable();

    public virtual ValueTask WriteAsync(ReadOnlyMemory<byte> buffer, CancellationToken cancellationToken = default)
    {
        (byte[] array, int start) = buffer.Source.Array == null ? (buffer.ToArray(), 0) : buffer.Source;
        return new ValueTask(WriteAsync(array, start, buffer.Length, cancellationToken));
    }

    public Task CopyToAsync(Stream destination) => CopyToAsync(destination, CancellationToken.None);

    public Task CopyToAsync(Stream destination, CancellationToken cancellationToken) =>
        CopyToAsync(destination, CopyBufferSize(), cancellationToken);

    public Task CopyToAsync(Stream destination, int bufferSize) =>
        CopyToAsync(destination, bufferSize, CancellationToken.None);

    public virtual Task CopyToAsync(Stream destination, int bufferSize, CancellationToken cancellationToken)
    {
        CheckCopy(destination, bufferSize);
        return PumpAsync(destination, new byte[bufferSize], cancellationToken);
    }

    public Task FlushAsync() => FlushAsync(CancellationToken.None);

    public virtual Task FlushAsync(CancellationToken cancellationToken) => Immediate.Do(Flush, cancellationToken);

    public virtual ValueTask DisposeAsync() => new ValueTask(Immediate.Do(Dispose));

    private static async ValueTask<int> CopyBackAsync(Task<int> reading, byte[] copy, Memory<byte> buffer)
    {
        int count = await reading;
        copy.AsSpan(0, count).CopyTo(buffer.Span);
        return count;
    }

    private async ValueTask<int> GatherAsync(Memory<byte> buffer, int minimum, bool throwOnEnd, CancellationToken token)
    {
        int total = 0;
        while (total < minimum)
        {
            int count = await ReadAsync(buffer.Slice(total), token);
            if (count == 0)
                return throwOnEnd ? throw StreamErrors.EndOfStream() : total;
            total += count;
        }
        return total;
    }

    private async Task PumpAsync(Stream destination, Memory<byte> buffer, CancellationToken token)
    {
        while (await ReadAsync(buffer, token) is > 0 and var count)
            await destination.WriteAsync(buffer.Slice(0, count), token);
    }
}
