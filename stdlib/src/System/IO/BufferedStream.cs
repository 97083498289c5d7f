using System.Runtime.CompilerServices;
using Minics.IO;

namespace System.IO;

/// <summary>
/// The buffer holds either bytes that have been read ahead or bytes that are yet to be written, never both. A transfer
/// that is as large as the buffer goes past it.
/// </summary>
public sealed partial class BufferedStream : Stream
{
    private Stream _stream;

    /// <summary>Made when it is first needed.</summary>
    private byte[] _bytes;

    private int _nextUnread;
    private int _endOfUnread;
    private int _unwritten;

    public BufferedStream(Stream stream) : this(stream, FileStream.UsualBufferSize) { }

    public BufferedStream(Stream stream, int bufferSize)
    {
        ArgumentNullException.ThrowIfNull(stream);
        if (bufferSize <= 0)
            throw new ArgumentOutOfRangeException(nameof(bufferSize), "'bufferSize' must be greater than zero.");
        if (!stream.CanRead && !stream.CanWrite)
            throw StreamErrors.Closed();
        _stream = stream;
        BufferSize = bufferSize;
    }

    public Stream UnderlyingStream => _stream;

    public int BufferSize { get; }

    public override bool CanRead => _stream != null && _stream.CanRead;

    public override bool CanWrite => _stream != null && _stream.CanWrite;

    public override bool CanSeek => _stream != null && _stream.CanSeek;

    public override long Length
    {
        get
        {
            SendUnwritten();
            return Open.Length;
        }
    }

    public override long Position
    {
        get => Seekable.Position - UnreadCount + _unwritten;
        set
        {
            if (value < 0)
                throw Minics.Errors.Negative(nameof(value));
            Seek(value, SeekOrigin.Begin);
        }
    }

    internal int UnwrittenCount => _unwritten;

    private int UnreadCount => _endOfUnread - _nextUnread;

    private byte[] Bytes => _bytes ??= new byte[BufferSize];

    private Stream Open => _stream ?? throw StreamErrors.Closed();

    private Stream Readable => Open.CanRead ? _stream : throw StreamErrors.Unreadable();

    private Stream Writable => Open.CanWrite ? _stream : throw StreamErrors.Unwritable();

    private Stream Seekable => Open.CanSeek ? _stream : throw StreamErrors.Unseekable();

    public override int Read(byte[] buffer, int offset, int count) => Read(Part(buffer, offset, count));

    public override int Read(Span<byte> destination)
    {
        int taken = TakeUnread(destination);
        if (IsEnough(taken, destination.Length))
            return taken;
        Span<byte> rest = destination.Slice(taken);
        if (rest.Length < BufferSize)
            return ReadAhead() ? taken + TakeUnread(rest) : taken;
        SendUnwritten();
        ForgetUnread();
        return taken + Readable.Read(rest);
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public override int ReadByte() => _nextUnread < _endOfUnread ? _bytes[_nextUnread++] : ReadFirstByte();

    public override void Write(byte[] buffer, int offset, int count) => Write(Part(buffer, offset, count));

    public override void Write(ReadOnlySpan<byte> buffer)
    {
        if (_unwritten == 0)
            StartWriting();
        else
            buffer = buffer.Slice(Hold(buffer));
        if (buffer.IsEmpty)
            return;
        SendUnwritten();
        if (buffer.Length < BufferSize)
            Hold(buffer);
        else
            _stream.Write(buffer);
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public override void WriteByte(byte value)
    {
        if (_unwritten > 0 && _unwritten < BufferSize)
            _bytes[_unwritten++] = value;
        else
            WriteFirstByte(value);
    }

    public override long Seek(long offset, SeekOrigin origin)
    {
        Stream stream = Seekable;
        SendUnwritten();
        if (_endOfUnread == 0)
            return stream.Seek(offset, origin);
        // What has been read ahead is kept if the new position lies within it.
        long end = stream.Position;
        long position = stream.Seek(origin == SeekOrigin.Current ? offset - UnreadCount : offset, origin);
        if (position >= end - _endOfUnread && position < end)
        {
            _nextUnread = _endOfUnread - (int)(end - position);
            stream.Seek(end, SeekOrigin.Begin);
        }
        else
            ForgetUnread();
        return position;
    }

    public override void SetLength(long value)
    {
        if (value < 0)
            throw Minics.Errors.Negative(nameof(value));
        _ = Seekable;
        _ = Writable;
        Flush();
        _stream.SetLength(value);
    }

    public override void Flush()
    {
        Stream stream = Open;
        SendUnwritten();
        if (stream.CanSeek)
            ReturnUnread();
        if (stream.CanWrite)
            stream.Flush();
    }

    protected override void Dispose(bool disposing)
    {
        if (!disposing || _stream == null)
            return;
        try
        {
            Flush();
        }
        finally
        {
            Detach().Dispose();
        }
    }

    internal void Empty()
    {
        _unwritten = 0;
        ForgetUnread();
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    internal override ReadOnlySpan<byte> ReadInPlace(int count)
    {
        int start = _nextUnread;
        if (count > _endOfUnread - start)
            return default;
        _nextUnread = start + count;
        return new ReadOnlySpan<byte>(_bytes, start, count);
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    internal override Span<byte> WriteInPlace(int count)
    {
        int start = _unwritten;
        if (start == 0 || count > BufferSize - start)
            return default;
        _unwritten = start + count;
        return new Span<byte>(_bytes, start, count);
    }

    /// <summary>A stream with no positions may be waiting for more, so what is at hand is given first.</summary>
    private bool IsEnough(int taken, int wanted) =>
        taken == 0 ? wanted == 0 && _stream != null : taken == wanted || !_stream.CanSeek;

    private int TakeUnread(Span<byte> destination)
    {
        int count = Math.Min(UnreadCount, destination.Length);
        if (count > 0)
            new Span<byte>(_bytes, _nextUnread, count).CopyTo(destination);
        _nextUnread += count;
        return count;
    }

    private bool ReadAhead()
    {
        SendUnwritten();
        ForgetUnread();
        _endOfUnread = Readable.Read(Bytes, 0, BufferSize);
        return _endOfUnread > 0;
    }

    private void ForgetUnread() => _nextUnread = _endOfUnread = 0;

    /// <summary>Moves the underlying stream back to where its reader has come.</summary>
    private void ReturnUnread()
    {
        if (UnreadCount > 0)
            _stream.Seek(-UnreadCount, SeekOrigin.Current);
        ForgetUnread();
    }

    private void StartWriting()
    {
        Stream stream = Writable;
        if (UnreadCount > 0 && !stream.CanSeek)
            throw new NotSupportedException(
                "Cannot write to a BufferedStream while the read buffer is not empty if the underlying stream is not "
                    + "seekable. Ensure that the stream underlying this BufferedStream can seek or avoid interleaving "
                    + "read and write operations on this BufferedStream.");
        ReturnUnread();
    }

    /// <summary>Keeps as many of the bytes as there is room for, and gives their number.</summary>
    private int Hold(ReadOnlySpan<byte> bytes)
    {
        int count = Math.Min(bytes.Length, BufferSize - _unwritten);
        bytes.Slice(0, count).CopyTo(new Span<byte>(Bytes, _unwritten, count));
        _unwritten += count;
        return count;
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    private int ReadFirstByte() => ReadAhead() ? _bytes[_nextUnread++] : -1;

    [MethodImpl(MethodImplOptions.NoInlining)]
    private void WriteFirstByte(byte value) => Write(new ReadOnlySpan<byte>(in value));

    private void SendUnwritten()
    {
        if (_unwritten > 0)
            _stream.Write(_bytes, 0, _unwritten);
        _unwritten = 0;
    }

    private Stream Detach()
    {
        Stream stream = _stream;
        _stream = null;
        Empty();
        return stream;
    }
}
