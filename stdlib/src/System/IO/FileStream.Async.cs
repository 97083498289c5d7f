using System.Threading;
using System.Threading.Tasks;
using Minics;
using Minics.IO;

namespace System.IO;

/// <summary>A call that is not allowed throws at once, while a failure of the file is the task's.</summary>
public partial class FileStream
{
    public override Task<int> ReadAsync(byte[] buffer, int offset, int count, CancellationToken cancellationToken)
    {
        ValidateBufferArguments(buffer, offset, count);
        if (!cancellationToken.IsCancellationRequested)
            _ = Opened.Readable;
        return Immediate.Run(() => Read(buffer, offset, count), cancellationToken);
    }

    public override ValueTask<int> ReadAsync(Memory<byte> buffer, CancellationToken cancellationToken = default)
    {
        if (IsDerived)
            return base.ReadAsync(buffer, cancellationToken);
        if (!cancellationToken.IsCancellationRequested)
            _ = Opened.Readable;
        return new ValueTask<int>(Immediate.Run(() => Read(buffer.Span), cancellationToken));
    }

    public override Task WriteAsync(byte[] buffer, int offset, int count, CancellationToken cancellationToken)
    {
        ValidateBufferArguments(buffer, offset, count);
        if (!cancellationToken.IsCancellationRequested)
            _ = Opened.Writable;
        return Immediate.Do(() => Write(buffer, offset, count), cancellationToken);
    }

    public override ValueTask WriteAsync(ReadOnlyMemory<byte> buffer, CancellationToken cancellationToken = default)
    {
        if (IsDerived)
            return base.WriteAsync(buffer, cancellationToken);
        if (!cancellationToken.IsCancellationRequested)
            _ = Opened.Writable;
        return new ValueTask(Immediate.Do(() => Write(buffer.Span), cancellationToken));
    }

    public override Task FlushAsync(CancellationToken cancellationToken) =>
        IsClosed && !cancellationToken.IsCancellationRequested
            ? throw StreamErrors.ClosedFile()
            : base.FlushAsync(cancellationToken);
}
