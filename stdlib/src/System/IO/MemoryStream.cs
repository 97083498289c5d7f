using System.Threading;
using System.Threading.Tasks;
using Minics;
using Minics.IO;

namespace System.IO;

/// <summary>The position, the length and the capacity are all counted from the origin in the array.</summary>
public class MemoryStream : Stream
{
    private const int SmallestCapacity = 256;

    private readonly int _origin;
    private readonly bool _isExpandable;
    private readonly bool _isExposable;
    private bool _isWritable;
    private bool _isClosed;
    private byte[] _bytes;
    private int _capacity;
    private int _length;
    private int _position;

    public MemoryStream() : this(0) { }

    public MemoryStream(int capacity)
    {
        if (capacity < 0)
            ArgumentOutOfRangeException.ThrowIfNegative(capacity);
        _bytes = new byte[_capacity = capacity];
        _isExpandable = _isExposable = _isWritable = true;
    }

    public MemoryStream(byte[] buffer) : this(buffer, true) { }

    public MemoryStream(byte[] buffer, bool writable)
        : this(buffer, 0, buffer == null ? 0 : buffer.Length, writable) { }

    public MemoryStream(byte[] buffer, int index, int count) : this(buffer, index, count, true) { }

    public MemoryStream(byte[] buffer, int index, int count, bool writable)
        : this(buffer, index, count, writable, false) { }

    public MemoryStream(byte[] buffer, int index, int count, bool writable, bool publiclyVisible)
    {
        _capacity = _length = StreamErrors.CheckedPart(buffer, index, count).Length;
        _bytes = buffer;
        _origin = index;
        _isWritable = writable;
        _isExposable = publiclyVisible;
    }

    public override bool CanRead => !_isClosed;

    public override bool CanSeek => !_isClosed;

    public override bool CanWrite => _isWritable;

    public override long Length => Open._length;

    public override long Position
    {
        get => Open._position;
        set
        {
            ArgumentOutOfRangeException.ThrowIfNegative(value);
            Open._position = value <= int.MaxValue - _origin ? (int)value : throw TooLong(nameof(value));
        }
    }

    public virtual int Capacity
    {
        get => Open._capacity;
        set
        {
            if (value < Length)
                throw new ArgumentOutOfRangeException(nameof(value), "capacity was less than the current size.");
            if (value == Open._capacity)
                return;
            _bytes = _isExpandable
                ? Blocks.Resized(_bytes, _length, value)
                : throw new NotSupportedException("Memory stream is not expandable.");
            _capacity = value;
        }
    }

    private MemoryStream Open => _isClosed ? throw StreamErrors.Closed() : this;

    /// <summary>
    /// A derived class may override only the methods that take arrays, so the others must call those.
    /// </summary>
    private bool IsDerived => Intrinsics.TypeOf(this) != Intrinsics.HandleOf<MemoryStream>();

    public override int Read(byte[] buffer, int offset, int count) => ReadInto(Part(buffer, offset, count));

    public override int Read(Span<byte> buffer) => IsDerived ? base.Read(buffer) : ReadInto(buffer);

    public override int ReadByte() => Open._position < _length ? _bytes[_origin + _position++] : -1;

    public override void Write(byte[] buffer, int offset, int count) => WriteFrom(Part(buffer, offset, count));

    public override void Write(ReadOnlySpan<byte> buffer)
    {
        if (IsDerived)
            base.Write(buffer);
        else
            WriteFrom(buffer);
    }

    public override void WriteByte(byte value)
    {
        int at = _position;
        if (at >= _capacity || at > _length || !_isWritable || IsDerived)
        {
            Claim(1)[0] = value;
            return;
        }
        _bytes[_origin + at] = value;
        _position = at + 1;
        if (at == _length)
            _length = at + 1;
    }

    public override Task<int> ReadAsync(byte[] buffer, int offset, int count, CancellationToken cancellationToken)
    {
        ValidateBufferArguments(buffer, offset, count);
        return IsQuick(cancellationToken)
            ? Task.FromResult(Read(buffer, offset, count))
            : ReadGuarded(buffer, offset, count, cancellationToken);
    }

    public override ValueTask<int> ReadAsync(Memory<byte> buffer, CancellationToken cancellationToken = default) =>
        IsQuick(cancellationToken)
            ? new ValueTask<int>(ReadInto(buffer.Span))
            : new ValueTask<int>(ReadGuarded(buffer, cancellationToken));

    public override Task WriteAsync(byte[] buffer, int offset, int count, CancellationToken cancellationToken)
    {
        ValidateBufferArguments(buffer, offset, count);
        return TryWriteQuickly(new ReadOnlySpan<byte>(buffer, offset, count), cancellationToken)
            ? Task.CompletedTask
            : WriteGuarded(buffer, offset, count, cancellationToken);
    }

    public override ValueTask WriteAsync(ReadOnlyMemory<byte> buffer, CancellationToken cancellationToken = default) =>
        TryWriteQuickly(buffer.Span, cancellationToken) ? default : new ValueTask(WriteGuarded(buffer, cancellationToken));

    public override void CopyTo(Stream destination, int bufferSize)
    {
        if (IsDerived)
        {
            base.CopyTo(destination, bufferSize);
            return;
        }
        ValidateCopyToArguments(destination, bufferSize);
        int start = Open._position;
        if (start >= _length)
            return;
        _position = _length;
        destination.Write(_bytes, _origin + start, _length - start);
    }

    public override Task CopyToAsync(Stream destination, int bufferSize, CancellationToken cancellationToken)
    {
        ValidateCopyToArguments(destination, bufferSize);
        int start = Open._position;
        if (IsDerived)
            return base.CopyToAsync(destination, bufferSize, cancellationToken);
        if (cancellationToken.IsCancellationRequested || start >= _length)
            return FlushAsync(cancellationToken);
        _position = _length;
        return destination.WriteAsync(_bytes, _origin + start, _length - start, cancellationToken);
    }

    public override long Seek(long offset, SeekOrigin loc)
    {
        _ = Open;
        int from = loc switch
        {
            SeekOrigin.Begin => 0,
            SeekOrigin.Current => _position,
            SeekOrigin.End => _length,
            _ => throw StreamErrors.BadOrigin(null)
        };
        if (offset > int.MaxValue - _origin - from)
            throw TooLong(nameof(offset));
        return _position = offset >= -from
            ? from + (int)offset
            : throw new IOException("An attempt was made to move the position before the beginning of the stream.");
    }

    public override void SetLength(long value)
    {
        if (value < 0 || value > int.MaxValue)
            throw TooLong(nameof(value));
        if (!CanWrite)
            throw StreamErrors.Unwritable();
        if (value > int.MaxValue - _origin)
            throw TooLong(nameof(value));
        if (value > _length)
            Extend((int)value, (int)value);
        _length = (int)value;
        _position = Math.Min(_position, _length);
    }

    public override void Flush() { }

    public virtual byte[] ToArray() => _bytes.AsSpan(_origin, _length).ToArray();

    public virtual byte[] GetBuffer() =>
        _isExposable
            ? _bytes
            : throw new UnauthorizedAccessException("MemoryStream's internal buffer cannot be accessed.");

    public virtual bool TryGetBuffer(out ArraySegment<byte> buffer)
    {
        buffer = _isExposable ? new ArraySegment<byte>(_bytes, _origin, _length) : default;
        return _isExposable;
    }

    public virtual void WriteTo(Stream stream)
    {
        ArgumentNullException.ThrowIfNull(stream);
        stream.Write(Open._bytes, _origin, _length);
    }

    protected override void Dispose(bool disposing)
    {
        if (!disposing)
            return;
        _isClosed = true;
        _isWritable = false;
    }

    internal override ReadOnlySpan<byte> ReadInPlace(int count)
    {
        int start = _position;
        if (count > _length - start || _isClosed || IsDerived)
            return default;
        _position = start + count;
        return new ReadOnlySpan<byte>(_bytes, _origin + start, count);
    }

    internal override Span<byte> WriteInPlace(int count)
    {
        int start = _position;
        if (count > _capacity - start || start > _length || !_isWritable || IsDerived)
            return default;
        _position = start + count;
        _length = Math.Max(_length, start + count);
        return new Span<byte>(_bytes, _origin + start, count);
    }

    private static Exception TooLong(string name) => new ArgumentOutOfRangeException(
        name, "Stream length must be non-negative and less than 2^31 - 1 - origin.");

    /// <summary>Whether an asynchronous read cannot fail.</summary>
    private bool IsQuick(CancellationToken token) => !token.IsCancellationRequested && !_isClosed && !IsDerived;

    private bool TryWriteQuickly(ReadOnlySpan<byte> bytes, CancellationToken token) =>
        !token.IsCancellationRequested && !bytes.IsEmpty && bytes.TryCopyTo(WriteInPlace(bytes.Length));

    private Task<int> ReadGuarded(byte[] buffer, int offset, int count, CancellationToken token) =>
        Immediate.Run(() => Read(buffer, offset, count), token);

    private Task<int> ReadGuarded(Memory<byte> buffer, CancellationToken token) =>
        Immediate.Run(() => Read(buffer.Span), token);

    private Task WriteGuarded(byte[] buffer, int offset, int count, CancellationToken token) =>
        Immediate.Do(() => Write(buffer, offset, count), token);

    private Task WriteGuarded(ReadOnlyMemory<byte> buffer, CancellationToken token) =>
        Immediate.Do(() => Write(buffer.Span), token);

    private int ReadInto(Span<byte> buffer)
    {
        int count = Math.Min(Open._length - _position, buffer.Length);
        if (count <= 0)
            return 0;
        new Span<byte>(_bytes, _origin + _position, count).CopyTo(buffer);
        _position += count;
        return count;
    }

    private void WriteFrom(ReadOnlySpan<byte> buffer) => buffer.CopyTo(Claim(buffer.Length));

    /// <summary>Moves past room for some bytes, which it makes if need be.</summary>
    private Span<byte> Claim(int count)
    {
        if (!CanWrite || _isClosed)
            throw _isClosed ? StreamErrors.Closed() : StreamErrors.Unwritable();
        int start = _position;
        int end = start + count;
        if (end < 0)
            throw new IOException("Stream was too long.");
        if (end > _length)
            Extend(end, start);
        _position = end;
        return new Span<byte>(_bytes, _origin + start, count);
    }

    /// <summary>Lengthens the stream, with zeros as far as `endOfZeros`.</summary>
    private void Extend(int length, int endOfZeros)
    {
        if (length > _capacity)
            Capacity = Blocks.Grown(_capacity, Math.Max(length, SmallestCapacity));
        else if (endOfZeros > _length)
            new Span<byte>(_bytes, _origin + _length, endOfZeros - _length).Clear();
        _length = length;
    }
}
