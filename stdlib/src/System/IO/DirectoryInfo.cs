using System.Collections.Generic;

namespace System.IO;

public sealed class DirectoryInfo : FileSystemInfo
{
    public DirectoryInfo(string path) : base(path) { }

    public override string Name => FullName == "/" ? FullName : Path.GetFileName(FullName.TrimEnd('/'));

    public override bool Exists => Directory.Exists(FullName);

    public DirectoryInfo Parent => Directory.GetParent(Path.TrimEndingDirectorySeparator(FullName));

    public DirectoryInfo Root => new DirectoryInfo("/");

    public void Create() => Directory.CreateDirectory(FullName);

    public DirectoryInfo CreateSubdirectory(string path) => Directory.CreateDirectory(Path.Join(FullName, path));

    public override void Delete() => Delete(false);

    public void Delete(bool recursive) => Directory.Delete(FullName, recursive);

    public FileInfo[] GetFiles() => GetFiles("*");

    public FileInfo[] GetFiles(string searchPattern) => GetFiles(searchPattern, SearchOption.TopDirectoryOnly);

    public FileInfo[] GetFiles(string searchPattern, SearchOption searchOption) =>
        Array.ConvertAll(Directory.GetFiles(FullName, searchPattern, searchOption), path => new FileInfo(path));

    public IEnumerable<FileInfo> EnumerateFiles() => GetFiles();

    public IEnumerable<FileInfo> EnumerateFiles(string searchPattern) => GetFiles(searchPattern);

    public IEnumerable<FileInfo> EnumerateFiles(string searchPattern, SearchOption searchOption) =>
        GetFiles(searchPattern, searchOption);

    public DirectoryInfo[] GetDirectories() => GetDirectories("*");

    public DirectoryInfo[] GetDirectories(string searchPattern) => GetDirectories(searchPattern, SearchOption.TopDirectoryOnly);

    public DirectoryInfo[] GetDirectories(string searchPattern, SearchOption searchOption) =>
        Array.ConvertAll(Directory.GetDirectories(FullName, searchPattern, searchOption), path => new DirectoryInfo(path));

    public IEnumerable<DirectoryInfo> EnumerateDirectories() => GetDirectories();

    public IEnumerable<DirectoryInfo> EnumerateDirectories(string searchPattern) => GetDirectories(searchPattern);

    public IEnumerable<DirectoryInfo> EnumerateDirectories(string searchPattern, SearchOption searchOption) =>
        GetDirectories(searchPattern, searchOption);

    public FileSystemInfo[] GetFileSystemInfos() => GetFileSystemInfos("*");

    public FileSystemInfo[] GetFileSystemInfos(string searchPattern) =>
        GetFileSystemInfos(searchPattern, SearchOption.TopDirectoryOnly);

    public FileSystemInfo[] GetFileSystemInfos(string searchPattern, SearchOption searchOption) =>
        Array.ConvertAll(
            Directory.GetFileSystemEntries(FullName, searchPattern, searchOption),
            FileSystemInfo (path) => Directory.Exists(path) ? new DirectoryInfo(path) : new FileInfo(path));

    public IEnumerable<FileSystemInfo> EnumerateFileSystemInfos() => GetFileSystemInfos();

    public IEnumerable<FileSystemInfo> EnumerateFileSystemInfos(string searchPattern) => GetFileSystemInfos(searchPattern);

    public IEnumerable<FileSystemInfo> EnumerateFileSystemInfos(string searchPattern, SearchOption searchOption) =>
        GetFileSystemInfos(searchPattern, searchOption);
}
