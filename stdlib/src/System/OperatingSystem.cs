namespace System;

public sealed class OperatingSystem
{
    public OperatingSystem(PlatformID platform, Version version)
    {
        Platform = platform;
        Version = version;
    }

    public PlatformID Platform { get; }

    public Version Version { get; }

    public string ServicePack => "";

    public string VersionString => Platform + " " + Version;

    public static bool IsLinux() => true;

    public static bool IsWindows() => false;

    public static bool IsMacOS() => false;

    public static bool IsFreeBSD() => false;

    public static bool IsAndroid() => false;

    public static bool IsIOS() => false;

    public static bool IsBrowser() => false;

    public override string ToString() => VersionString;

    public static bool IsWindowsVersionAtLeast(int major, int minor = 0, int build = 0, int revision = 0) => false;

    public static bool IsMacOSVersionAtLeast(int major, int minor = 0, int build = 0) => false;

    public static bool IsOSPlatform(string platform) => platform.Equals("linux", StringComparison.OrdinalIgnoreCase);
}
