using System;
using Minics;
using Minics.IO;

namespace Microsoft.Win32.SafeHandles;

public sealed class SafeFileHandle : SafeHandleZeroOrMinusOneIsInvalid
{
    private bool _isKnownToSeek;

    public SafeFileHandle() : this(-1, ownsHandle: true) { }

    public SafeFileHandle(IntPtr preexistingHandle, bool ownsHandle) : base(ownsHandle) => handle = preexistingHandle;

    internal SafeFileHandle(string fullPath, bool isAsync) : this()
    {
        Path = fullPath;
        IsAsync = isAsync;
    }

    public bool IsAsync { get; }

    public override bool IsInvalid => (ulong)handle > int.MaxValue;

    /// <summary>Null unless the library opened the file.</summary>
    internal string Path { get; }

    internal bool DeletesOnClose { get; set; }

    /// <summary>Only for a handle that no other thread can reach. Otherwise see <see cref="OpenFile"/>.</summary>
    internal int Descriptor => !IsClosed && !IsInvalid ? (int)handle : throw Unusable();

    internal bool CanSeek => _isKnownToSeek || (_isKnownToSeek = Position() >= 0);

    internal void Adopt(int descriptor) => handle = descriptor;

    internal long Position()
    {
        using var file = new OpenFile(this);
        return Files.Position(file.Descriptor);
    }

    internal void SetLength(long length)
    {
        using var file = new OpenFile(this);
        SystemErrors.Check(Files.SetLength(file.Descriptor, length), Path);
    }

    internal FileStatus Status()
    {
        using var file = new OpenFile(this);
        SystemErrors.Check(Entries.Status(null, file.Descriptor, followLink: true, out FileStatus status), Path);
        return status;
    }

    internal int Read(Span<byte> buffer, long offset)
    {
        using var file = new OpenFile(this);
        long count = Files.Read(file.Descriptor, ref buffer._reference, buffer.Length, offset);
        // Some devices have a position, and yet cannot be read at one.
        return count == SystemErrors.NotSeekable && offset != Files.NoOffset
            ? Read(buffer, Files.NoOffset)
            : (int)SystemErrors.Check(count, Path);
    }

    internal void Write(ReadOnlySpan<byte> buffer, long offset)
    {
        using var file = new OpenFile(this);
        long outcome = Files.Write(file.Descriptor, ref buffer._reference, buffer.Length, offset);
        if (outcome == SystemErrors.NotSeekable && offset != Files.NoOffset)
            Write(buffer, Files.NoOffset);
        else
            SystemErrors.Check(outcome, Path);
    }

    internal void FlushToDisk()
    {
        using var file = new OpenFile(this);
        long outcome = Files.Synchronize(file.Descriptor);
        // These say that the file is of a kind that has nothing to flush.
        if (outcome is not (SystemErrors.Invalid or SystemErrors.ReadOnlyFileSystem or SystemErrors.NotSupported))
            SystemErrors.Check(outcome, Path);
    }

    protected override bool ReleaseHandle()
    {
        if (DeletesOnClose)
            Entries.Delete(Path);
        Files.Close((int)handle);
        return true;
    }

    private Exception Unusable() =>
        IsClosed
            ? new ObjectDisposedException(GetType().FullName)
            : SystemErrors.Failure(SystemErrors.BadDescriptor, Path);
}
