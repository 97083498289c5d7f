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
}
