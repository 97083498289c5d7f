using System.Text;

namespace System.IO;

public static partial class Path
{
    public static string Combine(string path1, string path2)
    {
        ArgumentNullException.ThrowIfNull(path1);
        ArgumentNullException.ThrowIfNull(path2);
        return IsPathRooted(path2) ? path2 : Join(path1, path2);
    }

    public static string Combine(string path1, string path2, string path3) =>
        Combine(Combine(path1, path2), path3 ?? throw new ArgumentNullException(nameof(path3)));

    public static string Combine(string path1, string path2, string path3, string path4) =>
        Combine(Combine(path1, path2, path3), path4 ?? throw new ArgumentNullException(nameof(path4)));

    public static string Combine(params string[] paths) =>
        Combine(new ReadOnlySpan<string>(paths ?? throw new ArgumentNullException(nameof(paths))));

    public static string Combine(params ReadOnlySpan<string> paths)
    {
        int lastRooted = 0;
        for (int i = 0; i < paths.Length; i++)
        {
            if (IsPathRooted(paths[i] ?? throw new ArgumentNullException(nameof(paths))))
                lastRooted = i;
        }
        return Join(paths.Slice(lastRooted));
    }

    public static string Join(string path1, string path2) => Join(path1.AsSpan(), path2.AsSpan());

    public static string Join(string path1, string path2, string path3) => Join(Join(path1, path2), path3);

    public static string Join(string path1, string path2, string path3, string path4) =>
        Join(Join(path1, path2, path3), path4);

    public static string Join(params string[] paths) =>
        Join(new ReadOnlySpan<string>(paths ?? throw new ArgumentNullException(nameof(paths))));

    public static string Join(params ReadOnlySpan<string> paths)
    {
        var whole = new StringBuilder();
        string last = null;
        foreach (string path in paths)
        {
            if (string.IsNullOrEmpty(path))
                continue;
            whole.Append(Separator(last, path)).Append(path);
            last = path;
        }
        return whole.ToString();
    }

    public static string Join(ReadOnlySpan<char> path1, ReadOnlySpan<char> path2) =>
        string.Concat(path1, Separator(path1, path2), path2);

    public static string Join(ReadOnlySpan<char> path1, ReadOnlySpan<char> path2, ReadOnlySpan<char> path3) =>
        Join(Join(path1, path2), path3);

    public static string Join(
        ReadOnlySpan<char> path1, ReadOnlySpan<char> path2, ReadOnlySpan<char> path3, ReadOnlySpan<char> path4) =>
        Join(Join(path1, path2, path3), path4);

    public static bool TryJoin(
        ReadOnlySpan<char> path1, ReadOnlySpan<char> path2, Span<char> destination, out int charsWritten) =>
        TryJoin(path1, path2, default, destination, out charsWritten);

    public static bool TryJoin(
        ReadOnlySpan<char> path1,
        ReadOnlySpan<char> path2,
        ReadOnlySpan<char> path3,
        Span<char> destination,
        out int charsWritten)
    {
        string whole = Join(path1, path2, path3);
        bool fits = whole.TryCopyTo(destination);
        charsWritten = fits ? whole.Length : 0;
        return fits;
    }

    private static string Separator(ReadOnlySpan<char> first, ReadOnlySpan<char> second) =>
        first.IsEmpty || second.IsEmpty || first[^1] == '/' || second[0] == '/' ? "" : "/";
}
