using System.Text;
using System.Threading;
using System.Threading.Tasks;
using Minics;

namespace System.IO;

public abstract partial class TextWriter : IAsyncDisposable
{
    public virtual Task WriteAsync(string value) => Immediate.Do(() => Write(value));

    public virtual Task WriteAsync(char value) => Immediate.Do(() => Write(value));

    public virtual Task WriteAsync(char[] buffer, int index, int count) => Immediate.Do(() => Write(buffer, index, count));

    public virtual Task WriteLineAsync(string value) => Immediate.Do(() => WriteLine(value));

    public virtual Task WriteLineAsync(char value) => Immediate.Do(() => WriteLine(value));

    public virtual Task WriteLineAsync(char[] buffer, int index, int count) =>
        Immediate.Do(() => WriteLine(buffer, index, count));

    public virtual Task WriteLineAsync() => WriteLineAsync("");

    public virtual Task FlushAsync() => Immediate.Do(Flush);

    public virtual ValueTask DisposeAsync() => new ValueTask(Immediate.Do(Dispose));

    public virtual Task FlushAsync(CancellationToken cancellationToken) => Immediate.Do(() => Flush(), cancellationToken);

    public Task WriteAsync(char[] buffer) => Immediate.Do(() => Write(buffer));

    public virtual Task WriteAsync(ReadOnlyMemory<char> buffer, CancellationToken cancellationToken = default) =>
        Immediate.Do(() => Write(buffer.Span), cancellationToken);

    public virtual Task WriteAsync(StringBuilder value, CancellationToken cancellationToken = default) =>
        Immediate.Do(() => Write(value), cancellationToken);

    public Task WriteLineAsync(char[] buffer) => Immediate.Do(() => WriteLine(buffer));

    public virtual Task WriteLineAsync(ReadOnlyMemory<char> buffer, CancellationToken cancellationToken = default) =>
        Immediate.Do(() => WriteLine(buffer.Span), cancellationToken);

    public virtual Task WriteLineAsync(StringBuilder value, CancellationToken cancellationToken = default) =>
        Immediate.Do(() => WriteLine(value), cancellationToken);
}
