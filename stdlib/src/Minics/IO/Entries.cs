using System.Runtime.CompilerServices;

namespace Minics.IO;

/// <summary>
/// Natives for the names in folders. A negative result or outcome is one of <see cref="SystemErrors"/>. One that takes
/// both a path and a descriptor uses the descriptor when the path is null.
/// </summary>
internal static class Entries
{
    public const int NoDescriptor = -1;

    /// <summary>In place of a time: leave it as it is.</summary>
    public const long Unchanged = long.MinValue;

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern long Status(string path, int descriptor, bool followLink, out FileStatus result);

    /// <summary>
    /// Where this user's three bits are in a mode: 6 for the owner, 3 for the group and 0 for others.
    /// </summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern int PermissionShift(uint owner, uint group);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern long SetPermissions(string path, int descriptor, int permissions);

    /// <summary>The times are in ticks since 1970. A link is not followed.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern long SetTimes(string path, int descriptor, long accessed, long written);

    /// <summary>Whether this user may write to something, or else read it.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern bool Allows(string path, bool writing);

    /// <summary>A file system's bytes in all (0), free (1) or free for this user (2).</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern long Space(string path, int kind);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern long Delete(string path);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern long Rename(string from, string to, bool overwrite);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern long CreateHardLink(string target, string path);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern long CreateLink(string target, string path);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern string LinkTarget(string path, out long outcome);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern long CreateFolder(string path, int permissions);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern long DeleteFolder(string path);

    /// <summary>
    /// The next entries of an open folder, or none at its end. Each is a letter, a name and a slash. The letter is `d`
    /// for a folder, `?` for a link or where the file system does not say, and `f` for anything else.
    /// </summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern string List(int folder, int bufferSize, out long outcome);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern string CurrentFolder(out long outcome);

    /// <summary>
    /// The path from the root, without `.`, `..` or doubled separators. Null if the path is null or empty or holds a
    /// NUL, or if it needs the current folder and that has gone.
    /// </summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern string FullPath(string path);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern long SetCurrentFolder(string path);
}
