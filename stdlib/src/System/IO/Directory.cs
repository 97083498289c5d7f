using System.Collections.Generic;
using Minics;

namespace System.IO;

public static class Directory
{
    public static bool Exists(string path) => path != null && Files.IsDirectory(path) == 1;

    public static string GetCurrentDirectory() => Files.CurrentDirectory();

    public static void SetCurrentDirectory(string path) => Files.CheckFolder(Files.SetCurrentDirectory(path), path);

    public static DirectoryInfo GetParent(string path)
    {
        string parent = Path.GetDirectoryName(Path.GetFullPath(path));
        return parent == null ? null : new DirectoryInfo(parent);
    }

    public static string GetDirectoryRoot(string path) => Path.GetPathRoot(Path.GetFullPath(path));

    public static DirectoryInfo CreateDirectory(string path)
    {
        var folder = new DirectoryInfo(path);
        Files.CheckFolder(Files.CreateDirectory(path), path);
        return folder;
    }

    public static DirectoryInfo CreateTempSubdirectory(string prefix = null) =>
        CreateDirectory(Path.GetTempPath() + prefix + Path.GetRandomFileName().Remove(8));

    public static void Delete(string path) => Delete(path, false);

    public static void Delete(string path, bool recursive) => Files.CheckFolder(Files.DeleteDirectory(path, recursive), path);

    public static void Move(string sourceDirName, string destDirName) =>
        Files.CheckFolder(
            Path.Exists(destDirName) ? throw Files.AlreadyExists(destDirName) : Files.Move(sourceDirName, destDirName),
            sourceDirName);

    public static string[] GetFiles(string path) => GetFiles(path, "*");

    public static string[] GetFiles(string path, string searchPattern) =>
        GetFiles(path, searchPattern, SearchOption.TopDirectoryOnly);

    public static string[] GetFiles(string path, string searchPattern, SearchOption searchOption) =>
        Search(path, searchPattern, searchOption, true, false);

    public static IEnumerable<string> EnumerateFiles(string path) => GetFiles(path);

    public static IEnumerable<string> EnumerateFiles(string path, string searchPattern) => GetFiles(path, searchPattern);

    public static IEnumerable<string> EnumerateFiles(string path, string searchPattern, SearchOption searchOption) =>
        GetFiles(path, searchPattern, searchOption);

    public static string[] GetDirectories(string path) => GetDirectories(path, "*");

    public static string[] GetDirectories(string path, string searchPattern) =>
        GetDirectories(path, searchPattern, SearchOption.TopDirectoryOnly);

    public static string[] GetDirectories(string path, string searchPattern, SearchOption searchOption) =>
        Search(path, searchPattern, searchOption, false, true);

    public static IEnumerable<string> EnumerateDirectories(string path) => GetDirectories(path);

    public static IEnumerable<string> EnumerateDirectories(string path, string searchPattern) =>
        GetDirectories(path, searchPattern);

    public static IEnumerable<string> EnumerateDirectories(string path, string searchPattern, SearchOption searchOption) =>
        GetDirectories(path, searchPattern, searchOption);

    public static string[] GetFileSystemEntries(string path) => GetFileSystemEntries(path, "*");

    public static string[] GetFileSystemEntries(string path, string searchPattern) =>
        GetFileSystemEntries(path, searchPattern, SearchOption.TopDirectoryOnly);

    public static string[] GetFileSystemEntries(string path, string searchPattern, SearchOption searchOption) =>
        Search(path, searchPattern, searchOption, true, true);

    public static IEnumerable<string> EnumerateFileSystemEntries(string path) => GetFileSystemEntries(path);

    public static IEnumerable<string> EnumerateFileSystemEntries(string path, string searchPattern) =>
        GetFileSystemEntries(path, searchPattern);

    public static IEnumerable<string> EnumerateFileSystemEntries(string path, string searchPattern, SearchOption searchOption) =>
        GetFileSystemEntries(path, searchPattern, searchOption);

    public static DateTime GetCreationTime(string path) => File.GetCreationTime(path);

    public static DateTime GetCreationTimeUtc(string path) => File.GetCreationTimeUtc(path);

    public static DateTime GetLastAccessTime(string path) => File.GetLastAccessTime(path);

    public static DateTime GetLastAccessTimeUtc(string path) => File.GetLastAccessTimeUtc(path);

    public static DateTime GetLastWriteTime(string path) => File.GetLastWriteTime(path);

    public static DateTime GetLastWriteTimeUtc(string path) => File.GetLastWriteTimeUtc(path);

    public static string[] GetLogicalDrives() => Array.ConvertAll(DriveInfo.GetDrives(), drive => drive.Name);

    private static string[] Search(string path, string pattern, SearchOption option, bool wantFiles, bool wantFolders)
    {
        ArgumentException.ThrowIfNullOrEmpty(path, nameof(path));
        var found = new List<string>();
        var folders = new List<string> { path };
        for (int i = 0; i < folders.Count; i++)
        {
            string names = Files.List(folders[i], out long outcome);
            Files.CheckFolder(outcome, folders[i]);
            foreach (string name in names.Split('/', StringSplitOptions.RemoveEmptyEntries))
            {
                string entry = Path.Join(folders[i], name);
                bool isFolder = Exists(entry);
                if (isFolder && option == SearchOption.AllDirectories)
                    folders.Add(entry);
                if ((isFolder ? wantFolders : wantFiles) && (pattern == "" || pattern == "*.*" || Matches(name, pattern)))
                    found.Add(entry);
            }
        }
        return found.ToArray();
    }

    private static bool Matches(string name, string pattern)
    {
        int at = 0, step = 0, afterStar = -1, starEnd = 0;
        while (at < name.Length)
        {
            if (step < pattern.Length && pattern[step] == '*')
            {
                afterStar = ++step;
                starEnd = at;
            }
            else if (step < pattern.Length && (pattern[step] == '?' || pattern[step] == name[at]))
            {
                step++;
                at++;
            }
            else if (afterStar < 0)
                return false;
            else
            {
                step = afterStar;
                at = ++starEnd;
            }
        }
        return pattern.Substring(step).Trim('*').Length == 0;
    }
}
