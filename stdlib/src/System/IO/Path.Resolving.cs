using Minics;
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
        ReadOnlySpan<char> from = GetFullPath(relativeTo).AsSpan().TrimEnd('/');
        path = GetFullPath(path);
        ReadOnlySpan<char> to = path.AsSpan().TrimEnd('/');
        // Each name comes after a separator, and only whole names are shared.
        int shared = from.CommonPrefixLength(to);
        if (from[shared..] is [not '/', ..] || to[shared..] is [not '/', ..])
            shared = from[..shared].LastIndexOf('/');
        var steps = new TextBuffer(stackalloc char[TextBuffer.UsualSize]);
        for (int left = from[shared..].Count('/'); left > 0; left--)
            steps.Append("/..");
        if (shared < to.Length)
            steps.Append(path.AsSpan(shared));
        return steps.Length == 0 ? "." : steps.Text[1..].ToString();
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
