using Minics.IO;
using Minics;

namespace System.IO;

/// <summary>It keeps what it first learns until it is refreshed, or itself changes the entry.</summary>
public abstract class FileSystemInfo : MarshalByRefObject, ISerializableOnDotNet
{
    protected string FullPath;
    protected string OriginalPath;

    private EntrySnapshot _snapshot;

    protected FileSystemInfo() { }

    public virtual string FullName => FullPath;

    public abstract string Name { get; }

    public abstract bool Exists { get; }

    public string Extension =>
        FullPath.LastIndexOf('.') is var dot && dot > FullPath.LastIndexOf('/') ? FullPath[dot..] : "";

    public string LinkTarget => Entries.LinkTarget(FullPath, out _);

    public FileAttributes Attributes
    {
        get => Snapshot.Attributes;
        set => Edit().SetAttributes(value);
    }

    public UnixFileMode UnixFileMode
    {
        get => Snapshot.Permissions;
        set => Edit().SetPermissions(value);
    }

    public DateTime CreationTime
    {
        get => CreationTimeUtc.ToLocalTime();
        set => CreationTimeUtc = value.ToUniversalTime();
    }

    public DateTime CreationTimeUtc
    {
        get => Snapshot.Created;
        set => Edit().SetWritten(EntryEditor.AsUtc(value));
    }

    public DateTime LastAccessTime
    {
        get => LastAccessTimeUtc.ToLocalTime();
        set => LastAccessTimeUtc = value.ToUniversalTime();
    }

    public DateTime LastAccessTimeUtc
    {
        get => Snapshot.Accessed;
        set => Edit().SetAccessed(EntryEditor.AsUtc(value));
    }

    public DateTime LastWriteTime
    {
        get => LastWriteTimeUtc.ToLocalTime();
        set => LastWriteTimeUtc = value.ToUniversalTime();
    }

    public DateTime LastWriteTimeUtc
    {
        get => Snapshot.Written;
        set => Edit().SetWritten(EntryEditor.AsUtc(value));
    }

    private protected EntrySnapshot Snapshot => _snapshot ??= new EntrySnapshot(FullPath);

    public abstract void Delete();

    public void Refresh() => _snapshot = new EntrySnapshot(FullPath);

    public void CreateAsSymbolicLink(string pathToTarget)
    {
        Links.Create(OriginalPath, pathToTarget);
        Forget();
    }

    public FileSystemInfo ResolveLinkTarget(bool returnFinalTarget) =>
        Links.Resolve(FullPath, returnFinalTarget, this is DirectoryInfo);

    public override string ToString() => OriginalPath ?? "";

    /// <summary>Takes the path as it is, so that a search's `.` and `..` keep their names.</summary>
    internal void Capture(string fullPath)
    {
        FullPath = OriginalPath = fullPath;
        Refresh();
    }

    private protected void Forget() => _snapshot = null;

    private protected void PointAt(string path)
    {
        FullPath = Path.GetFullPath(path);
        OriginalPath = path;
        Forget();
    }

    private EntryEditor Edit()
    {
        Forget();
        return new EntryEditor(FullPath);
    }
}
