using System.Text;
using System.Threading;
using System.Threading.Tasks;
using Minics;

namespace System.IO;

public abstract partial class TextWriter : IAsyncDisposable
{
    public virtual Task WriteAsync(string value) => Begin(() => Write(value));

    public virtual Task WriteAsync(char value) => Begin(() => Write(value));

    public Task WriteAsync(char[] buffer) => buffer == null ? Task.CompletedTask : WriteAsync(buffer, 0, buffer.Length);

    public virtual Task WriteAsync(char[] buffer, int index, int count) => Begin(() => Write(buffer, index, count));

    public virtual Task WriteAsync(ReadOnlyMemory<char> buffer, CancellationToken cancellationToken = default)
    {
        if (cancellationToken.IsCancellationRequested)
            return Task.FromCanceled(cancellationToken);
        return buffer.Source is ({ } array, var start)
            ? WriteAsync(array, start, buffer.Length)
            : Begin(() => Write(buffer.Span));
    }

    public virtual Task WriteAsync(StringBuilder value, CancellationToken cancellationToken = default)
    {
        if (cancellationToken.IsCancellationRequested)
            return Task.FromCanceled(cancellationToken);
        return value == null ? Task.CompletedTask : WriteAsync(value.ToString().AsMemory(), cancellationToken);
    }

    public virtual Task WriteLineAsync() => WriteAsync(CoreNewLine);

    public virtual Task WriteLineAsync(string value) => Begin(() => WriteLine(value));

    public virtual Task WriteLineAsync(char value) => Begin(() => WriteLine(value));

    public Task WriteLineAsync(char[] buffer) =>
        buffer == null ? WriteLineAsync() : WriteLineAsync(buffer, 0, buffer.Length);

    public virtual Task WriteLineAsync(char[] buffer, int index, int count) =>
        Begin(() => WriteLine(buffer, index, count));

    public virtual Task WriteLineAsync(ReadOnlyMemory<char> buffer, CancellationToken cancellationToken = default)
    {
        if (cancellationToken.IsCancellationRequested)
            return Task.FromCanceled(cancellationToken);
        return buffer.Source is ({ } array, var start)
            ? WriteLineAsync(array, start, buffer.Length)
            : Begin(() => WriteLine(buffer.Span));
    }

    public virtual Task WriteLineAsync(StringBuilder value, CancellationToken cancellationToken = default) =>
        WriteLineAsync((value?.ToString()).AsMemory(), cancellationToken);

    public virtual Task FlushAsync() => Begin(Flush);

    public virtual Task FlushAsync(CancellationToken cancellationToken) =>
        cancellationToken.IsCancellationRequested ? Task.FromCanceled(cancellationToken) : FlushAsync();

    public virtual ValueTask DisposeAsync() => new ValueTask(Immediate.Do(Dispose));

    /// <summary>Does the work of an asynchronous method. What it throws is the task's failure.</summary>
    private protected virtual Task Begin(Action work) => Immediate.Do(work);
}
