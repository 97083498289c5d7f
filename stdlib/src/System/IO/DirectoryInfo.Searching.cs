using System.Collections.Generic;
using Minics.IO;

namespace System.IO;

public sealed partial class DirectoryInfo
{
    public FileInfo[] GetFiles() => GetFiles("*");

    public FileInfo[] GetFiles(string searchPattern) => GetFiles(searchPattern, SearchOption.TopDirectoryOnly);

    public FileInfo[] GetFiles(string searchPattern, SearchOption searchOption) =>
        GetFiles(searchPattern, EnumerationOptions.From(searchOption));

    public FileInfo[] GetFiles(string searchPattern, EnumerationOptions enumerationOptions) =>
        Search<FileInfo>(searchPattern, SearchTarget.Files, enumerationOptions).ToArray();

    public IEnumerable<FileInfo> EnumerateFiles() => EnumerateFiles("*");

    public IEnumerable<FileInfo> EnumerateFiles(string searchPattern) =>
        EnumerateFiles(searchPattern, SearchOption.TopDirectoryOnly);

    public IEnumerable<FileInfo> EnumerateFiles(string searchPattern, SearchOption searchOption) =>
        EnumerateFiles(searchPattern, EnumerationOptions.From(searchOption));

    public IEnumerable<FileInfo> EnumerateFiles(string searchPattern, EnumerationOptions enumerationOptions) =>
        Search<FileInfo>(searchPattern, SearchTarget.Files, enumerationOptions);

    public DirectoryInfo[] GetDirectories() => GetDirectories("*");

    public DirectoryInfo[] GetDirectories(string searchPattern) =>
        GetDirectories(searchPattern, SearchOption.TopDirectoryOnly);

    public DirectoryInfo[] GetDirectories(string searchPattern, SearchOption searchOption) =>
        GetDirectories(searchPattern, EnumerationOptions.From(searchOption));

    public DirectoryInfo[] GetDirectories(string searchPattern, EnumerationOptions enumerationOptions) =>
        Search<DirectoryInfo>(searchPattern, SearchTarget.Folders, enumerationOptions).ToArray();

    public IEnumerable<DirectoryInfo> EnumerateDirectories() => EnumerateDirectories("*");

    public IEnumerable<DirectoryInfo> EnumerateDirectories(string searchPattern) =>
        EnumerateDirectories(searchPattern, SearchOption.TopDirectoryOnly);

    public IEnumerable<DirectoryInfo> EnumerateDirectories(string searchPattern, SearchOption searchOption) =>
        EnumerateDirectories(searchPattern, EnumerationOptions.From(searchOption));

    public IEnumerable<DirectoryInfo> EnumerateDirectories(
        string searchPattern, EnumerationOptions enumerationOptions) =>
        Search<DirectoryInfo>(searchPattern, SearchTarget.Folders, enumerationOptions);

    public FileSystemInfo[] GetFileSystemInfos() => GetFileSystemInfos("*");

    public FileSystemInfo[] GetFileSystemInfos(string searchPattern) =>
        GetFileSystemInfos(searchPattern, SearchOption.TopDirectoryOnly);

    public FileSystemInfo[] GetFileSystemInfos(string searchPattern, SearchOption searchOption) =>
        GetFileSystemInfos(searchPattern, EnumerationOptions.From(searchOption));

    public FileSystemInfo[] GetFileSystemInfos(string searchPattern, EnumerationOptions enumerationOptions) =>
        Search<FileSystemInfo>(searchPattern, SearchTarget.Both, enumerationOptions).ToArray();

    public IEnumerable<FileSystemInfo> EnumerateFileSystemInfos() => EnumerateFileSystemInfos("*");

    public IEnumerable<FileSystemInfo> EnumerateFileSystemInfos(string searchPattern) =>
        EnumerateFileSystemInfos(searchPattern, SearchOption.TopDirectoryOnly);

    public IEnumerable<FileSystemInfo> EnumerateFileSystemInfos(string searchPattern, SearchOption searchOption) =>
        EnumerateFileSystemInfos(searchPattern, EnumerationOptions.From(searchOption));

    public IEnumerable<FileSystemInfo> EnumerateFileSystemInfos(
        string searchPattern, EnumerationOptions enumerationOptions) =>
        Search<FileSystemInfo>(searchPattern, SearchTarget.Both, enumerationOptions);

    private FolderSearch<T> Search<T>(string searchPattern, SearchTarget target, EnumerationOptions options)
        where T : FileSystemInfo =>
        new(FullPath, searchPattern, target, options, (found, isFolder) => (T)Describe(found, isFolder));

    /// <summary>It knows the entry as it was when it was found.</summary>
    private static FileSystemInfo Describe(string path, bool isFolder)
    {
        FileSystemInfo entry = isFolder ? new DirectoryInfo() : new FileInfo();
        entry.Capture(path);
        return entry;
    }
}
