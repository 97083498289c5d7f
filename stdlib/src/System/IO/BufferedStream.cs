namespace System.IO;

/// <summary>The library's own streams already buffer their reads, so this one gathers only writes.</summary>
public sealed class BufferedStream : Stream
{
    private readonly MemoryStream _pending = new MemoryStream();

    public BufferedStream(Stream stream) : this(stream, 4096) { }

    public BufferedStream(Stream stream, int bufferSize)
    {
        ArgumentNullException.ThrowIfNull(stream, nameof(stream));
        UnderlyingStream = stream;
        BufferSize = bufferSize;
    }

    public Stream UnderlyingStream { get; }

    public int BufferSize { get; }

    public override bool CanRead => UnderlyingStream.CanRead;

    public override bool CanWrite => UnderlyingStream.CanWrite;

    public override bool CanSeek => UnderlyingStream.CanSeek;

    public override long Length => Drained.Length;

    public override long Position
    {
        get => Drained.Position;
        set => Drained.Position = value;
    }

    private Stream Drained
    {
        get
        {
            if (_pending.Length > 0)
            {
                _pending.WriteTo(UnderlyingStream);
                _pending.SetLength(0);
            }
            return UnderlyingStream;
        }
    }

    public override int Read(byte[] buffer, int offset, int count) => Drained.Read(buffer, offset, count);

    public override int Read(Span<byte> destination) => Drained.Read(destination);

    public override int ReadByte() => Drained.ReadByte();

    public override void Write(byte[] buffer, int offset, int count) => Write(Part(buffer, offset, count));

    public override void WriteByte(byte value) => Write(new ReadOnlySpan<byte>(ref value, 1));

    public override void Write(ReadOnlySpan<byte> buffer) =>
        (_pending.Length + buffer.Length < BufferSize ? _pending : Drained).Write(buffer);

    public override long Seek(long offset, SeekOrigin origin) => Drained.Seek(offset, origin);

    public override void SetLength(long value) => Drained.SetLength(value);

    public override void Flush() => Drained.Flush();

    protected override void Dispose(bool disposing) => Drained.Dispose();
}
