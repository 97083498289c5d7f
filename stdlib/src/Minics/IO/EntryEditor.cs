using System;
using System.IO;
using Microsoft.Win32.SafeHandles;

namespace Minics.IO;

/// <summary>Changes the times and permissions of a file or a folder, which a path or a handle names.</summary>
internal readonly struct EntryEditor
{
    private const int AllPermissions = 0xFFF;
    private const int WriteBits = 0b010_010_010;
    private const FileAttributes KnownAttributes = (FileAttributes)0x2FFF7;

    private readonly string _path;
    private readonly SafeFileHandle _handle;

    public EntryEditor(string fullPath) => _path = fullPath;

    public EntryEditor(SafeFileHandle handle) => _handle = handle ?? throw new NullReferenceException();

    /// <summary>A time of no kind is taken to be in UTC.</summary>
    public static DateTime AsUtc(DateTime time) =>
        time.Kind == DateTimeKind.Unspecified ? DateTime.SpecifyKind(time, DateTimeKind.Utc) : time;

    public static int CheckedPermissions(UnixFileMode mode, string name) =>
        ((int)mode & ~AllPermissions) == 0
            ? (int)mode
            : throw new ArgumentException("Invalid UnixFileMode value.", name);

    public void SetAccessed(DateTime time) => SetTimes(UnixTicks(time), Entries.Unchanged);

    /// <summary>Linux cannot set a time of creation, so .NET sets this one in its place.</summary>
    public void SetWritten(DateTime time) => SetTimes(Entries.Unchanged, UnixTicks(time));

    public void SetPermissions(UnixFileMode mode)
    {
        int permissions = CheckedPermissions(mode, nameof(UnixFileMode));
        using var file = new OpenFile(_handle);
        Check(Entries.SetPermissions(_path, file.Descriptor, permissions));
    }

    /// <summary>Only ReadOnly can be changed on Linux.</summary>
    public void SetAttributes(FileAttributes attributes)
    {
        if ((attributes & ~KnownAttributes) != 0)
            throw new ArgumentException("Invalid File or Directory attributes value.", "Attributes");
        string trimmed = Path.TrimEndingDirectorySeparator(_path);
        using var file = new OpenFile(_handle);
        Check(Entries.Status(trimmed, file.Descriptor, followLink: true, out FileStatus status));
        int permissions = status.Permissions;
        if ((attributes & FileAttributes.ReadOnly) != 0)
            permissions &= ~WriteBits;
        else if ((permissions & (int)UnixFileMode.UserRead) != 0)
            permissions |= (int)UnixFileMode.UserWrite;
        if (permissions != status.Permissions)
            SetPermissions((UnixFileMode)permissions);
    }

    private static long UnixTicks(DateTime time) => time.ToUniversalTime().Ticks - DateTime.UnixEpoch.Ticks;

    private void SetTimes(long accessed, long written)
    {
        using var file = new OpenFile(_handle);
        Check(Entries.SetTimes(_path, file.Descriptor, accessed, written));
    }

    private void Check(long outcome) => SystemErrors.Check(outcome, _path ?? _handle.Path);
}
