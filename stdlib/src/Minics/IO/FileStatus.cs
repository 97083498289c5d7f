namespace Minics.IO;

/// <summary>What stat(2) says of a file. The natives fill it in. Times are in ticks since 1970.</summary>
internal struct FileStatus
{
    private const int KindMask = 0xF000;
    private const int FolderKind = 0x4000;
    private const int OrdinaryKind = 0x8000;
    private const int LinkKind = 0xA000;
    private const int PermissionMask = 0xFFF;

    public long Length;
    public long Device;
    public long Inode;
    public long Accessed;
    public long Written;
    public long Changed;
    public int Mode;
    public uint Owner;
    public uint Group;

    public readonly bool IsFolder => (Mode & KindMask) == FolderKind;

    public readonly bool IsOrdinary => (Mode & KindMask) == OrdinaryKind;

    public readonly bool IsLink => (Mode & KindMask) == LinkKind;

    public readonly int Permissions => Mode & PermissionMask;

    /// <summary>Whether this user's permissions allow reading but not writing.</summary>
    public readonly bool IsReadOnly => (Mode >> Entries.PermissionShift(Owner, Group) & 0b110) == 0b100;

    /// <summary>Asks about the entry itself, even if it is a link.</summary>
    public static long OfEntry(string path, out FileStatus status) =>
        Entries.Status(path, Entries.NoDescriptor, followLink: false, out status);

    /// <summary>Asks about what the path leads to.</summary>
    public static long OfTarget(string path, out FileStatus status) =>
        Entries.Status(path, Entries.NoDescriptor, followLink: true, out status);

    public static bool LeadsToFolder(string path) => OfTarget(path, out FileStatus status) == 0 && status.IsFolder;

    /// <summary>A link that leads nowhere counts as a file.</summary>
    public static bool IsFile(string path) =>
        (OfTarget(path, out FileStatus status) == 0 || OfEntry(path, out status) == 0) && !status.IsFolder;

    public readonly bool IsSameFile(in FileStatus other) => Device == other.Device && Inode == other.Inode;
}
