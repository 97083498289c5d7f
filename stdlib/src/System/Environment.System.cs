using System.IO;
using Minics;

namespace System;

public static partial class Environment
{
    public enum SpecialFolder
    {
        Desktop = 0,
        Personal = 5,
        MyDocuments = 5,
        DesktopDirectory = 16,
        ApplicationData = 26,
        LocalApplicationData = 28,
        UserProfile = 40,
    }

    public static Version Version => new Version(10, 0, 0);

    public static string CurrentDirectory
    {
        get => Directory.GetCurrentDirectory();
        set => Directory.SetCurrentDirectory(value);
    }

    public static string MachineName => File.ReadAllText("/proc/sys/kernel/hostname").Trim().Split('.')[0];

    public static bool UserInteractive => true;

    public static OperatingSystem OSVersion
    {
        get
        {
            char[] release = File.ReadAllText("/proc/sys/kernel/osrelease").ToCharArray();
            string[] parts = new string(Array.ConvertAll(release, c => char.IsAsciiDigit(c) ? c : ' '))
                .Split(' ', StringSplitOptions.RemoveEmptyEntries);
            return new OperatingSystem(
                PlatformID.Unix, new Version(Number(parts, 0), Number(parts, 1), Number(parts, 2), Number(parts, 3)));
        }
    }

    public static int SystemPageSize => 4096;

    public static long WorkingSet => (long)SystemPageSize * Number(File.ReadAllText("/proc/self/statm").Split(' '), 1);

    public static string GetFolderPath(SpecialFolder folder)
    {
        string path = GetEnvironmentVariable("HOME") + folder switch
        {
            SpecialFolder.UserProfile => "",
            SpecialFolder.MyDocuments => "/Documents",
            SpecialFolder.ApplicationData => "/.config",
            SpecialFolder.LocalApplicationData => "/.local/share",
            _ => "/Desktop"
        };
        return Directory.Exists(path) ? path : "";
    }

    public static string[] GetLogicalDrives() => Directory.GetLogicalDrives();

    private static int Number(string[] parts, int index) =>
        index < parts.Length && int.TryParse(parts[index], out int number) ? number : 0;
}
