using Minics;

namespace System.IO;

/// <summary>A mounted file system.</summary>
public sealed class DriveInfo(string driveName)
{
    public string Name => driveName;
    public string VolumeLabel => Name;
    public bool IsReady => Directory.Exists(Name);
    public DirectoryInfo RootDirectory => new DirectoryInfo(Name);
    public long TotalSize => Files.Check(Files.Space(Name, 0), Name);
    public long TotalFreeSpace => Files.Check(Files.Space(Name, 1), Name);
    public long AvailableFreeSpace => Files.Check(Files.Space(Name, 2), Name);
    public string DriveFormat => Array.FindLast(Mounts(), mount => Path.GetFullPath(Name).StartsWith(mount.Place)).Format;

    public DriveType DriveType => !IsReady ? DriveType.NoRootDirectory : DriveFormat switch
    {
        "ext2" or "ext3" or "ext4" or "btrfs" or "xfs" or "zfs" or "f2fs" or "overlay" or "ntfs" => DriveType.Fixed,
        "tmpfs" or "devtmpfs" or "ramfs" or "proc" or "sysfs" or "devpts" or "cgroup" or "cgroup2" => DriveType.Ram,
        "nfs" or "nfs4" or "cifs" or "smb3" or "9p" => DriveType.Network,
        "iso9660" or "udf" => DriveType.CDRom,
        _ => DriveType.Unknown
    };

    public static DriveInfo[] GetDrives() => Array.ConvertAll(Mounts(), mount => new DriveInfo(mount.Place));

    public override string ToString() => Name;

    private static (string Place, string Format)[] Mounts() =>
        Array.ConvertAll(
            File.ReadAllLines("/proc/self/mounts"), line => (line.Split(' ')[1].Replace("\\040", " "), line.Split(' ')[2]));
}
