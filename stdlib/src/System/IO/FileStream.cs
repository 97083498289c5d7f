using Minics;

namespace System.IO;

/// <summary>Reads ahead into a buffer, and writes through at once. Sharing modes are not enforced.</summary>
public class FileStream : Stream
{
    private const int BufferSize = 4096;
    private readonly FileAccess _access;
    private readonly string _path;
    private int _descriptor = -1;
    private byte[] _ahead;
    private int _start;
    private int _end;

    public FileStream(string path, FileMode mode)
        : this(path, mode, mode == FileMode.Append ? FileAccess.Write : FileAccess.ReadWrite) { }

    public FileStream(string path, FileMode mode, FileAccess access, FileShare share) : this(path, mode, access) { }

    public FileStream(string path, FileMode mode, FileAccess access, FileShare share, int bufferSize)
        : this(path, mode, access) { }

    public FileStream(string path, FileMode mode, FileAccess access, FileShare share, int bufferSize, bool useAsync)
        : this(path, mode, access) { }

    public FileStream(string path, FileMode mode, FileAccess access, FileShare share, int bufferSize, FileOptions options)
        : this(path, mode, access) { }

    public FileStream(string path, FileMode mode, FileAccess access)
    {
        ArgumentException.ThrowIfNullOrEmpty(path, nameof(path));
        _path = path;
        _access = access;
        _descriptor = (int)Files.Check(Files.Open(path, mode, access), path);
    }

    public virtual string Name => Path.GetFullPath(_path);

    public override bool CanRead => _descriptor >= 0 && (_access & FileAccess.Read) != 0;

    public override bool CanWrite => _descriptor >= 0 && (_access & FileAccess.Write) != 0;

    public override bool CanSeek => _descriptor >= 0 && Files.Seek(_descriptor, 0, SeekOrigin.Current) >= 0;

    public override long Length => Files.Check(Files.Length(Descriptor), _path);

    public override long Position
    {
        get => Files.Check(Files.Seek(Descriptor, 0, SeekOrigin.Current), _path) - (_end - _start);
        set => Seek(value, SeekOrigin.Begin);
    }

    ~FileStream() => Dispose(false);

    private int Descriptor =>
        _descriptor >= 0 ? _descriptor : throw new ObjectDisposedException(null, "Cannot access a closed file.");

    public override int Read(byte[] buffer, int offset, int count) => Read(Part(buffer, offset, count));

    public override int ReadByte()
    {
        byte value = 0;
        return Read(new Span<byte>(ref value, 1)) == 0 ? -1 : value;
    }

    public override int Read(Span<byte> buffer)
    {
        int buffered = TakeAhead(buffer);
        Span<byte> rest = buffer.Slice(buffered);
        if (rest.IsEmpty)
            return buffered;
        if (rest.Length >= BufferSize)
            return buffered + ReadDirectly(rest);
        _end = ReadDirectly(_ahead ?? (_ahead = new byte[BufferSize]));
        _start = 0;
        return buffered + TakeAhead(rest);
    }

    public override void Write(byte[] buffer, int offset, int count) => Write(Part(buffer, offset, count));

    public override void WriteByte(byte value) => Write(new ReadOnlySpan<byte>(ref value, 1));

    public override void Write(ReadOnlySpan<byte> buffer)
    {
        int descriptor = Descriptor;
        if (!CanWrite)
            throw new NotSupportedException("Stream does not support writing.");
        if (_start < _end)
            Seek(0, SeekOrigin.Current);
        Files.Check(Files.Write(descriptor, ref buffer._reference, buffer.Length), _path);
    }

    public override long Seek(long offset, SeekOrigin origin)
    {
        long position = Files.Check(
            Files.Seek(Descriptor, origin == SeekOrigin.Current ? offset - (_end - _start) : offset, origin), _path);
        _start = _end;
        return position;
    }

    public override void SetLength(long value)
    {
        Files.Check(Files.SetLength(Descriptor, value), _path);
        Position = Math.Min(Position, value);
    }

    public override void Flush() { }

    public virtual void Flush(bool flushToDisk) { }

    protected override void Dispose(bool disposing)
    {
        if (_descriptor >= 0)
            Files.Close(_descriptor);
        _descriptor = -1;
        _start = _end;
    }

    private int TakeAhead(Span<byte> buffer)
    {
        int count = Math.Min(buffer.Length, _end - _start);
        new Span<byte>(_ahead, _start, count).CopyTo(buffer);
        _start += count;
        return count;
    }

    private int ReadDirectly(Span<byte> buffer)
    {
        int descriptor = Descriptor;
        return CanRead
            ? (int)Files.Check(Files.Read(descriptor, ref buffer._reference, buffer.Length), _path)
            : throw new NotSupportedException("Stream does not support reading.");
    }
}
