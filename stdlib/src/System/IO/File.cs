using Microsoft.Win32.SafeHandles;
using Minics.IO;

namespace System.IO;

/// <summary>Opening files.</summary>
public static partial class File
{
    public static bool Exists(string path) =>
        Entries.FullPath(path) is string fullPath && fullPath[^1] != '/' && FileStatus.IsFile(fullPath);

    public static FileStream Open(string path, FileMode mode) =>
        Open(path, mode, mode == FileMode.Append ? FileAccess.Write : FileAccess.ReadWrite);

    public static FileStream Open(string path, FileMode mode, FileAccess access) =>
        Open(path, mode, access, FileShare.None);

    public static FileStream Open(string path, FileMode mode, FileAccess access, FileShare share) =>
        new FileStream(path, mode, access, share);

    public static FileStream Open(string path, FileStreamOptions options) => new FileStream(path, options);

    public static FileStream OpenRead(string path) => Open(path, FileMode.Open, FileAccess.Read, FileShare.Read);

    public static FileStream OpenWrite(string path) => Open(path, FileMode.OpenOrCreate, FileAccess.Write);

    public static FileStream Create(string path) => Create(path, FileStream.UsualBufferSize);

    public static FileStream Create(string path, int bufferSize) => Create(path, bufferSize, FileOptions.None);

    public static FileStream Create(string path, int bufferSize, FileOptions options) =>
        new FileStream(path, FileMode.Create, FileAccess.ReadWrite, FileShare.None, bufferSize, options);

    public static StreamReader OpenText(string path) => new StreamReader(path);

    public static StreamWriter CreateText(string path) => new StreamWriter(path);

    public static StreamWriter AppendText(string path) => new StreamWriter(path, append: true);

    public static SafeFileHandle OpenHandle(
        string path,
        FileMode mode = FileMode.Open,
        FileAccess access = FileAccess.Read,
        FileShare share = FileShare.Read,
        FileOptions options = FileOptions.None,
        long preallocationSize = 0)
    {
        FileOpener.CheckArguments(path, mode, access, share, 0, options, preallocationSize);
        return FileOpener.Open(Path.GetFullPath(path), mode, access, share, options, preallocationSize);
    }
}
