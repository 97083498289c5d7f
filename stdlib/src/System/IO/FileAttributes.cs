namespace System.IO;

[Flags]
public enum FileAttributes
{
    None = 0,
    ReadOnly = 0x1,
    Hidden = 0x2,
    System = 0x4,
    Directory = 0x10,
    Archive = 0x20,
    Normal = 0x80,
    Temporary = 0x100,
    ReparsePoint = 0x400,
}
