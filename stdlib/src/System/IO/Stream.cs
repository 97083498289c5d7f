using Minics;

namespace System.IO;

public abstract partial class Stream : MarshalByRefObject, IDisposable
{
    public abstract bool CanRead { get; }

    public abstract bool CanWrite { get; }

    public abstract bool CanSeek { get; }

    public abstract long Length { get; }

    public abstract long Position { get; set; }

    public abstract int Read(byte[] buffer, int offset, int count);

    public abstract void Write(byte[] buffer, int offset, int count);

    public abstract long Seek(long offset, SeekOrigin origin);

    public abstract void SetLength(long value);

    public abstract void Flush();

    public virtual int Read(Span<byte> buffer)
    {
        var copy = new byte[buffer.Length];
        int count = Read(copy, 0, copy.Length);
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

    public void ReadExactly(byte[] buffer, int offset, int count) => ReadExactly(buffer.AsSpan(offset, count));

    public void ReadExactly(Span<byte> buffer) => ReadAtLeast(buffer, buffer.Length);

    public int ReadAtLeast(Span<byte> buffer, int minimumBytes, bool throwOnEndOfStream = true)
    {
        int total = 0;
        while (total < minimumBytes)
        {
            int count = Read(buffer.Slice(total));
            if (count == 0)
                return throwOnEndOfStream
                    ? throw new EndOfStreamException("Unable to read beyond the end of the stream.")
                    : total;
            total += count;
        }
        return total;
    }

    public void CopyTo(Stream destination) => CopyTo(destination, 81920);

    public virtual void CopyTo(Stream destination, int bufferSize)
    {
        ArgumentNullException.ThrowIfNull(destination, nameof(destination));
        var buffer = new byte[bufferSize];
        for (int count = Read(buffer, 0, bufferSize); count > 0; count = Read(buffer, 0, bufferSize))
            destination.Write(buffer, 0, count);
    }

    public virtual void Close() => Dispose(true);

    public void Dispose() => Close();

    protected virtual void Dispose(bool disposing) { }

    public static readonly Stream Null = new Empty();

    internal static Span<byte> Part(byte[] buffer, int offset, int count)
    {
        ArgumentNullException.ThrowIfNull(buffer, nameof(buffer));
        Throw.IfBadRange(offset, count, buffer.Length);
        return new Span<byte>(buffer, offset, count);
    }

    private sealed class Empty : Stream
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
    }
}
