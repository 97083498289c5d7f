namespace System.IO;

public sealed partial class DirectoryInfo : FileSystemInfo
{
    public DirectoryInfo(string path) => PointAt(path);

    internal DirectoryInfo() { }

    public override string Name =>
        FullPath == "/" ? FullPath : Path.GetFileName(Path.TrimEndingDirectorySeparator(FullPath));

    public override bool Exists => Snapshot.IsFolder;

    public DirectoryInfo Parent => Directory.GetParent(Path.TrimEndingDirectorySeparator(FullPath));

    public DirectoryInfo Root => new DirectoryInfo("/");

    public void Create()
    {
        Directory.CreateDirectory(FullPath);
        Forget();
    }

    public DirectoryInfo CreateSubdirectory(string path)
    {
        ArgumentNullException.ThrowIfNull(path);
        if (path == "")
            throw new ArgumentException("Path cannot be the empty string or all whitespace.", nameof(path));
        if (Path.IsPathRooted(path))
            throw new ArgumentException("Second path fragment must not be a drive or UNC name.", nameof(path));
        string inner = Path.GetFullPath(Path.Combine(FullPath, path));
        if (!(inner + "/").StartsWith(FullPath.TrimEnd('/') + "/", StringComparison.Ordinal))
            throw new ArgumentException(
                "The directory specified, '" + path + "', is not a subdirectory of '" + FullPath + "'.", nameof(path));
        return Directory.CreateDirectory(inner);
    }

    public void MoveTo(string destDirName)
    {
        Directory.Move(FullPath, destDirName);
        PointAt(destDirName);
        if (!Path.EndsInDirectorySeparator(FullPath))
            FullPath += "/";
    }

    public override void Delete() => Delete(false);

    public void Delete(bool recursive)
    {
        Directory.Delete(FullPath, recursive);
        Forget();
    }
}
