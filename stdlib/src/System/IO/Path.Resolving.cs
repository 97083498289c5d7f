using System.Text;
using Minics.IO;

namespace System.IO;

/// <summary>Paths are resolved as text: `link/..` is the folder that holds the link, wherever the link leads.</summary>
public static partial class Path
{
    public static string GetFullPath(string path) => Entries.FullPath(path) ?? throw Unresolved(path);

    public static string GetFullPath(string path, string basePath)
    {
        ArgumentNullException.ThrowIfNull(path);
        ArgumentNullException.ThrowIfNull(basePath);
        if (!IsPathRooted(basePath))
            throw new ArgumentException("Basepath argument is not fully qualified.", nameof(basePath));
        if (path.Contains('\0') || basePath.Contains('\0'))
            throw new ArgumentException("Null character in path.");
        return GetFullPath(Combine(basePath, path));
    }

    public static string GetRelativePath(string relativeTo, string path)
    {
        ArgumentNullException.ThrowIfNull(relativeTo);
        ArgumentNullException.ThrowIfNull(path);
        if (relativeTo == "" || path == "")
            throw new ArgumentException("The path is empty.", relativeTo == "" ? nameof(relativeTo) : nameof(path));
        string[] from = GetFullPath(relativeTo).Split('/', StringSplitOptions.RemoveEmptyEntries);
        path = GetFullPath(path);
        string[] to = path.Split('/', StringSplitOptions.RemoveEmptyEntries);
        int shared = 0;
        while (shared < from.Length && shared < to.Length && from[shared] == to[shared])
            shared++;
        var steps = new StringBuilder();
        for (int i = shared; i < from.Length; i++)
            steps.Append("../");
        for (int i = shared; i < to.Length; i++)
            steps.Append(to[i]).Append('/');
        bool keepsSeparator = shared < to.Length && EndsInDirectorySeparator(path);
        return steps.Length == 0 ? "." : steps.ToString(0, keepsSeparator ? steps.Length : steps.Length - 1);
    }

    /// <summary>Refuses what can be no file's name.</summary>
    internal static void CheckName(string path, string parameter)
    {
        ArgumentException.ThrowIfNullOrEmpty(path, parameter);
        if (path.Contains('\0'))
            throw new ArgumentException("Null character in path.", parameter);
    }

    /// <summary>Throws for a bad name or a lost current folder. Only a lack of memory is left.</summary>
    private static Exception Unresolved(string path)
    {
        CheckName(path, nameof(path));
        Directory.GetCurrentDirectory();
        return new OutOfMemoryException();
    }
}
