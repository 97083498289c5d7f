namespace System.IO;

[Flags]
public enum FileOptions
{
    None = 0,
    SequentialScan = 0x8000000,
    RandomAccess = 0x10000000,
    Asynchronous = 0x40000000,
}
