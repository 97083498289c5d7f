using Minics.IO;

namespace System.IO;

/// <summary>The parts of a path.</summary>
public static partial class Path
{
    public static readonly char DirectorySeparatorChar = '/';
    public static readonly char AltDirectorySeparatorChar = '/';
    public static readonly char VolumeSeparatorChar = '/';
    public static readonly char PathSeparator = ':';

    public static bool Exists(string path)
    {
        string fullPath = Entries.FullPath(path);
        return fullPath != null && FileStatus.OfEntry(fullPath, out _) == 0;
    }

    public static bool IsPathRooted(string path) => !string.IsNullOrEmpty(path) && path[0] == '/';

    public static bool IsPathRooted(ReadOnlySpan<char> path) => path is ['/', ..];

    public static bool IsPathFullyQualified(string path) =>
        IsPathRooted(path ?? throw new ArgumentNullException(nameof(path)));

    public static bool IsPathFullyQualified(ReadOnlySpan<char> path) => IsPathRooted(path);

    public static string GetPathRoot(string path) => string.IsNullOrEmpty(path) ? null : IsPathRooted(path) ? "/" : "";

    public static ReadOnlySpan<char> GetPathRoot(ReadOnlySpan<char> path) => IsPathRooted(path) ? "/" : default;

    public static bool EndsInDirectorySeparator(string path) => !string.IsNullOrEmpty(path) && path[^1] == '/';

    public static bool EndsInDirectorySeparator(ReadOnlySpan<char> path) => path is [.., '/'];

    public static string TrimEndingDirectorySeparator(string path) => path is [_, .., '/'] ? path[..^1] : path;

    public static ReadOnlySpan<char> TrimEndingDirectorySeparator(ReadOnlySpan<char> path) =>
        path is [_, .., '/'] ? path[..^1] : path;

    public static string GetFileName(string path) => path?.Substring(NameStart(path));

    public static ReadOnlySpan<char> GetFileName(ReadOnlySpan<char> path) => path.Slice(NameStart(path));

    public static string GetFileNameWithoutExtension(string path) => path?[NameStart(path)..ExtensionStart(path)];

    public static ReadOnlySpan<char> GetFileNameWithoutExtension(ReadOnlySpan<char> path) =>
        path[NameStart(path)..ExtensionStart(path)];

    public static string GetExtension(string path) => path == null ? null : GetExtension(path.AsSpan()).ToString();

    public static ReadOnlySpan<char> GetExtension(ReadOnlySpan<char> path) =>
        path is [.., '.'] ? default : path.Slice(ExtensionStart(path));

    public static bool HasExtension(string path) => HasExtension(path.AsSpan());

    public static bool HasExtension(ReadOnlySpan<char> path) => !GetExtension(path).IsEmpty;

    public static string ChangeExtension(string path, string extension)
    {
        if (string.IsNullOrEmpty(path))
            return path;
        string dot = extension == null || extension.StartsWith('.') ? "" : ".";
        return string.Concat(path.AsSpan(0, ExtensionStart(path)), dot, extension);
    }

    public static string GetDirectoryName(string path)
    {
        if (path is null or "" or "/")
            return null;
        string folder = GetDirectoryName(path.AsSpan()).ToString();
        while (folder.Contains("//"))
            folder = folder.Replace("//", "/");
        return folder;
    }

    public static ReadOnlySpan<char> GetDirectoryName(ReadOnlySpan<char> path)
    {
        if (path is "/")
            return default;
        int end = NameStart(path);
        while (end > 1 && path[end - 1] == '/')
            end--;
        return path.Slice(0, end);
    }

    public static char[] GetInvalidFileNameChars() => ['\0', '/'];

    public static char[] GetInvalidPathChars() => ['\0'];

    private static int NameStart(ReadOnlySpan<char> path)
    {
        int start = path.Length;
        while (start > 0 && path[start - 1] != '/')
            start--;
        return start;
    }

    /// <summary>The place of the name's last dot, or else the end.</summary>
    private static int ExtensionStart(ReadOnlySpan<char> path)
    {
        for (int at = path.Length - 1; at >= 0 && path[at] != '/'; at--)
        {
            if (path[at] == '.')
                return at;
        }
        return path.Length;
    }
}
