using System.Text;
using System.Threading;
using System.Threading.Tasks;
using Minics.IO;

namespace System.IO;

/// <summary>
/// A derived class may override only the synchronous methods, so for one of those these must call them.
/// </summary>
public partial class StreamReader
{
    public override Task<string> ReadLineAsync() => ReadLineAsync(CancellationToken.None).AsTask();

    public override ValueTask<string> ReadLineAsync(CancellationToken cancellationToken)
    {
        if (IsDerived)
            return base.ReadLineAsync(cancellationToken);
        CheckOpen();
        return TakeLineAsync(cancellationToken);
    }

    public override Task<string> ReadToEndAsync(CancellationToken cancellationToken)
    {
        CheckOpen();
        return base.ReadToEndAsync(cancellationToken);
    }

    public override Task<int> ReadAsync(char[] buffer, int index, int count)
    {
        StreamErrors.CheckedPart(buffer, index, count);
        return IsDerived
            ? base.ReadAsync(buffer, index, count)
            : ReadAsync(new Memory<char>(buffer, index, count)).AsTask();
    }

    public override ValueTask<int> ReadAsync(Memory<char> buffer, CancellationToken cancellationToken = default)
    {
        if (IsDerived)
            return base.ReadAsync(buffer, cancellationToken);
        CheckOpen();
        return cancellationToken.IsCancellationRequested
            ? ValueTask.FromCanceled<int>(cancellationToken)
            : ReadIntoAsync(buffer, cancellationToken);
    }

    public override Task<int> ReadBlockAsync(char[] buffer, int index, int count)
    {
        StreamErrors.CheckedPart(buffer, index, count);
        CheckOpen();
        return base.ReadBlockAsync(buffer, index, count);
    }

    public override ValueTask<int> ReadBlockAsync(Memory<char> buffer, CancellationToken cancellationToken = default)
    {
        CheckOpen();
        return IsDerived || cancellationToken.IsCancellationRequested
            ? base.ReadBlockAsync(buffer, cancellationToken)
            : FillBlockAsync(buffer, cancellationToken);
    }

    private protected override ValueTask<int> ReadChunkAsync(Memory<char> buffer, CancellationToken token) =>
        IsDerived ? base.ReadChunkAsync(buffer, token) : ReadIntoAsync(buffer, token);

    private async ValueTask<string> TakeLineAsync(CancellationToken token)
    {
        if (_next == _end && !await FillAsync(token))
            return null;
        StringBuilder earlier = null;
        string line;
        while ((line = TakeLine(ref earlier)) == null)
        {
            if (!await FillAsync(token))
                return earlier.ToString();
        }
        if (_chars[_next - 1] == '\r' && (_next < _end || await FillAsync(token)) && _chars[_next] == '\n')
            _next++;
        return line;
    }

    private async ValueTask<int> ReadIntoAsync(Memory<char> buffer, CancellationToken token)
    {
        int total = 0;
        while (total < buffer.Length && (_next < _end || await FillAsync(token)))
        {
            total += Take(buffer.Span.Slice(total));
            if (_isDrained)
                break;
        }
        return total;
    }

    private async ValueTask<bool> FillAsync(CancellationToken token)
    {
        while (!Decode(await _stream.ReadAsync(_bytes.AsMemory(_undecided), token))) { }
        return _end > 0;
    }
}
