using Minics;

namespace System.IO;

public static partial class File
{
    public static DateTime GetCreationTime(string path) => GetCreationTimeUtc(path).ToLocalTime();

    public static DateTime GetCreationTimeUtc(string path) => Time(Files.Ticks(path, 0));

    public static DateTime GetLastAccessTime(string path) => GetLastAccessTimeUtc(path).ToLocalTime();

    public static DateTime GetLastAccessTimeUtc(string path) => Time(Files.Ticks(path, 1));

    public static DateTime GetLastWriteTime(string path) => GetLastWriteTimeUtc(path).ToLocalTime();

    public static DateTime GetLastWriteTimeUtc(string path) => Time(Files.Ticks(path, 2));

    public static FileAttributes GetAttributes(string path)
    {
        var attributes = (FileAttributes)Files.Check(Files.Attributes(path), path);
        if (Path.GetFileName(Path.TrimEndingDirectorySeparator(path)).StartsWith('.'))
            attributes |= FileAttributes.Hidden;
        return attributes == 0 ? FileAttributes.Normal : attributes;
    }

    private static DateTime Time(long ticks) => ticks < 0 ? DateTime.FromFileTimeUtc(0) : DateTime.UnixEpoch.AddTicks(ticks);
}
