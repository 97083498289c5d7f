using System;
using System.IO;
using Microsoft.Win32.SafeHandles;

namespace Minics.IO;

/// <summary>
/// What lies under a FileStream's buffer. It keeps the position itself, so streams that share a handle do not move
/// each other. Its FileStream checks that each call is allowed.
/// </summary>
internal sealed class UnbufferedFile : Stream
{
    /// <summary>Where the file ended when it was opened for appending. What lies before cannot be reached.</summary>
    private readonly long _firstPosition;

    private long _position;

    public UnbufferedFile(SafeFileHandle handle, bool appends)
    {
        Handle = handle;
        long position = handle.Position();
        CanSeek = position >= 0;
        if (CanSeek && appends)
            position = _firstPosition = Length;
        _position = position;
    }

    public SafeFileHandle Handle { get; }

    public override bool CanRead => true;

    public override bool CanWrite => true;

    public override bool CanSeek { get; }

    public override long Length => Handle.Status().Length;

    public override long Position
    {
        get => _position;
        set => Seek(value, SeekOrigin.Begin);
    }

    /// <summary>For reading or writing a whole file, which needs neither a buffer nor checks.</summary>
    public static UnbufferedFile Open(string path, FileMode mode, FileAccess access) =>
        new(FileOpener.Open(Path.GetFullPath(path), mode, access, FileShare.Read), mode == FileMode.Append);

    public override int Read(byte[] buffer, int offset, int count) => Read(new Span<byte>(buffer, offset, count));

    public override int Read(Span<byte> buffer)
    {
        int count = Handle.Read(buffer, CanSeek ? _position : Files.NoOffset);
        _position += count;
        return count;
    }

    public override void Write(byte[] buffer, int offset, int count) =>
        Write(new ReadOnlySpan<byte>(buffer, offset, count));

    public override void Write(ReadOnlySpan<byte> buffer)
    {
        Handle.Write(buffer, CanSeek ? _position : Files.NoOffset);
        _position += buffer.Length;
    }

    public override long Seek(long offset, SeekOrigin origin)
    {
        long position = offset + (origin == SeekOrigin.Begin ? 0 : origin == SeekOrigin.End ? Length : _position);
        if (position < 0)
            throw SystemErrors.Failure(SystemErrors.Invalid, Handle.Path);
        if (position < _firstPosition)
            throw new IOException(
                "Unable seek backward to overwrite data that previously existed in a file opened in Append mode.");
        return _position = position;
    }

    public override void SetLength(long value)
    {
        if (value < _firstPosition)
            throw new IOException("Unable to truncate data that previously existed in a file opened in Append mode.");
        Handle.SetLength(value);
        _position = Math.Min(_position, value);
    }

    public override void Flush() { }

    protected override void Dispose(bool disposing) => Handle.Dispose();
}
