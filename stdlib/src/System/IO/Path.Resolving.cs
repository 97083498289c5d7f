using System.Text;

namespace System.IO;

/// <summary>Paths are resolved as text: `link/..` is the folder that holds the link, wherever the link leads.</summary>
public static partial class Path
{
    public static string GetFullPath(string path)
    {
        CheckName(path, nameof(path));
        return WithoutDots(path[0] == '/' ? path : Join(Directory.GetCurrentDirectory(), path));
    }

    public static string GetFullPath(string path, string basePath)
    {
        ArgumentNullException.ThrowIfNull(path);
        ArgumentNullException.ThrowIfNull(basePath);
        if (!IsPathRooted(basePath))
            throw new ArgumentException("Basepath argument is not fully qualified.", nameof(basePath));
        if (path.Contains('\0') || basePath.Contains('\0'))
            throw new ArgumentException("Null character in path.");
        return WithoutDots(Combine(basePath, path));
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

    /// <summary>For the methods that ask whether something exists, and never throw.</summary>
    internal static string FullPathOrNull(string path)
    {
        if (string.IsNullOrEmpty(path) || path.Contains('\0'))
            return null;
        string folder = path[0] == '/' ? "" : Minics.IO.Entries.CurrentFolder(out _);
        return folder == null ? null : WithoutDots(Join(folder, path));
    }

    /// <summary>
    /// A rooted path without `.`, `..` or doubled separators. It ends in a separator if it did before.
    /// </summary>
    private static string WithoutDots(string path)
    {
        if (IsPlain(path))
            return path;
        var result = new char[path.Length];
        int length = 0;
        foreach (string name in path.Split('/', StringSplitOptions.RemoveEmptyEntries))
        {
            if (name == "..")
                length = Math.Max(result.AsSpan(0, length).LastIndexOf('/'), 0);
            else if (name != ".")
            {
                result[length++] = '/';
                name.CopyTo(result.AsSpan(length));
                length += name.Length;
            }
        }
        if (length == 0 || EndsInDirectorySeparator(path))
            result[length++] = '/';
        return new string(result, 0, length);
    }

    private static bool IsPlain(string path)
    {
        for (int at = 1; at < path.Length; at++)
        {
            if (path[at - 1] == '/' && path[at] is '/' or '.')
                return false;
        }
        return true;
    }
}
