namespace System.IO;

public abstract class FileSystemInfo : MarshalByRefObject
{
    private readonly string _original;

    internal FileSystemInfo(string path)
    {
        _original = path;
        FullName = Path.GetFullPath(path);
    }

    public virtual string FullName { get; }

    public abstract string Name { get; }

    public abstract bool Exists { get; }

    public string Extension => Path.GetExtension(FullName);

    public FileAttributes Attributes => Exists ? File.GetAttributes(FullName) : (FileAttributes)(-1);
    public DateTime CreationTime => File.GetCreationTime(FullName);
    public DateTime CreationTimeUtc => File.GetCreationTimeUtc(FullName);
    public DateTime LastAccessTime => File.GetLastAccessTime(FullName);
    public DateTime LastAccessTimeUtc => File.GetLastAccessTimeUtc(FullName);
    public DateTime LastWriteTime => File.GetLastWriteTime(FullName);

    public DateTime LastWriteTimeUtc => File.GetLastWriteTimeUtc(FullName);

    public abstract void Delete();

    /// <summary>Nothing is cached, so there is nothing to refresh.</summary>
    public void Refresh() { }

    public override string ToString() => _original;
}
