using Microsoft.Win32.SafeHandles;
using Minics.IO;

namespace System.IO;

/// <summary>Copying, moving and deleting files.</summary>
public static partial class File
{
    /// <summary>A copy does not get the bits that would run it as its new owner.</summary>
    private const int CopiedPermissions = 0b111_111_111;

    public static void Copy(string sourceFileName, string destFileName) => Copy(sourceFileName, destFileName, false);

    public static void Copy(string sourceFileName, string destFileName, bool overwrite)
    {
        ArgumentException.ThrowIfNullOrEmpty(sourceFileName);
        ArgumentException.ThrowIfNullOrEmpty(destFileName);
        string from = Path.GetFullPath(sourceFileName);
        string to = Path.GetFullPath(destFileName);
        using SafeFileHandle source = FileOpener.Open(from, FileMode.Open, FileAccess.Read, FileShare.Read);
        if (!overwrite && FileStatus.LeadsToFolder(to))
            throw new IOException("The target file '" + to + "' is a directory, not a file.");
        FileStatus status = source.Status();
        int permissions = status.Permissions & CopiedPermissions;
        FileMode mode = overwrite ? FileMode.Create : FileMode.CreateNew;
        using SafeFileHandle copy = FileOpener.Open(
            to, mode, FileAccess.ReadWrite, FileShare.None, permissions: permissions);
        // A device keeps its own permissions and times. So does another user's file, for which these calls fail.
        bool isOrdinary = copy.Status().IsOrdinary;
        if (isOrdinary)
            Entries.SetPermissions(null, copy.Descriptor, permissions);
        SystemErrors.Check(Files.CopyContents(source.Descriptor, copy.Descriptor), to);
        if (isOrdinary)
            Entries.SetTimes(null, copy.Descriptor, status.Accessed, status.Written);
    }

    public static void Move(string sourceFileName, string destFileName) => Move(sourceFileName, destFileName, false);

    public static void Move(string sourceFileName, string destFileName, bool overwrite)
    {
        ArgumentException.ThrowIfNullOrEmpty(sourceFileName);
        ArgumentException.ThrowIfNullOrEmpty(destFileName);
        string from = Path.GetFullPath(sourceFileName);
        string to = Path.GetFullPath(destFileName);
        if (!FileStatus.IsFile(Path.TrimEndingDirectorySeparator(from)))
            throw SystemErrors.FileNotFound(from);
        if (Path.EndsInDirectorySeparator(from))
            throw SystemErrors.Failure(SystemErrors.NotFolder, from);
        long outcome = overwrite ? Entries.Rename(from, to, overwrite: true) : RenameToFreeName(from, to);
        if (outcome == SystemErrors.OtherDevice)
        {
            Copy(from, to, overwrite);
            Delete(from);
        }
        else if (SystemErrors.IsRefusal(outcome) && !Entries.Allows(Path.GetDirectoryName(from), writing: true))
            throw SystemErrors.Failure(outcome, from);
        else
            SystemErrors.Check(outcome, to);
    }

    public static void Replace(string sourceFileName, string destinationFileName, string destinationBackupFileName)
    {
        ArgumentNullException.ThrowIfNull(sourceFileName);
        ArgumentNullException.ThrowIfNull(destinationFileName);
        string from = Path.GetFullPath(sourceFileName);
        string to = Path.GetFullPath(destinationFileName);
        string backup = destinationBackupFileName == null ? null : Path.GetFullPath(destinationBackupFileName);
        CheckReplaceable(from);
        if (backup == null && FileStatus.OfEntry(to, out _) == SystemErrors.Missing)
            throw new FileNotFoundException();
        CheckReplaceable(to);
        if (IsSameEntry(from, to))
            throw new IOException("The source '" + from + "' and destination '" + to + "' are the same file.");
        if (backup == from || backup == to)
            throw new IOException("The backup '" + backup + "' is the same file as the source or the destination.");
        if (backup != null)
            BackUp(to, backup);
        SystemErrors.Check(Entries.Rename(from, to, overwrite: true), null);
    }

    /// <summary>On Linux a replacement merges no metadata, so there are no such errors to ignore.</summary>
    public static void Replace(
        string sourceFileName,
        string destinationFileName,
        string destinationBackupFileName,
        bool ignoreMetadataErrors) =>
        Replace(sourceFileName, destinationFileName, destinationBackupFileName);

    public static void Delete(string path)
    {
        path = Path.GetFullPath(path);
        long outcome = Entries.Delete(path);
        if (outcome == SystemErrors.ReadOnlyFileSystem && FileStatus.OfEntry(path, out _) == SystemErrors.Missing)
            return;
        if (outcome != SystemErrors.Missing || !SystemErrors.HasParent(path))
            SystemErrors.Check(outcome == SystemErrors.IsFolder ? SystemErrors.Denied : outcome, path);
    }

    public static FileSystemInfo CreateSymbolicLink(string path, string pathToTarget)
    {
        Path.CheckName(path, nameof(path));
        Links.Create(path, pathToTarget);
        return new FileInfo(path);
    }

    public static FileSystemInfo ResolveLinkTarget(string linkPath, bool returnFinalTarget) =>
        Links.Resolve(linkPath, returnFinalTarget, isFolder: false);

    /// <summary>Not every file system can refuse to overwrite in the same step as it renames.</summary>
    internal static long RenameToFreeName(string from, string to)
    {
        long outcome = Entries.Rename(from, to, overwrite: false);
        if (outcome is not (SystemErrors.Exists or SystemErrors.Invalid or SystemErrors.NotImplemented))
            return outcome;
        // Where names ignore case, the entry in the way may be the one that is being renamed.
        bool isTaken = FileStatus.OfEntry(to, out _) == 0 && !IsSameEntry(from, to);
        return isTaken ? SystemErrors.Exists : Entries.Rename(from, to, overwrite: true);
    }

    private static bool IsSameEntry(string first, string second) =>
        FileStatus.OfEntry(first, out FileStatus one) == 0
            && FileStatus.OfEntry(second, out FileStatus other) == 0
            && one.IsSameFile(other);

    private static void BackUp(string path, string backup)
    {
        long outcome = Entries.Delete(backup);
        if (outcome != SystemErrors.Missing)
            SystemErrors.Check(outcome, backup);
        outcome = Entries.CreateHardLink(path, backup);
        if (SystemErrors.IsAbsence(outcome))
            SystemErrors.CheckFolder(outcome, backup);
        // The file system has no hard links, or is another one.
        if (outcome < 0)
            Copy(path, backup);
    }

    private static void CheckReplaceable(string path)
    {
        SystemErrors.Check(FileStatus.OfEntry(path, out FileStatus status), path);
        if (status.IsFolder)
            throw new UnauthorizedAccessException("The specified path '" + path + "' is not a file.");
    }
}
