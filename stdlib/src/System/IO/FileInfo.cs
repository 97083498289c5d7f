using Minics.IO;

namespace System.IO;

public sealed class FileInfo : FileSystemInfo
{
    public FileInfo(string fileName) => PointAt(fileName ?? throw new ArgumentNullException(nameof(fileName)));

    internal FileInfo() { }

    public override string Name => Path.GetFileName(OriginalPath);

    public override bool Exists => Snapshot.Exists && !Snapshot.IsFolder;

    public long Length =>
        Snapshot.IsMissing() || Snapshot.IsFolder ? throw SystemErrors.FileNotFound(FullPath) : Snapshot.Length;

    public string DirectoryName => Path.GetDirectoryName(FullPath);

    public DirectoryInfo Directory => DirectoryName is string name ? new DirectoryInfo(name) : null;

    public bool IsReadOnly
    {
        get => (Attributes & FileAttributes.ReadOnly) != 0;
        set => Attributes = value ? Attributes | FileAttributes.ReadOnly : Attributes & ~FileAttributes.ReadOnly;
    }

    public override void Delete()
    {
        File.Delete(FullPath);
        Forget();
    }

    public FileStream Create() => Changed(File.Create(FullPath));

    public FileStream OpenRead() => File.OpenRead(FullPath);

    public FileStream OpenWrite() => Changed(File.OpenWrite(FullPath));

    public StreamReader OpenText() => File.OpenText(FullPath);

    public StreamWriter CreateText() => Changed(File.CreateText(FullPath));

    public StreamWriter AppendText() => Changed(File.AppendText(FullPath));

    public FileStream Open(FileMode mode) => Changed(File.Open(FullPath, mode));

    public FileStream Open(FileMode mode, FileAccess access) => Changed(File.Open(FullPath, mode, access));

    public FileStream Open(FileMode mode, FileAccess access, FileShare share) =>
        Changed(File.Open(FullPath, mode, access, share));

    public FileStream Open(FileStreamOptions options) => Changed(File.Open(FullPath, options));

    public FileInfo CopyTo(string destFileName) => CopyTo(destFileName, false);

    public FileInfo CopyTo(string destFileName, bool overwrite)
    {
        File.Copy(FullPath, destFileName, overwrite);
        return new FileInfo(Path.GetFullPath(destFileName));
    }

    public void MoveTo(string destFileName) => MoveTo(destFileName, false);

    public void MoveTo(string destFileName, bool overwrite)
    {
        ArgumentException.ThrowIfNullOrEmpty(destFileName);
        if (!SystemErrors.HasParent(FullPath))
            throw SystemErrors.Failure(SystemErrors.NotFolder, FullPath);
        File.Move(FullPath, destFileName, overwrite);
        PointAt(destFileName);
    }

    public FileInfo Replace(string destinationFileName, string destinationBackupFileName) =>
        Replace(destinationFileName, destinationBackupFileName, false);

    public FileInfo Replace(string destinationFileName, string destinationBackupFileName, bool ignoreMetadataErrors)
    {
        File.Replace(FullPath, destinationFileName, destinationBackupFileName, ignoreMetadataErrors);
        return new FileInfo(destinationFileName);
    }

    private T Changed<T>(T opened)
    {
        Forget();
        return opened;
    }
}
