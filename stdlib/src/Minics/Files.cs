using System;
using System.IO;
using System.Runtime.CompilerServices;

namespace Minics;

/// <summary>Natives for files and folders. A negative result is an error number, negated.</summary>
internal static class Files
{
    public const long Missing = -2;
    private const long Forbidden = -1;
    private const long Denied = -13;
    private const long Exists = -17;
    private const long NotDirectory = -20;
    private const long Directory = -21;
    private const long NameTooLong = -36;

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern long Open(string path, FileMode mode, FileAccess access);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern void Close(int descriptor);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern long Read(int descriptor, ref byte bytes, int length);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern long Write(int descriptor, ref byte bytes, int length);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern long Seek(int descriptor, long offset, SeekOrigin origin);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern long Length(int descriptor);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern long SetLength(int descriptor, long length);

    /// <summary>One for a folder and zero for a file.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern long IsDirectory(string path);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern long Size(string path);

    /// <summary>Ticks since 1970 at creation (0), the last access (1) or the last write (2).</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern long Ticks(string path, int happening);

    /// <summary>The FileAttributes that do not follow from the name.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern long Attributes(string path);

    /// <summary>A file system's bytes in all (0), free (1) or free for this user (2).</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern long Space(string path, int kind);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern long Delete(string path);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern long Move(string from, string to);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern long CreateDirectory(string path);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern long DeleteDirectory(string path, bool recursive);

    /// <summary>The names in a folder, each followed by a slash.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern string List(string path, out long outcome);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern string CurrentDirectory();

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern long SetCurrentDirectory(string path);

    [MethodImpl(MethodImplOptions.InternalCall)]
    private static extern string Describe(int error);

    public static long Check(long result, string path) => result >= 0 ? result : throw Failure(result, Path.GetFullPath(path));

    public static long CheckFolder(long result, string path) => Check(result == Missing ? NotDirectory : result, path);

    public static Exception AlreadyExists(string path) => Failure(Exists, Path.GetFullPath(path));

    private static Exception Failure(long error, string path)
    {
        if (error == Missing && IsDirectory(Path.GetDirectoryName(path)) == 1)
            return new FileNotFoundException("Could not find file '" + path + "'.", path);
        if (error == Missing || error == NotDirectory)
            return new DirectoryNotFoundException("Could not find a part of the path '" + path + "'.");
        if (error == Forbidden || error == Denied || error == Directory)
            return new UnauthorizedAccessException("Access to the path '" + path + "' is denied.");
        if (error == NameTooLong)
            return new PathTooLongException(
                "The path '" + path + "' is too long, or a component of the specified path is too long.");
        return new IOException(
            error == Exists ? "The file '" + path + "' already exists." : Describe((int)-error) + " : '" + path + "'");
    }
}
