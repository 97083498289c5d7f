using System.Text;
using System.Threading;
using System.Threading.Tasks;
using Minics;
using Minics.IO;

namespace System.IO;

public abstract partial class TextReader
{
    public virtual Task<string> ReadLineAsync() => Immediate.Run<string>(ReadLine);

    public virtual ValueTask<string> ReadLineAsync(CancellationToken cancellationToken) =>
        new ValueTask<string>(Immediate.Run<string>(ReadLine, cancellationToken));

    public virtual Task<string> ReadToEndAsync() => ReadToEndAsync(CancellationToken.None);

    public virtual async Task<string> ReadToEndAsync(CancellationToken cancellationToken)
    {
        var text = new StringBuilder();
        var chunk = new char[ChunkSize];
        while (await ReadChunkAsync(chunk, cancellationToken) is > 0 and var count)
            text.Append(chunk, 0, count);
        return text.ToString();
    }

    public virtual Task<int> ReadAsync(char[] buffer, int index, int count)
    {
        StreamErrors.CheckedPart(buffer, index, count);
        return Immediate.Run(() => Read(buffer, index, count));
    }

    public virtual ValueTask<int> ReadAsync(Memory<char> buffer, CancellationToken cancellationToken = default)
    {
        if (cancellationToken.IsCancellationRequested)
            return ValueTask.FromCanceled<int>(cancellationToken);
        var copy = new char[buffer.Length];
        return CopyBackAsync(ReadAsync(copy, 0, copy.Length), copy, buffer);
    }

    public virtual Task<int> ReadBlockAsync(char[] buffer, int index, int count)
    {
        StreamErrors.CheckedPart(buffer, index, count);
        return FillBlockAsync(new Memory<char>(buffer, index, count), CancellationToken.None).AsTask();
    }

    public virtual ValueTask<int> ReadBlockAsync(Memory<char> buffer, CancellationToken cancellationToken = default)
    {
        if (cancellationToken.IsCancellationRequested)
            return ValueTask.FromCanceled<int>(cancellationToken);
        var copy = new char[buffer.Length];
        return CopyBackAsync(ReadBlockAsync(copy, 0, copy.Length), copy, buffer);
    }

    /// <summary>The read that the longer ones are made of.</summary>
    private protected virtual ValueTask<int> ReadChunkAsync(Memory<char> buffer, CancellationToken token) =>
        new ValueTask<int>(Immediate.Run(() => Read(buffer.Span), token));

    private protected async ValueTask<int> FillBlockAsync(Memory<char> buffer, CancellationToken token)
    {
        int total = 0;
        while (total < buffer.Length && await ReadChunkAsync(buffer.Slice(total), token) is > 0 and var count)
            total += count;
        return total;
    }

    private static async ValueTask<int> CopyBackAsync(Task<int> reading, char[] copy, Memory<char> buffer)
    {
        int count = await reading;
        return CopyBack(copy, count, buffer.Span);
    }
}
