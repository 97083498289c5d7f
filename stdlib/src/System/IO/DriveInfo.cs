using Minics.IO;
using Minics;

namespace System.IO;

/// <summary>A mounted file system.</summary>
public sealed class DriveInfo : ISerializableOnDotNet
{
    public DriveInfo(string driveName)
    {
        ArgumentNullException.ThrowIfNull(driveName);
        if (driveName.Contains('\0'))
            throw new ArgumentException("Illegal characters in drive name '" + driveName + "'.", nameof(driveName));
        Name = driveName != ""
            ? driveName
            : throw new ArgumentException("Drive name must not be empty.", nameof(driveName));
    }

    public string Name { get; }

    public string VolumeLabel => Name;

    public bool IsReady => Directory.Exists(Name);

    public DirectoryInfo RootDirectory => new DirectoryInfo(Name);

    public long TotalSize => Space(0);

    public long TotalFreeSpace => Space(1);

    public long AvailableFreeSpace => Space(2);

    /// <summary>That of the last mount that is on the same device.</summary>
    public string DriveFormat
    {
        get
        {
            Check(FileStatus.OfTarget(Name, out FileStatus own));
            return Array.FindLast(Mounts(), mount => IsOnDevice(mount.Place, own.Device)).Format ?? "";
        }
    }

    public DriveType DriveType => !Path.Exists(Name) ? DriveType.NoRootDirectory : DriveFormat switch
    {
        "ext2" or "ext3" or "ext4" or "btrfs" or "xfs" or "zfs" or "f2fs" or "overlay" or "ntfs" => DriveType.Fixed,
        "tmpfs" or "devtmpfs" or "ramfs" or "proc" or "sysfs" or "devpts" or "cgroup" or "cgroup2" => DriveType.Ram,
        "nfs" or "nfs4" or "cifs" or "smb3" or "9p" => DriveType.Network,
        "iso9660" or "udf" => DriveType.CDRom,
        _ => DriveType.Unknown
    };

    public static DriveInfo[] GetDrives() => Array.ConvertAll(Mounts(), mount => new DriveInfo(mount.Place));

    public override string ToString() => Name;

    private static bool IsOnDevice(string path, long device) =>
        FileStatus.OfTarget(path, out FileStatus status) == 0 && status.Device == device;

    private static (string Place, string Format)[] Mounts() =>
        Array.ConvertAll(
            File.ReadAllLines("/proc/self/mounts"), line => (Unescaped(line.Split(' ')[1]), line.Split(' ')[2]));

    /// <summary>Undoes the four escapes of getmntent(3).</summary>
    private static string Unescaped(string place) =>
        place.Replace(@"\040", " ").Replace(@"\011", "\t").Replace(@"\012", "\n").Replace(@"\134", @"\");

    private long Space(int kind) => Check(Entries.Space(Name, kind));

    private long Check(long result) =>
        result == SystemErrors.Missing
            ? throw new DriveNotFoundException(
                "Could not find the drive '" + Name + "'. The drive might not be ready or might not be mapped.")
            : SystemErrors.Check(result, null);
}
