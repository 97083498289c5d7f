using System;
using System.IO;
using Microsoft.Win32.SafeHandles;

namespace Minics.IO;

/// <summary>
/// Opens files as FileMode, FileAccess, FileShare and FileOptions ask. Sharing is an advisory lock on the whole file:
/// exclusive for FileShare.None, and otherwise shared. A file is emptied only once the lock is held.
/// </summary>
internal static class FileOpener
{
    /// <summary>Reading and writing for all, less the process's umask.</summary>
    public const int UsualPermissions = 0b110_110_110;

    private const FileOptions KnownOptions = FileOptions.WriteThrough | FileOptions.Asynchronous
        | FileOptions.RandomAccess | FileOptions.DeleteOnClose | FileOptions.SequentialScan | FileOptions.Encrypted
        | NoBuffering | BackupOrRestore;

    // .NET accepts these two flags of Windows, which have no names and mean nothing elsewhere.
    private const FileOptions NoBuffering = (FileOptions)0x20000000;
    private const FileOptions BackupOrRestore = (FileOptions)0x02000000;

    public static bool IsKnown(FileMode mode) => mode is >= FileMode.CreateNew and <= FileMode.Append;

    public static bool IsKnown(FileAccess access) => access is >= FileAccess.Read and <= FileAccess.ReadWrite;

    public static bool IsKnown(FileShare share) =>
        (share & ~(FileShare.ReadWrite | FileShare.Delete | FileShare.Inheritable)) == 0;

    public static bool IsKnown(FileOptions options) => (options & ~KnownOptions) == 0;

    /// <summary>Why the two do not go together, or null.</summary>
    public static string Conflict(FileMode mode, FileAccess access)
    {
        if (access == FileAccess.Read && mode is not (FileMode.Open or FileMode.OpenOrCreate))
            return "Combining FileMode: " + mode + " with FileAccess: " + access + " is invalid.";
        if (access != FileAccess.Write && mode == FileMode.Append)
            return "Append access can be requested only in write-only mode.";
        return null;
    }

    public static void CheckArguments(
        string path,
        FileMode mode,
        FileAccess access,
        FileShare share,
        int bufferSize,
        FileOptions options,
        long preallocationSize)
    {
        ArgumentException.ThrowIfNullOrEmpty(path);
        if (!IsKnown(mode))
            throw StreamErrors.BadEnum(nameof(mode));
        if (!IsKnown(access))
            throw StreamErrors.BadEnum(nameof(access));
        if (!IsKnown(share))
            throw StreamErrors.BadEnum(nameof(share));
        if (!IsKnown(options))
            throw StreamErrors.BadEnum(nameof(options));
        if (bufferSize < 0 || preallocationSize < 0)
            throw Errors.Negative(bufferSize < 0 ? nameof(bufferSize) : nameof(preallocationSize));
        if (Conflict(mode, access) is string conflict)
            throw new ArgumentException(conflict, nameof(access));
        if (preallocationSize > 0)
            CheckPreallocation(mode, access);
    }

    /// <summary>The arguments have been checked.</summary>
    public static SafeFileHandle Open(
        string fullPath,
        FileMode mode,
        FileAccess access,
        FileShare share,
        FileOptions options = FileOptions.None,
        long preallocationSize = 0,
        int permissions = UsualPermissions)
    {
        // Making the handle runs the finalisers that are due, which may release this very file.
        var handle = new SafeFileHandle(fullPath, (options & FileOptions.Asynchronous) != 0);
        long opened = Open(handle, Flags(mode, access, share, options), permissions);
        if (opened < 0)
            throw SystemErrors.Failure(opened == SystemErrors.IsFolder ? SystemErrors.Denied : opened, fullPath);
        try
        {
            Prepare(handle, mode, access, share, options);
            if (preallocationSize > 0)
                Preallocate(handle, preallocationSize);
            return handle;
        }
        catch
        {
            handle.Dispose();
            throw;
        }
    }

    /// <summary>
    /// Gives a handle its descriptor. If there are none left, those of lost handles are first reclaimed.
    /// </summary>
    public static long Open(SafeFileHandle handle, int flags, int permissions)
    {
        long descriptor = Files.Open(handle.Path, flags, permissions);
        if (descriptor is SystemErrors.TooManyFiles or SystemErrors.TooManyFilesInSystem)
        {
            GC.Collect();
            GC.WaitForPendingFinalizers();
            descriptor = Files.Open(handle.Path, flags, permissions);
        }
        if (descriptor >= 0)
            handle.Adopt((int)descriptor);
        return descriptor;
    }

    private static int Flags(FileMode mode, FileAccess access, FileShare share, FileOptions options)
    {
        int flags = access switch
        {
            FileAccess.Read => Files.ReadOnly,
            FileAccess.Write => Files.WriteOnly,
            _ => Files.ReadWrite
        };
        if (mode is not (FileMode.Open or FileMode.Truncate))
            flags |= Files.Create;
        if (mode == FileMode.CreateNew)
            flags |= Files.Exclusive;
        if ((share & FileShare.Inheritable) == 0)
            flags |= Files.CloseOnExecute;
        if ((options & FileOptions.WriteThrough) != 0)
            flags |= Files.Synchronous;
        return flags;
    }

    private static void Prepare(
        SafeFileHandle handle, FileMode mode, FileAccess access, FileShare share, FileOptions options)
    {
        int descriptor = handle.Descriptor;
        FileStatus status = handle.Status();
        if (status.IsFolder)
            throw SystemErrors.Failure(SystemErrors.Denied, handle.Path);
        if (!Files.TryLock(descriptor, share == FileShare.None, access != FileAccess.Read))
            throw SystemErrors.Failure(SystemErrors.WouldBlock, handle.Path);
        handle.DeletesOnClose = (options & FileOptions.DeleteOnClose) != 0;
        if ((options & (FileOptions.RandomAccess | FileOptions.SequentialScan)) != 0)
            Files.Advise(descriptor, (options & FileOptions.RandomAccess) != 0);
        // A device or a pipe has no length to set.
        if (mode is FileMode.Create or FileMode.Truncate)
        {
            long outcome = Files.SetLength(descriptor, 0);
            if (outcome != SystemErrors.Invalid)
                SystemErrors.Check(outcome, handle.Path);
        }
    }

    private static void Preallocate(SafeFileHandle handle, long size)
    {
        long outcome = Files.Reserve(handle.Descriptor, size);
        if (outcome is not (SystemErrors.NoSpace or SystemErrors.TooLarge))
            return;
        handle.DeletesOnClose = true;
        string cause = outcome == SystemErrors.NoSpace ? "the disk was full" : "the file was too large";
        throw new IOException(
            "Failed to create '" + handle.Path + "' with allocation size '" + size + "' because " + cause + ".");
    }

    private static void CheckPreallocation(FileMode mode, FileAccess access)
    {
        if (access == FileAccess.Read)
            throw new ArgumentException("Preallocation size can be requested only in write mode.", nameof(access));
        if (mode is not (FileMode.Create or FileMode.CreateNew))
            throw new ArgumentException("Preallocation size can be requested only for new files.", nameof(mode));
    }
}
