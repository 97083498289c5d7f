using System;
using System.IO;

namespace Minics.IO;

/// <summary>Symbolic links.</summary>
internal static class Links
{
    /// <summary>As many as Linux follows.</summary>
    private const int LongestChain = 40;

    public static void Create(string path, string pathToTarget)
    {
        Path.CheckName(pathToTarget, nameof(pathToTarget));
        SystemErrors.Check(Entries.CreateLink(pathToTarget, path), path);
    }

    /// <summary>Null if the path is not that of a link.</summary>
    public static FileSystemInfo Resolve(string linkPath, bool returnFinalTarget, bool isFolder)
    {
        Path.CheckName(linkPath, nameof(linkPath));
        string target = Entries.LinkTarget(linkPath, out long outcome);
        if (outcome == SystemErrors.Invalid)
            return null;
        if (isFolder)
            SystemErrors.CheckFolder(outcome, linkPath);
        else
            SystemErrors.Check(outcome, linkPath);
        string path = linkPath;
        for (int followed = 0; target != null; followed++)
        {
            if (followed == LongestChain)
                throw new IOException("Too many levels of symbolic links in '" + linkPath + "'.");
            path = Path.Combine(Path.GetDirectoryName(path), target);
            target = returnFinalTarget ? Entries.LinkTarget(path, out _) : null;
        }
        return isFolder ? new DirectoryInfo(path) : new FileInfo(path);
    }
}
