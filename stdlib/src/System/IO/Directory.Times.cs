using Minics.IO;

namespace System.IO;

public static partial class Directory
{
    public static DateTime GetCreationTime(string path) => File.GetCreationTime(path);

    public static DateTime GetCreationTimeUtc(string path) => File.GetCreationTimeUtc(path);

    public static void SetCreationTime(string path, DateTime creationTime) => Editor(path).SetWritten(creationTime);

    public static void SetCreationTimeUtc(string path, DateTime creationTimeUtc) =>
        SetCreationTime(path, EntryEditor.AsUtc(creationTimeUtc));

    public static DateTime GetLastAccessTime(string path) => File.GetLastAccessTime(path);

    public static DateTime GetLastAccessTimeUtc(string path) => File.GetLastAccessTimeUtc(path);

    public static void SetLastAccessTime(string path, DateTime lastAccessTime) =>
        Editor(path).SetAccessed(lastAccessTime);

    public static void SetLastAccessTimeUtc(string path, DateTime lastAccessTimeUtc) =>
        SetLastAccessTime(path, EntryEditor.AsUtc(lastAccessTimeUtc));

    public static DateTime GetLastWriteTime(string path) => File.GetLastWriteTime(path);

    public static DateTime GetLastWriteTimeUtc(string path) => File.GetLastWriteTimeUtc(path);

    public static void SetLastWriteTime(string path, DateTime lastWriteTime) => Editor(path).SetWritten(lastWriteTime);

    public static void SetLastWriteTimeUtc(string path, DateTime lastWriteTimeUtc) =>
        SetLastWriteTime(path, EntryEditor.AsUtc(lastWriteTimeUtc));

    private static EntryEditor Editor(string path) => new EntryEditor(Path.GetFullPath(path));
}
