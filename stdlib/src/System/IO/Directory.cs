using Minics;
using Minics.IO;

namespace System.IO;

public static partial class Directory
{
    /// <summary>Everything for all, less the process's umask.</summary>
    private const int UsualPermissions = 0b111_111_111;

    private const int OwnerOnly = 0b111_000_000;

    public static bool Exists(string path) =>
        Entries.FullPath(path) is string fullPath && FileStatus.LeadsToFolder(fullPath);

    public static string GetCurrentDirectory()
    {
        string path = Entries.CurrentFolder(out long outcome);
        SystemErrors.Check(outcome, null);
        return Throw.IfOutOfMemory(path);
    }

    public static void SetCurrentDirectory(string path) => Environment.CurrentDirectory = Path.GetFullPath(path);

    public static DirectoryInfo GetParent(string path) =>
        Path.GetDirectoryName(Path.GetFullPath(path)) is string parent ? new DirectoryInfo(parent) : null;

    public static string GetDirectoryRoot(string path) => Path.GetPathRoot(Path.GetFullPath(path));

    public static string[] GetLogicalDrives() => Array.ConvertAll(DriveInfo.GetDrives(), drive => drive.Name);

    public static DirectoryInfo CreateDirectory(string path) => CreateDirectory(path, (UnixFileMode)UsualPermissions);

    public static DirectoryInfo CreateDirectory(string path, UnixFileMode unixCreateMode)
    {
        ArgumentException.ThrowIfNullOrEmpty(path);
        int permissions = EntryEditor.CheckedPermissions(unixCreateMode, nameof(unixCreateMode));
        var folder = new DirectoryInfo(path);
        CreateWithParents(folder.FullName, permissions);
        return folder;
    }

    public static DirectoryInfo CreateTempSubdirectory(string prefix = null)
    {
        if (prefix != null && prefix.Contains('/'))
            throw new ArgumentException("The value may not contain directory separator characters.", nameof(prefix));
        return new DirectoryInfo(Path.CreateTemporary(prefix, "", path => Entries.CreateFolder(path, OwnerOnly)));
    }

    public static FileSystemInfo CreateSymbolicLink(string path, string pathToTarget)
    {
        Path.CheckName(path, nameof(path));
        Links.Create(path, pathToTarget);
        return new DirectoryInfo(path);
    }

    public static FileSystemInfo ResolveLinkTarget(string linkPath, bool returnFinalTarget) =>
        Links.Resolve(linkPath, returnFinalTarget, isFolder: true);

    public static void Delete(string path) => Delete(path, false);

    public static void Delete(string path, bool recursive)
    {
        path = Path.GetFullPath(path);
        long outcome = Entries.DeleteFolder(path);
        if (outcome == SystemErrors.NotFolder && !Path.EndsInDirectorySeparator(path) && FileStatus.LeadsToFolder(path))
            // It is a link, and what it leads to stays.
            File.Delete(path);
        else if (recursive && outcome is SystemErrors.NotEmpty or SystemErrors.Exists)
            DeleteTree(path);
        else
            CheckDeletion(outcome, path);
    }

    public static void Move(string sourceDirName, string destDirName)
    {
        ArgumentException.ThrowIfNullOrEmpty(sourceDirName);
        ArgumentException.ThrowIfNullOrEmpty(destDirName);
        string source = Path.GetFullPath(sourceDirName);
        string from = Path.TrimEndingDirectorySeparator(source);
        string to = Path.TrimEndingDirectorySeparator(Path.GetFullPath(destDirName));
        if (from == to)
            throw new IOException("Source and destination path must be different.");
        long found = FileStatus.OfEntry(from, out FileStatus status);
        if (found == SystemErrors.NotFolder || (found == 0 && source != from && !status.IsFolder && !status.IsLink))
            throw new IOException("Could not find a part of the path '" + source + "'.");
        SystemErrors.CheckFolder(found, source);
        long outcome = File.RenameToFreeName(from, to);
        if (outcome == SystemErrors.Exists)
            throw new IOException(
                "Cannot create '" + to + "' because a file or directory with the same name already exists.");
        if (outcome == SystemErrors.Denied)
            throw new IOException("Access to the path '" + source + "' is denied.", (int)-outcome);
        SystemErrors.CheckFolder(outcome, SystemErrors.IsAbsence(outcome) ? source : null);
    }

    /// <summary>Only the last folder gets the permissions.</summary>
    private static void CreateWithParents(string path, int permissions)
    {
        long outcome = Entries.CreateFolder(path, permissions);
        if (outcome == SystemErrors.Missing)
        {
            CreateWithParents(Path.GetDirectoryName(Path.TrimEndingDirectorySeparator(path)), UsualPermissions);
            outcome = Entries.CreateFolder(path, permissions);
        }
        if (outcome < 0 && !FileStatus.LeadsToFolder(path))
            throw SystemErrors.Failure(outcome, path);
    }

    /// <summary>
    /// Deletes all that it can before it throws for the first that it could not. Links are not followed.
    /// </summary>
    private static void DeleteTree(string path)
    {
        Exception firstFailure = null;
        using (var entry = new FolderReader(path, bufferSize: 0))
        {
            SystemErrors.CheckFolder(entry.Outcome, path);
            while (entry.MoveNext())
            {
                try
                {
                    if (!entry.IsFolder())
                        File.Delete(entry.EntryPath);
                    else if (!entry.IsSpecial)
                        DeleteTree(entry.EntryPath);
                }
                catch (Exception failure) when (failure is IOException or UnauthorizedAccessException)
                {
                    firstFailure ??= failure;
                }
            }
        }
        if (firstFailure != null)
            throw firstFailure;
        CheckDeletion(Entries.DeleteFolder(path), path);
    }

    private static void CheckDeletion(long outcome, string path)
    {
        if (SystemErrors.IsRefusal(outcome) || outcome == SystemErrors.ReadOnlyFileSystem)
            throw new IOException("Access to the path '" + path + "' is denied.");
        SystemErrors.CheckFolder(outcome, path);
    }
}
