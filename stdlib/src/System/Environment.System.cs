using System.IO;
using Minics;
using Minics.IO;

namespace System;

public static partial class Environment
{
    public static Version Version => new Version(10, 0, 0);

    public static string CurrentDirectory
    {
        get => Directory.GetCurrentDirectory();
        set
        {
            ArgumentException.ThrowIfNullOrEmpty(value);
            long outcome = value.Contains('\0') ? SystemErrors.Missing : Entries.SetCurrentFolder(value);
            SystemErrors.CheckFolder(outcome, value);
        }
    }

    public static string MachineName => Host.MachineName().Split('.')[0];

    public static string UserName => Host.Account(wantsHome: false) ?? "";

    public static string UserDomainName => MachineName;

    public static bool IsPrivilegedProcess => Host.IsRoot();

    public static string SystemDirectory => "";

    public static bool UserInteractive => true;

    public static OperatingSystem OSVersion
    {
        get
        {
            char[] release = Host.KernelRelease().ToCharArray();
            string[] parts = new string(Array.ConvertAll(release, c => char.IsAsciiDigit(c) ? c : ' '))
                .Split(' ', StringSplitOptions.RemoveEmptyEntries);
            return new OperatingSystem(
                PlatformID.Unix, new Version(Number(parts, 0), Number(parts, 1), Number(parts, 2), Number(parts, 3)));
        }
    }

    public static int SystemPageSize => 4096;

    public static long WorkingSet => (long)SystemPageSize * Number(File.ReadAllText("/proc/self/statm").Split(' '), 1);

    public static string[] GetLogicalDrives() => Directory.GetLogicalDrives();

    private static int Number(string[] parts, int index) =>
        index < parts.Length && int.TryParse(parts[index], out int number) ? number : 0;
}
