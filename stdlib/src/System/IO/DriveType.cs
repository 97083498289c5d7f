namespace System.IO;

public enum DriveType
{
    Unknown,
    NoRootDirectory,
    Removable,
    Fixed,
    Network,
    CDRom,
    Ram,
}
