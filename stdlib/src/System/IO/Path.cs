using System.Collections.Generic;
using Minics;

namespace System.IO;

public static class Path
{
    public static readonly char DirectorySeparatorChar = '/';
    public static readonly char AltDirectorySeparatorChar = '/';
    public static readonly char VolumeSeparatorChar = '/';
    public static readonly char PathSeparator = ':';

    public static string Combine(string path1, string path2)
    {
        ArgumentNullException.ThrowIfNull(path1, nameof(path1));
        ArgumentNullException.ThrowIfNull(path2, nameof(path2));
        return IsPathRooted(path2) ? path2 : Join(path1, path2);
    }

    public static string Join(string path1, string path2) =>
        string.IsNullOrEmpty(path1) || string.IsNullOrEmpty(path2) || path1.EndsWith('/') || path2[0] == '/'
            ? path1 + path2
            : path1 + "/" + path2;

    public static string Combine(string path1, string path2, string path3) => Combine(Combine(path1, path2), path3);

    public static string Combine(string path1, string path2, string path3, string path4) =>
        Combine(Combine(path1, path2, path3), path4);

    public static string Combine(params string[] paths) => Combine(new ReadOnlySpan<string>(paths));

    public static string Combine(params ReadOnlySpan<string> paths)
    {
        string whole = "";
        foreach (string path in paths)
            whole = Combine(whole, path);
        return whole;
    }

    public static string Join(string path1, string path2, string path3) => Join(Join(path1, path2), path3);

    public static string Join(string path1, string path2, string path3, string path4) => Join(Join(path1, path2, path3), path4);

    public static string Join(params string[] paths) => Join(new ReadOnlySpan<string>(paths));

    public static string Join(params ReadOnlySpan<string> paths)
    {
        string whole = "";
        foreach (string path in paths)
            whole = Join(whole, path);
        return whole;
    }

    public static bool Exists(string path) => path != null && Files.IsDirectory(path) >= 0;

    public static bool IsPathRooted(string path) => path != null && path.StartsWith('/');

    public static bool IsPathFullyQualified(string path) => IsPathRooted(path);

    public static string GetPathRoot(string path) => string.IsNullOrEmpty(path) ? null : IsPathRooted(path) ? "/" : "";

    public static bool EndsInDirectorySeparator(string path) => path != null && path.EndsWith('/');

    public static string TrimEndingDirectorySeparator(string path) =>
        EndsInDirectorySeparator(path) && path.Length > 1 ? path.Remove(path.Length - 1) : path;

    public static string GetFileName(string path) => path?.Substring(path.LastIndexOf('/') + 1);

    public static string GetFileNameWithoutExtension(string path) => ChangeExtension(GetFileName(path), null);

    public static string GetExtension(string path) =>
        path == null ? null : path.EndsWith('.') ? "" : path.Substring(ExtensionStart(path));

    public static bool HasExtension(string path) => !string.IsNullOrEmpty(GetExtension(path));

    public static string ChangeExtension(string path, string extension) =>
        string.IsNullOrEmpty(path)
            ? path
            : path.Remove(ExtensionStart(path)) + (extension == null || extension.StartsWith('.') ? "" : ".") + extension;

    public static string GetDirectoryName(string path) =>
        string.IsNullOrEmpty(path) || path == "/"
            ? null
            : GetPathRoot(path)
                + string.Join('/', path.Remove(path.LastIndexOf('/') + 1).Split('/', StringSplitOptions.RemoveEmptyEntries));

    public static string GetFullPath(string path) => GetFullPath(path, Files.CurrentDirectory());

    public static string GetFullPath(string path, string basePath)
    {
        ArgumentException.ThrowIfNullOrEmpty(path, nameof(path));
        List<string> names = Names(Combine(basePath, path));
        return "/" + string.Join<string>('/', names) + (names.Count > 0 && path.EndsWith('/') ? "/" : "");
    }

    public static string GetRelativePath(string relativeTo, string path)
    {
        List<string> from = Names(GetFullPath(relativeTo)), to = Names(GetFullPath(path));
        int shared = 0;
        while (shared < from.Count && shared < to.Count && from[shared] == to[shared])
            shared++;
        to.RemoveRange(0, shared);
        for (int i = shared; i < from.Count; i++)
            to.Insert(0, "..");
        return to.Count == 0 ? "." : string.Join<string>('/', to);
    }

    public static char[] GetInvalidFileNameChars() => "\0/".ToCharArray();

    public static char[] GetInvalidPathChars() => "\0".ToCharArray();

    public static string GetRandomFileName() => Guid.NewGuid().ToString("N").Substring(21).Insert(8, ".");

    public static string GetTempPath()
    {
        string folder = Environment.GetEnvironmentVariable("TMPDIR");
        return string.IsNullOrEmpty(folder) ? "/tmp/" : folder.TrimEnd('/') + "/";
    }

    public static string GetTempFileName()
    {
        string path = GetTempPath() + "tmp" + ChangeExtension(GetRandomFileName(), "tmp");
        File.Open(path, FileMode.CreateNew).Dispose();
        return path;
    }

    public static bool EndsInDirectorySeparator(ReadOnlySpan<char> path) => EndsInDirectorySeparator(path.ToString());

    public static ReadOnlySpan<char> GetDirectoryName(ReadOnlySpan<char> path) => GetDirectoryName(path.ToString());

    public static ReadOnlySpan<char> GetExtension(ReadOnlySpan<char> path) => GetExtension(path.ToString());

    public static ReadOnlySpan<char> GetFileName(ReadOnlySpan<char> path) => GetFileName(path.ToString());

    public static ReadOnlySpan<char> GetFileNameWithoutExtension(ReadOnlySpan<char> path) =>
        GetFileNameWithoutExtension(path.ToString());

    public static ReadOnlySpan<char> GetPathRoot(ReadOnlySpan<char> path) => GetPathRoot(path.ToString());

    public static bool HasExtension(ReadOnlySpan<char> path) => HasExtension(path.ToString());

    public static bool IsPathFullyQualified(ReadOnlySpan<char> path) => IsPathFullyQualified(path.ToString());

    public static bool IsPathRooted(ReadOnlySpan<char> path) => IsPathRooted(path.ToString());

    public static string Join(ReadOnlySpan<char> path1, ReadOnlySpan<char> path2) => Join(path1.ToString(), path2.ToString());

    public static string Join(ReadOnlySpan<char> path1, ReadOnlySpan<char> path2, ReadOnlySpan<char> path3) =>
        Join(path1.ToString(), path2.ToString(), path3.ToString());

    public static string Join(
        ReadOnlySpan<char> path1, ReadOnlySpan<char> path2, ReadOnlySpan<char> path3, ReadOnlySpan<char> path4) =>
            Join(path1.ToString(), path2.ToString(), path3.ToString(), path4.ToString());

    public static ReadOnlySpan<char> TrimEndingDirectorySeparator(ReadOnlySpan<char> path) =>
        TrimEndingDirectorySeparator(path.ToString());

    private static int ExtensionStart(string path) =>
        path.LastIndexOf('.') > path.LastIndexOf('/') ? path.LastIndexOf('.') : path.Length;

    private static List<string> Names(string rooted)
    {
        var names = new List<string>();
        foreach (string name in rooted.Split('/', StringSplitOptions.RemoveEmptyEntries))
        {
            if (name == ".." && names.Count > 0)
                names.RemoveAt(names.Count - 1);
            else if (name != "." && name != "..")
                names.Add(name);
        }
        return names;
    }
}
