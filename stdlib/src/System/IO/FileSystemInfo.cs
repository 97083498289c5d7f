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

    public DateTime LastWriteTime => File.GetLastWriteTime(FullName);

    public DateTime LastWriteTimeUtc => File.GetLastWriteTimeUtc(FullName);

    public abstract void Delete();

    /// <summary>Nothing is cached, so there is nothing to refresh.</summary>
    public void Refresh() { }

    public override string ToString() => _original;
}
