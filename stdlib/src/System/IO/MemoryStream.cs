using Minics;

namespace System.IO;

public class MemoryStream : Stream
{
    private readonly int _origin;
    private readonly bool _expandable;
    private readonly bool _writable = true;
    private byte[] _bytes;
    private int _capacity;
    private int _length;
    private int _position;
    private bool _closed;

    public MemoryStream() : this(0) { }

    public MemoryStream(int capacity)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(capacity, nameof(capacity));
        _bytes = new byte[_capacity = capacity];
        _expandable = true;
    }

    public MemoryStream(byte[] buffer) : this(buffer, true) { }

    public MemoryStream(byte[] buffer, bool writable) : this(buffer, 0, buffer == null ? 0 : buffer.Length, writable) { }

    public MemoryStream(byte[] buffer, int index, int count) : this(buffer, index, count, true) { }

    public MemoryStream(byte[] buffer, int index, int count, bool writable)
    {
        _capacity = _length = Part(buffer, index, count).Length;
        _bytes = buffer;
        _origin = index;
        _writable = writable;
    }

    public override bool CanRead => !_closed;

    public override bool CanSeek => !_closed;

    public override bool CanWrite => _writable && !_closed;

    public override long Length => Content.Length;

    public override long Position
    {
        get => Seek(0, SeekOrigin.Current);
        set
        {
            ArgumentOutOfRangeException.ThrowIfNegative(value, nameof(value));
            Seek(value, SeekOrigin.Begin);
        }
    }

    public virtual int Capacity
    {
        get => _capacity;
        set
        {
            ArgumentOutOfRangeException.ThrowIfLessThan(value, _length, nameof(value));
            _bytes = _expandable
                ? Blocks.Resized(_bytes, _length, value)
                : throw new NotSupportedException("Memory stream is not expandable.");
            _capacity = value;
        }
    }

    private Span<byte> Content =>
        _closed
            ? throw new ObjectDisposedException(null, "Cannot access a closed Stream.")
            : new Span<byte>(_bytes, _origin, _length);

    public override int Read(byte[] buffer, int offset, int count) => Read(Part(buffer, offset, count));

    public override int Read(Span<byte> buffer)
    {
        Span<byte> rest = Content.Slice(Math.Min(_position, _length));
        int count = Math.Min(rest.Length, buffer.Length);
        rest.Slice(0, count).CopyTo(buffer);
        _position += count;
        return count;
    }

    public override int ReadByte() => _position < Content.Length ? Content[_position++] : -1;

    public override void Write(byte[] buffer, int offset, int count) => Write(Part(buffer, offset, count));

    public override void WriteByte(byte value) => Write(new ReadOnlySpan<byte>(ref value, 1));

    public override void Write(ReadOnlySpan<byte> buffer)
    {
        Resize(Math.Max(_length, checked(_position + buffer.Length)));
        buffer.CopyTo(Content.Slice(_position));
        _position += buffer.Length;
    }

    public override long Seek(long offset, SeekOrigin loc)
    {
        int length = Content.Length;
        long position = offset + (loc == SeekOrigin.Begin ? 0 : loc == SeekOrigin.Current ? _position : length);
        return _position = position >= 0
            ? checked((int)position)
            : throw new IOException("An attempt was made to move the position before the beginning of the stream.");
    }

    public override void SetLength(long value)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(value, nameof(value));
        Resize(checked((int)value));
        _position = Math.Min(_position, _length);
    }

    public override void Flush() { }

    public virtual byte[] ToArray() => _bytes.AsSpan(_origin, _length).ToArray();

    public virtual byte[] GetBuffer() =>
        _expandable ? _bytes : throw new UnauthorizedAccessException("MemoryStream's internal buffer cannot be accessed.");

    public virtual void WriteTo(Stream stream) => stream.Write(Content);

    protected override void Dispose(bool disposing) => _closed = true;

    private void Resize(int length)
    {
        int old = Content.Length;
        if (!_writable)
            throw new NotSupportedException("Stream does not support writing.");
        if (length > _capacity)
            Capacity = Blocks.Grown(_capacity, Math.Max(length, 256));
        _length = length;
        if (length > old)
            Content.Slice(old).Clear();
    }
}
