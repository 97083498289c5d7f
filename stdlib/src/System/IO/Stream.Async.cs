using System.Threading;
using System.Threading.Tasks;
using Minics;

namespace System.IO;

public abstract partial class Stream : IAsyncDisposable
{
    public Task<int> ReadAsync(byte[] buffer, int offset, int count) =>
        ReadAsync(buffer, offset, count, default(CancellationToken));

    public virtual Task<int> ReadAsync(byte[] buffer, int offset, int count, CancellationToken cancellationToken) =>
        Immediate.Run(() => Read(buffer, offset, count), cancellationToken);

    public virtual ValueTask<int> ReadAsync(
        Memory<byte> buffer, CancellationToken cancellationToken = default(CancellationToken)) =>
        new ValueTask<int>(Immediate.Run(() => Read(buffer.Span), cancellationToken));

    public Task WriteAsync(byte[] buffer, int offset, int count) => WriteAsync(buffer, offset, count, default(CancellationToken));

    public virtual Task WriteAsync(byte[] buffer, int offset, int count, CancellationToken cancellationToken) =>
        Immediate.Do(() => Write(buffer, offset, count), cancellationToken);

    public virtual ValueTask WriteAsync(
        ReadOnlyMemory<byte> buffer, CancellationToken cancellationToken = default(CancellationToken)) =>
        new ValueTask(Immediate.Do(() => Write(buffer.Span), cancellationToken));

    public Task CopyToAsync(Stream destination) => Immediate.Do(() => CopyTo(destination));

    public Task FlushAsync() => Immediate.Do(Flush);

    public virtual ValueTask DisposeAsync() => new ValueTask(Immediate.Do(Dispose));

    public Task CopyToAsync(Stream destination, CancellationToken cancellationToken) =>
        Immediate.Do(() => CopyTo(destination), cancellationToken);

    public Task CopyToAsync(Stream destination, int bufferSize) => Immediate.Do(() => CopyTo(destination, bufferSize));

    public virtual Task CopyToAsync(Stream destination, int bufferSize, CancellationToken cancellationToken) =>
        Immediate.Do(() => CopyTo(destination, bufferSize), cancellationToken);

    public virtual Task FlushAsync(CancellationToken cancellationToken) => Immediate.Do(() => Flush(), cancellationToken);

    public ValueTask ReadExactlyAsync(Memory<byte> buffer, CancellationToken cancellationToken = default) =>
        new ValueTask(Immediate.Do(() => ReadExactly(buffer.Span), cancellationToken));

    public ValueTask ReadExactlyAsync(byte[] buffer, int offset, int count, CancellationToken cancellationToken = default) =>
        new ValueTask(Immediate.Do(() => ReadExactly(buffer, offset, count), cancellationToken));
}
