using System;
using System.IO;

namespace Minics.IO;

/// <summary>
/// The system's error numbers, negated as the natives give them, and the exceptions that they become.
/// </summary>
internal static class SystemErrors
{
    public const long NotPermitted = -1;
    public const long Missing = -2;
    public const long BadDescriptor = -9;
    public const long WouldBlock = -11;
    public const long OutOfMemory = -12;
    public const long Denied = -13;
    public const long Exists = -17;
    public const long OtherDevice = -18;
    public const long NotFolder = -20;
    public const long IsFolder = -21;
    public const long Invalid = -22;
    public const long TooManyFilesInSystem = -23;
    public const long TooManyFiles = -24;
    public const long TooLarge = -27;
    public const long NoSpace = -28;
    public const long NotSeekable = -29;
    public const long ReadOnlyFileSystem = -30;
    public const long NameTooLong = -36;
    public const long NotImplemented = -38;
    public const long NotEmpty = -39;
    public const long NotSupported = -95;

    public static long Check(long result, string path) => result >= 0 ? result : throw Failure(result, path);

    /// <summary>For a path that should name a folder.</summary>
    public static long CheckFolder(long result, string path) => Check(result == Missing ? NotFolder : result, path);

    public static bool IsAbsence(long error) => error is Missing or NotFolder;

    public static bool IsRefusal(long error) => error is NotPermitted or Denied or BadDescriptor;

    /// <summary>The path may be null.</summary>
    public static Exception Failure(long error, string path)
    {
        string quoted = path == null ? "" : " '" + path + "'";
        return error switch
        {
            Missing when path == null => new FileNotFoundException(),
            Missing when HasParent(path) => FileNotFound(path),
            Missing or NotFolder => new DirectoryNotFoundException("Could not find a part of the path" + quoted + "."),
            NotPermitted or Denied or BadDescriptor =>
                new UnauthorizedAccessException("Access to the path" + quoted + " is denied.", Plain(error, null)),
            NameTooLong when path == null => new PathTooLongException(),
            NameTooLong => new PathTooLongException(
                "The path" + quoted + " is too long, or a component of the specified path is too long."),
            WouldBlock => new IOException(
                "The process cannot access the file" + quoted + " because it is being used by another process.",
                (int)-error),
            Exists when path != null => new IOException("The file" + quoted + " already exists.", (int)-error),
            TooLarge =>
                new ArgumentOutOfRangeException("value", "Specified file length was too large for the file system."),
            OutOfMemory => new OutOfMemoryException(),
            _ => Plain(error, path)
        };
    }

    public static Exception FileNotFound(string path) =>
        new FileNotFoundException("Could not find file '" + path + "'.", path);

    public static bool HasParent(string path) =>
        Directory.Exists(Path.GetDirectoryName(Path.TrimEndingDirectorySeparator(path)) ?? "/");

    private static IOException Plain(long error, string path) =>
        new IOException(Files.Describe((int)-error) + (path == null ? "" : " : '" + path + "'"), (int)-error);
}
