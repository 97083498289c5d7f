using Minics;

namespace System.IO;

public sealed class FileInfo : FileSystemInfo
{
    public FileInfo(string fileName) : base(fileName) { }

    public override string Name => Path.GetFileName(FullName);

    public override bool Exists => File.Exists(FullName);

    public long Length => Files.Check(Files.Size(FullName), FullName);

    public string DirectoryName => Path.GetDirectoryName(FullName);

    public DirectoryInfo Directory => new DirectoryInfo(DirectoryName);

    public override void Delete() => File.Delete(FullName);

    public FileStream Create() => File.Create(FullName);

    public FileStream OpenRead() => File.OpenRead(FullName);

    public FileStream OpenWrite() => File.OpenWrite(FullName);

    public StreamReader OpenText() => File.OpenText(FullName);

    public StreamWriter CreateText() => File.CreateText(FullName);

    public StreamWriter AppendText() => File.AppendText(FullName);

    public FileStream Open(FileMode mode) => File.Open(FullName, mode);

    public FileStream Open(FileMode mode, FileAccess access) => File.Open(FullName, mode, access);

    public FileInfo CopyTo(string destFileName) => CopyTo(destFileName, false);

    public FileInfo CopyTo(string destFileName, bool overwrite)
    {
        File.Copy(FullName, destFileName, overwrite);
        return new FileInfo(destFileName);
    }

    public FileStream Open(FileMode mode, FileAccess access, FileShare share) => Open(mode, access);
}
