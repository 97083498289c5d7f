using Microsoft.Win32.SafeHandles;
using Minics;
using Minics.IO;

namespace System.IO;

/// <summary>Checks each call, and passes it to a buffer over an <see cref="UnbufferedFile"/>.</summary>
public partial class FileStream : Stream
{
    internal const int UsualBufferSize = 4096;

    private readonly UnbufferedFile _file;
    private readonly BufferedStream _buffer;
    private readonly FileAccess _access;

    public FileStream(string path, FileMode mode)
        : this(path, mode, mode == FileMode.Append ? FileAccess.Write : FileAccess.ReadWrite) { }

    public FileStream(string path, FileMode mode, FileAccess access) : this(path, mode, access, FileShare.Read) { }

    public FileStream(string path, FileMode mode, FileAccess access, FileShare share)
        : this(path, mode, access, share, UsualBufferSize, FileOptions.None) { }

    public FileStream(string path, FileMode mode, FileAccess access, FileShare share, int bufferSize)
        : this(path, mode, access, share, bufferSize, FileOptions.None) { }

    public FileStream(string path, FileMode mode, FileAccess access, FileShare share, int bufferSize, bool useAsync)
        : this(path, mode, access, share, bufferSize, useAsync ? FileOptions.Asynchronous : FileOptions.None) { }

    public FileStream(
        string path, FileMode mode, FileAccess access, FileShare share, int bufferSize, FileOptions options)
        : this(Open(path, mode, access, share, bufferSize, options), access, bufferSize) { }

    public FileStream(string path, FileStreamOptions options)
        : this(Open(path, options), options.Access, options.BufferSize) { }

    public FileStream(SafeFileHandle handle, FileAccess access) : this(handle, access, UsualBufferSize) { }

    public FileStream(SafeFileHandle handle, FileAccess access, int bufferSize)
        : this(Adopt(handle, access, bufferSize, handle?.IsAsync ?? false), access, bufferSize) { }

    public FileStream(SafeFileHandle handle, FileAccess access, int bufferSize, bool isAsync)
        : this(Adopt(handle, access, bufferSize, isAsync), access, bufferSize) { }

    private FileStream(UnbufferedFile file, FileAccess access, int bufferSize)
    {
        _file = file;
        _access = access;
        // A buffer of one byte holds nothing back.
        _buffer = new BufferedStream(file, bufferSize == 0 ? 1 : bufferSize);
    }

    ~FileStream() => Dispose(false);

    public virtual string Name => _file.Handle.Path ?? "[Unknown]";

    public virtual bool IsAsync => _file.Handle.IsAsync;

    public virtual SafeFileHandle SafeFileHandle
    {
        get
        {
            if (!IsClosed)
                _buffer.Flush();
            if (!IsClosed && _file.CanSeek)
            {
                using var file = new OpenFile(_file.Handle);
                SystemErrors.Check(Files.SetPosition(file.Descriptor, _file.Position), _file.Handle.Path);
            }
            return _file.Handle;
        }
    }

    public override bool CanRead => Allows(FileAccess.Read);

    public override bool CanWrite => Allows(FileAccess.Write);

    public override bool CanSeek => !IsClosed && _file.CanSeek;

    public override long Length
    {
        get
        {
            int unwritten = Seekable.UnwrittenCount;
            return unwritten == 0 ? _file.Length : Math.Max(_file.Length, _file.Position + unwritten);
        }
    }

    public override long Position
    {
        get => Seekable.Position;
        set
        {
            if (value < 0)
                throw Errors.Negative(nameof(value));
            Seekable.Seek(value, SeekOrigin.Begin);
        }
    }

    private bool IsClosed => _file.Handle.IsClosed;

    /// <summary>
    /// A derived class may override only the methods that take arrays, so the others must call those.
    /// </summary>
    private bool IsDerived => Intrinsics.TypeOf(this) != Intrinsics.HandleOf<FileStream>();

    private FileStream Opened => IsClosed ? throw StreamErrors.ClosedFile() : this;

    private BufferedStream Readable => Allows(FileAccess.Read) ? _buffer : throw ClosedOr(StreamErrors.Unreadable());

    private BufferedStream Writable => Allows(FileAccess.Write) ? _buffer : throw ClosedOr(StreamErrors.Unwritable());

    private BufferedStream Seekable => Opened._file.CanSeek ? _buffer : throw StreamErrors.Unseekable();

    public override int Read(byte[] buffer, int offset, int count)
    {
        ValidateBufferArguments(buffer, offset, count);
        return Opened.Readable.Read(new Span<byte>(buffer, offset, count));
    }

    public override int Read(Span<byte> buffer) => IsDerived ? base.Read(buffer) : Readable.Read(buffer);

    public override int ReadByte() => _buffer.ReadInPlace(1) is [var next] ? next : Readable.ReadByte();

    public override void Write(byte[] buffer, int offset, int count)
    {
        ValidateBufferArguments(buffer, offset, count);
        Opened.Writable.Write(new ReadOnlySpan<byte>(buffer, offset, count));
    }

    public override void Write(ReadOnlySpan<byte> buffer)
    {
        if (IsDerived)
            base.Write(buffer);
        else
            Writable.Write(buffer);
    }

    public override void WriteByte(byte value)
    {
        if (_buffer.WriteInPlace(1) is { IsEmpty: false } room)
            room[0] = value;
        else
            Writable.WriteByte(value);
    }

    public override long Seek(long offset, SeekOrigin origin) =>
        origin is >= SeekOrigin.Begin and <= SeekOrigin.End
            ? Seekable.Seek(offset, origin)
            : throw StreamErrors.BadOrigin(nameof(origin));

    public override void SetLength(long value)
    {
        if (value < 0)
            throw Errors.Negative(nameof(value));
        _ = Seekable;
        Writable.SetLength(value);
    }

    public override void Flush() => Flush(flushToDisk: false);

    public virtual void Flush(bool flushToDisk)
    {
        Opened._buffer.Flush();
        if (flushToDisk && CanWrite)
            _file.Handle.FlushToDisk();
    }

    public virtual void Lock(long position, long length) =>
        LockRange(position, length, CanWrite ? Files.WriteLock : Files.ReadLock);

    public virtual void Unlock(long position, long length) => LockRange(position, length, Files.NoLock);

    protected override void Dispose(bool disposing)
    {
        // The finaliser also runs for a stream whose constructor threw.
        if (_file == null)
            return;
        try
        {
            if (!IsClosed)
                _buffer.Flush();
        }
        catch (Exception failure) when (!disposing && failure is IOException or UnauthorizedAccessException)
        {
            // There is nobody to tell.
        }
        finally
        {
            // A handle that is lost too has a finaliser of its own, and one that is not may still be in use.
            if (disposing)
            {
                _buffer.Empty();
                _file.Handle.Dispose();
            }
        }
    }

    internal override ReadOnlySpan<byte> ReadInPlace(int count) =>
        IsDerived || IsClosed ? default : _buffer.ReadInPlace(count);

    internal override Span<byte> WriteInPlace(int count) =>
        IsDerived || IsClosed ? default : _buffer.WriteInPlace(count);

    private static UnbufferedFile Open(
        string path, FileMode mode, FileAccess access, FileShare share, int bufferSize, FileOptions options)
    {
        FileOpener.CheckArguments(path, mode, access, share, bufferSize, options, 0);
        SafeFileHandle handle = FileOpener.Open(Path.GetFullPath(path), mode, access, share, options);
        return new UnbufferedFile(handle, mode == FileMode.Append);
    }

    private static UnbufferedFile Open(string path, FileStreamOptions options)
    {
        ArgumentException.ThrowIfNullOrEmpty(path);
        ArgumentNullException.ThrowIfNull(options);
        FileMode mode = options.Mode;
        FileAccess access = options.Access;
        if (FileOpener.Conflict(mode, access) is string conflict)
            throw new ArgumentException(conflict, nameof(options));
        FileOpener.CheckArguments(
            path, mode, access, options.Share, options.BufferSize, options.Options, options.PreallocationSize);
        if (options.UnixCreateMode.HasValue && mode is FileMode.Open or FileMode.Truncate)
            throw new ArgumentException(
                "UnixCreateMode can be requested only for modes that can create new files.", nameof(options));
        int permissions = (int?)options.UnixCreateMode ?? FileOpener.UsualPermissions;
        string fullPath = Path.GetFullPath(path);
        SafeFileHandle handle = FileOpener.Open(
            fullPath, mode, access, options.Share, options.Options, options.PreallocationSize, permissions);
        return new UnbufferedFile(handle, mode == FileMode.Append);
    }

    private static UnbufferedFile Adopt(SafeFileHandle handle, FileAccess access, int bufferSize, bool isAsync)
    {
        if (handle.IsInvalid)
            throw new ArgumentException("Invalid handle.", nameof(handle));
        if (!FileOpener.IsKnown(access))
            throw StreamErrors.BadEnum(nameof(access));
        if (handle.IsClosed)
            throw StreamErrors.ClosedFile();
        if (bufferSize < 0)
            throw Errors.Negative(nameof(bufferSize));
        if (isAsync != handle.IsAsync)
            throw OtherKind(isAsync);
        return new UnbufferedFile(handle, appends: false);
    }

    private static Exception OtherKind(bool isAsync) => new ArgumentException(
        "Handle does not support " + (isAsync ? "asynchronous" : "synchronous") + " operations. The parameters to the "
            + "FileStream constructor may need to be changed to indicate that the handle was opened "
            + (isAsync ? "synchronously (that is, it was not" : "asynchronously (that is, it was")
            + " opened for overlapped I/O).",
        "handle");

    private bool Allows(FileAccess access) => (_access & access) != 0 && !IsClosed;

    private Exception ClosedOr(Exception refusal) => IsClosed ? StreamErrors.Closed() : refusal;

    private void LockRange(long position, long length, int kind)
    {
        if (position < 0)
            throw Errors.Negative(nameof(position));
        if (length < 0)
            throw Errors.Negative(nameof(length));
        using var file = new OpenFile(Opened._file.Handle);
        SystemErrors.Check(Files.LockRange(file.Descriptor, position, length, kind), _file.Handle.Path);
    }
}
