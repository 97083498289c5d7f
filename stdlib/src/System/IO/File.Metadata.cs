using Microsoft.Win32.SafeHandles;
using Minics.IO;

namespace System.IO;

/// <summary>Times, attributes and permissions.</summary>
public static partial class File
{
    public static DateTime GetCreationTime(string path) => GetCreationTimeUtc(path).ToLocalTime();

    public static DateTime GetCreationTimeUtc(string path) => Snapshot(path).Created;

    public static void SetCreationTime(string path, DateTime creationTime) => Editor(path).SetWritten(creationTime);

    public static void SetCreationTimeUtc(string path, DateTime creationTimeUtc) =>
        SetCreationTime(path, EntryEditor.AsUtc(creationTimeUtc));

    public static DateTime GetCreationTime(SafeFileHandle fileHandle) => GetCreationTimeUtc(fileHandle).ToLocalTime();

    public static DateTime GetCreationTimeUtc(SafeFileHandle fileHandle) => Snapshot(fileHandle).Created;

    public static void SetCreationTime(SafeFileHandle fileHandle, DateTime creationTime) =>
        Editor(fileHandle).SetWritten(creationTime);

    public static void SetCreationTimeUtc(SafeFileHandle fileHandle, DateTime creationTimeUtc) =>
        SetCreationTime(fileHandle, EntryEditor.AsUtc(creationTimeUtc));

    public static DateTime GetLastAccessTime(string path) => GetLastAccessTimeUtc(path).ToLocalTime();

    public static DateTime GetLastAccessTimeUtc(string path) => Snapshot(path).Accessed;

    public static void SetLastAccessTime(string path, DateTime lastAccessTime) =>
        Editor(path).SetAccessed(lastAccessTime);

    public static void SetLastAccessTimeUtc(string path, DateTime lastAccessTimeUtc) =>
        SetLastAccessTime(path, EntryEditor.AsUtc(lastAccessTimeUtc));

    public static DateTime GetLastAccessTime(SafeFileHandle fileHandle) =>
        GetLastAccessTimeUtc(fileHandle).ToLocalTime();

    public static DateTime GetLastAccessTimeUtc(SafeFileHandle fileHandle) => Snapshot(fileHandle).Accessed;

    public static void SetLastAccessTime(SafeFileHandle fileHandle, DateTime lastAccessTime) =>
        Editor(fileHandle).SetAccessed(lastAccessTime);

    public static void SetLastAccessTimeUtc(SafeFileHandle fileHandle, DateTime lastAccessTimeUtc) =>
        SetLastAccessTime(fileHandle, EntryEditor.AsUtc(lastAccessTimeUtc));

    public static DateTime GetLastWriteTime(string path) => GetLastWriteTimeUtc(path).ToLocalTime();

    public static DateTime GetLastWriteTimeUtc(string path) => Snapshot(path).Written;

    public static void SetLastWriteTime(string path, DateTime lastWriteTime) => Editor(path).SetWritten(lastWriteTime);

    public static void SetLastWriteTimeUtc(string path, DateTime lastWriteTimeUtc) =>
        SetLastWriteTime(path, EntryEditor.AsUtc(lastWriteTimeUtc));

    public static DateTime GetLastWriteTime(SafeFileHandle fileHandle) => GetLastWriteTimeUtc(fileHandle).ToLocalTime();

    public static DateTime GetLastWriteTimeUtc(SafeFileHandle fileHandle) => Snapshot(fileHandle).Written;

    public static void SetLastWriteTime(SafeFileHandle fileHandle, DateTime lastWriteTime) =>
        Editor(fileHandle).SetWritten(lastWriteTime);

    public static void SetLastWriteTimeUtc(SafeFileHandle fileHandle, DateTime lastWriteTimeUtc) =>
        SetLastWriteTime(fileHandle, EntryEditor.AsUtc(lastWriteTimeUtc));

    public static FileAttributes GetAttributes(string path) => Present(path).Attributes;

    public static void SetAttributes(string path, FileAttributes fileAttributes) =>
        Editor(path).SetAttributes(fileAttributes);

    public static UnixFileMode GetUnixFileMode(string path) =>
        Snapshot(path).Permissions is >= 0 and var permissions ? permissions : throw Missing(path);

    public static void SetUnixFileMode(string path, UnixFileMode mode) => Editor(path).SetPermissions(mode);

    public static FileAttributes GetAttributes(SafeFileHandle fileHandle) => Snapshot(fileHandle).Attributes;

    public static void SetAttributes(SafeFileHandle fileHandle, FileAttributes fileAttributes) =>
        Editor(fileHandle).SetAttributes(fileAttributes);

    public static UnixFileMode GetUnixFileMode(SafeFileHandle fileHandle) => new EntrySnapshot(fileHandle).Permissions;

    public static void SetUnixFileMode(SafeFileHandle fileHandle, UnixFileMode mode) =>
        new EntryEditor(fileHandle).SetPermissions(mode);

    private static EntrySnapshot Snapshot(string path) => new EntrySnapshot(Path.GetFullPath(path));

    private static EntrySnapshot Snapshot(SafeFileHandle fileHandle) =>
        new EntrySnapshot(fileHandle ?? throw new ArgumentNullException(nameof(fileHandle)));

    private static EntrySnapshot Present(string path)
    {
        EntrySnapshot entry = Snapshot(path);
        return entry.IsMissing() ? throw Missing(path) : entry;
    }

    private static Exception Missing(string path) => SystemErrors.Failure(SystemErrors.Missing, Path.GetFullPath(path));

    private static EntryEditor Editor(string path) => new EntryEditor(Path.GetFullPath(path));

    private static EntryEditor Editor(SafeFileHandle fileHandle) =>
        new EntryEditor(fileHandle ?? throw new ArgumentNullException(nameof(fileHandle)));
}
