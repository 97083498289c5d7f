using System.Threading;
using System.Threading.Tasks;

namespace System.IO;

public sealed partial class BufferedStream
{
    public override Task<int> ReadAsync(byte[] buffer, int offset, int count, CancellationToken cancellationToken)
    {
        ValidateBufferArguments(buffer, offset, count);
        return ReadAsync(new Memory<byte>(buffer, offset, count), cancellationToken).AsTask();
    }

    public override ValueTask<int> ReadAsync(Memory<byte> buffer, CancellationToken cancellationToken = default) =>
        cancellationToken.IsCancellationRequested
            ? ValueTask.FromCanceled<int>(cancellationToken)
            : ReadFromAsync(Readable, buffer, cancellationToken);

    public override Task WriteAsync(byte[] buffer, int offset, int count, CancellationToken cancellationToken)
    {
        ValidateBufferArguments(buffer, offset, count);
        return WriteAsync(new ReadOnlyMemory<byte>(buffer, offset, count), cancellationToken).AsTask();
    }

    public override ValueTask WriteAsync(ReadOnlyMemory<byte> buffer, CancellationToken cancellationToken = default) =>
        cancellationToken.IsCancellationRequested
            ? ValueTask.FromCanceled(cancellationToken)
            : WriteToAsync(Writable, buffer, cancellationToken);

    public override Task FlushAsync(CancellationToken cancellationToken) =>
        cancellationToken.IsCancellationRequested
            ? Task.FromCanceled(cancellationToken)
            : FlushToAsync(Open, cancellationToken);

    public override async ValueTask DisposeAsync()
    {
        if (_stream == null)
            return;
        try
        {
            await FlushAsync();
        }
        finally
        {
            await Detach().DisposeAsync();
        }
    }

    private async ValueTask<int> ReadFromAsync(Stream stream, Memory<byte> buffer, CancellationToken token)
    {
        int taken = TakeUnread(buffer.Span);
        if (IsEnough(taken, buffer.Length))
            return taken;
        Memory<byte> rest = buffer.Slice(taken);
        await SendUnwrittenAsync(token);
        ForgetUnread();
        if (rest.Length >= BufferSize)
            return taken + await stream.ReadAsync(rest, token);
        _endOfUnread = await stream.ReadAsync(Bytes, token);
        return taken + TakeUnread(rest.Span);
    }

    private async ValueTask WriteToAsync(Stream stream, ReadOnlyMemory<byte> buffer, CancellationToken token)
    {
        if (_unwritten == 0)
            StartWriting();
        else
            buffer = buffer.Slice(Hold(buffer.Span));
        if (buffer.IsEmpty)
            return;
        await SendUnwrittenAsync(token);
        if (buffer.Length < BufferSize)
            Hold(buffer.Span);
        else
            await stream.WriteAsync(buffer, token);
    }

    private async Task FlushToAsync(Stream stream, CancellationToken token)
    {
        await SendUnwrittenAsync(token);
        if (stream.CanSeek)
            ReturnUnread();
        if (stream.CanWrite)
            await stream.FlushAsync(token);
    }

    private async ValueTask SendUnwrittenAsync(CancellationToken token)
    {
        if (_unwritten > 0)
            await _stream.WriteAsync(new ReadOnlyMemory<byte>(_bytes, 0, _unwritten), token);
        _unwritten = 0;
    }
}
