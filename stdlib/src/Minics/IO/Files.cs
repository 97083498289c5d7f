using System.Runtime.CompilerServices;

namespace Minics.IO;

/// <summary>Natives for open files. A negative result is one of <see cref="SystemErrors"/>.</summary>
internal static class Files
{
    // The flags of open(2).
    public const int ReadOnly = 0;
    public const int WriteOnly = 0x1;
    public const int ReadWrite = 0x2;
    public const int Create = 0x40;
    public const int Exclusive = 0x80;
    public const int FolderOnly = 0x10000;
    public const int CloseOnExecute = 0x80000;
    public const int Synchronous = 0x101000;

    // The kinds of lock of fcntl(2).
    public const int ReadLock = 0;
    public const int WriteLock = 1;
    public const int NoLock = 2;

    /// <summary>The offset of a read or a write in a file that has no positions.</summary>
    public const long NoOffset = -1;

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern long Open(string path, int flags, int permissions);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern void Close(int descriptor);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern long Read(int descriptor, ref byte bytes, int length, long offset);

    /// <summary>Writes all of the bytes, or fails.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern long Write(int descriptor, ref byte bytes, int length, long offset);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern long CopyContents(int source, int destination);

    /// <summary>The system's own position in the file, which reads and writes at an offset leave alone.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern long Position(int descriptor);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern long SetPosition(int descriptor, long position);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern long SetLength(int descriptor, long length);

    /// <summary>Sets room aside on the disk, without changing the file's length.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern long Reserve(int descriptor, long length);

    /// <summary>Tells the system whether the file will be read at random or in order.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern void Advise(int descriptor, bool isRandom);

    /// <summary>Waits until what has been written is on the disk.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern long Synchronize(int descriptor);

    /// <summary>Takes the advisory lock on a whole file. False if another handle's lock forbids it.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern bool TryLock(int descriptor, bool isExclusive, bool writes);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern long LockRange(int descriptor, long start, long length, int kind);

    /// <summary>The system's words for an error's number.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern string Describe(int error);
}
