using System.Threading;
using System.Threading.Tasks;
using Minics.IO;

namespace System.IO;

/// <summary>
/// A derived class may override only the synchronous methods, so for one of those these must call them.
/// </summary>
public partial class StreamWriter
{
    public override Task WriteAsync(char value) => IsDerived ? base.WriteAsync(value) : WriteAsync(value.ToString());

    public override Task WriteAsync(string value) =>
        IsDerived ? base.WriteAsync(value) : value == null ? Task.CompletedTask : WriteAsync(value.AsMemory());

    public override Task WriteAsync(char[] buffer, int index, int count)
    {
        StreamErrors.CheckedPart(buffer, index, count);
        return IsDerived ? base.WriteAsync(buffer, index, count) : WriteAsync(buffer.AsMemory(index, count));
    }

    public override Task WriteAsync(ReadOnlyMemory<char> buffer, CancellationToken cancellationToken = default) =>
        IsDerived
            ? base.WriteAsync(buffer, cancellationToken)
            : StartPutting(buffer, endsLine: false, cancellationToken);

    public override Task WriteLineAsync() => IsDerived ? base.WriteLineAsync() : WriteLineAsync("");

    public override Task WriteLineAsync(char value) =>
        IsDerived ? base.WriteLineAsync(value) : WriteLineAsync(value.ToString());

    public override Task WriteLineAsync(string value) =>
        IsDerived ? base.WriteLineAsync(value) : WriteLineAsync(value.AsMemory());

    public override Task WriteLineAsync(char[] buffer, int index, int count)
    {
        StreamErrors.CheckedPart(buffer, index, count);
        return IsDerived ? base.WriteLineAsync(buffer, index, count) : WriteLineAsync(buffer.AsMemory(index, count));
    }

    public override Task WriteLineAsync(ReadOnlyMemory<char> buffer, CancellationToken cancellationToken = default) =>
        IsDerived
            ? base.WriteLineAsync(buffer, cancellationToken)
            : StartPutting(buffer, endsLine: true, cancellationToken);

    public override Task FlushAsync() => IsDerived ? base.FlushAsync() : FlushAsync(CancellationToken.None);

    public override Task FlushAsync(CancellationToken cancellationToken)
    {
        if (IsDerived)
            return base.FlushAsync(cancellationToken);
        CheckOpen();
        return cancellationToken.IsCancellationRequested
            ? Task.FromCanceled(cancellationToken)
            : SendAndFlushAsync(endsText: true, cancellationToken);
    }

    public override ValueTask DisposeAsync() => IsDerived ? base.DisposeAsync() : CloseAsync();

    private async ValueTask CloseAsync()
    {
        try
        {
            if (!_isClosed)
                await FlushAsync();
        }
        finally
        {
            if (!_leaveOpen && !_isClosed)
            {
                _isClosed = true;
                _stream.Close();
            }
        }
    }

    private Task StartPutting(ReadOnlyMemory<char> text, bool endsLine, CancellationToken token)
    {
        CheckOpen();
        if (token.IsCancellationRequested)
            return Task.FromCanceled(token);
        if (_autoFlush || text.Length > _chars.Length - _count - CoreNewLine.Length)
            return PutAsync(text, endsLine, token);
        Put(text.Span, endsLine);
        return Task.CompletedTask;
    }

    private async Task PutAsync(ReadOnlyMemory<char> text, bool endsLine, CancellationToken token)
    {
        for (int held = Hold(text.Span); held < text.Length; held += Hold(text.Span.Slice(held)))
            await SendAsync(endsText: false, token);
        if (endsLine)
            await PutAsync(CoreNewLine, endsLine: false, token);
        else if (_autoFlush)
            await SendAndFlushAsync(endsText: false, token);
    }

    private async Task SendAndFlushAsync(bool endsText, CancellationToken token)
    {
        await SendAsync(endsText, token);
        await _stream.FlushAsync(token);
    }

    private async Task SendAsync(bool endsText, CancellationToken token)
    {
        if (TakePreamble() is { Length: > 0 } preamble)
            await _stream.WriteAsync(preamble, token);
        if (Encode(endsText) is > 0 and var length)
            await _stream.WriteAsync(_bytes.AsMemory(0, length), token);
    }
}
