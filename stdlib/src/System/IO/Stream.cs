using System.Threading;
using System.Threading.Tasks;
using Minics;
using Minics.IO;

namespace System.IO;

public abstract partial class Stream : MarshalByRefObject, IDisposable
{
    private const int UsualCopySize = 81920;

    public static readonly Stream Null = new NullStream();

    public abstract bool CanRead { get; }

    public abstract bool CanWrite { get; }

    public abstract bool CanSeek { get; }

    public abstract long Length { get; }

    public abstract long Position { get; set; }

    public virtual bool CanTimeout => false;

    public virtual int ReadTimeout
    {
        get => throw NoTimeouts();
        set => throw NoTimeouts();
    }

    public virtual int WriteTimeout
    {
        get => throw NoTimeouts();
        set => throw NoTimeouts();
    }

    public abstract int Read(byte[] buffer, int offset, int count);

    public abstract void Write(byte[] buffer, int offset, int count);

    public abstract long Seek(long offset, SeekOrigin origin);

    public abstract void SetLength(long value);

    public abstract void Flush();

    public virtual int Read(Span<byte> buffer)
    {
        var copy = new byte[buffer.Length];
        int count = Read(copy, 0, copy.Length);
        if ((uint)count > (uint)copy.Length)
            throw new IOException("Stream was too long.");
        copy.AsSpan(0, count).CopyTo(buffer);
        return count;
    }

    public virtual int ReadByte()
    {
        var one = new byte[1];
        return Read(one, 0, 1) == 0 ? -1 : one[0];
    }

    public virtual void Write(ReadOnlySpan<byte> buffer) => Write(buffer.ToArray(), 0, buffer.Length);

    public virtual void WriteByte(byte value) => Write(new byte[] { value }, 0, 1);

    public void ReadExactly(byte[] buffer, int offset, int count) => ReadExactly(Part(buffer, offset, count));

    public void ReadExactly(Span<byte> buffer) => ReadAtLeast(buffer, buffer.Length);

    public int ReadAtLeast(Span<byte> buffer, int minimumBytes, bool throwOnEndOfStream = true)
    {
        if ((uint)minimumBytes > (uint)buffer.Length)
            throw BadMinimum(minimumBytes);
        int total = 0;
        while (total < minimumBytes)
        {
            int count = Read(buffer.Slice(total));
            if (count == 0)
                return throwOnEndOfStream ? throw StreamErrors.EndOfStream() : total;
            total += count;
        }
        return total;
    }

    public void CopyTo(Stream destination) => CopyTo(destination, CopyBufferSize());

    public virtual void CopyTo(Stream destination, int bufferSize)
    {
        CheckCopy(destination, bufferSize);
        var buffer = new byte[bufferSize];
        for (int count = Read(buffer, 0, bufferSize); count > 0; count = Read(buffer, 0, bufferSize))
            destination.Write(buffer, 0, count);
    }

    public virtual void Close()
    {
        Dispose(true);
        GC.SuppressFinalize(this);
    }

    public void Dispose() => Close();

    protected virtual void Dispose(bool disposing) { }

    protected static void ValidateBufferArguments(byte[] buffer, int offset, int count)
    {
        if (buffer == null || (offset | count) < 0 || count > buffer.Length - offset)
            throw BadBuffer(buffer, offset);
    }

    protected static void ValidateCopyToArguments(Stream destination, int bufferSize)
    {
        ArgumentNullException.ThrowIfNull(destination);
        ArgumentOutOfRangeException.ThrowIfNegativeOrZero(bufferSize);
        if (destination.CanWrite)
            return;
        throw destination.CanRead
            ? StreamErrors.Unwritable()
            : new ObjectDisposedException(destination.GetType().Name, "Cannot access a closed Stream.");
    }

    internal static Span<byte> Part(byte[] buffer, int offset, int count)
    {
        ValidateBufferArguments(buffer, offset, count);
        return new Span<byte>(buffer, offset, count);
    }

    /// <summary>
    /// Reads bytes where they lie in the stream's own memory. If they are not all there, it does nothing.
    /// </summary>
    internal virtual ReadOnlySpan<byte> ReadInPlace(int count) => default;

    /// <summary>The same for writing: moves past room in that memory, which the caller fills at once.</summary>
    internal virtual Span<byte> WriteInPlace(int count) => default;

    private static Exception BadBuffer(byte[] buffer, int offset)
    {
        if (buffer == null)
            return new ArgumentNullException(nameof(buffer));
        return offset < 0
            ? Errors.Negative(nameof(offset))
            : new ArgumentOutOfRangeException("count", Errors.OffsetAndLength().Message);
    }

    private static Exception BadMinimum(int minimumBytes) =>
        minimumBytes < 0
            ? Errors.Negative(nameof(minimumBytes))
            : new ArgumentOutOfRangeException(
                nameof(minimumBytes), "Must not be greater than the length of the buffer.");

    private static Exception NoTimeouts() =>
        new InvalidOperationException("Timeouts are not supported on this stream.");

    /// <summary>No more than what is left to read, where that is known.</summary>
    private int CopyBufferSize() => CanSeek ? (int)Math.Clamp(Length - Position, 1, UsualCopySize) : UsualCopySize;

    private void CheckCopy(Stream destination, int bufferSize)
    {
        ValidateCopyToArguments(destination, bufferSize);
        if (CanRead)
            return;
        throw CanWrite
            ? StreamErrors.Unreadable()
            : new ObjectDisposedException(GetType().Name, "Cannot access a closed Stream.");
    }

    private sealed class NullStream : Stream
    {
        public override bool CanRead => true;

        public override bool CanWrite => true;

        public override bool CanSeek => true;

        public override long Length => 0;

        public override long Position
        {
            get => 0;
            set { }
        }

        public override int Read(byte[] buffer, int offset, int count) => 0;

        public override void Write(byte[] buffer, int offset, int count) { }

        public override long Seek(long offset, SeekOrigin origin) => 0;

        public override void SetLength(long value) { }

        public override void Flush() { }

        public override void CopyTo(Stream destination, int bufferSize) { }

        public override Task CopyToAsync(Stream destination, int bufferSize, CancellationToken cancellationToken) =>
            FlushAsync(cancellationToken);
    }
}
