using Minics;

namespace System;

public sealed class OperatingSystem : ICloneable, ISerializableOnDotNet
{
    public OperatingSystem(PlatformID platform, Version version)
    {
        if (platform is < PlatformID.Win32S or > PlatformID.Other)
            throw new ArgumentOutOfRangeException(nameof(platform), platform, "Illegal enum value: " + platform + ".");
        ArgumentNullException.ThrowIfNull(version);
        Platform = platform;
        Version = version;
    }

    public PlatformID Platform { get; }

    public Version Version { get; }

    public string ServicePack => "";

    public string VersionString => PlatformName + " " + Version;

    private string PlatformName => Platform switch
    {
        PlatformID.Win32S => "Microsoft Win32S",
        PlatformID.Win32Windows => "Microsoft Windows " + (Version >= new Version(4, 1) ? 98 : 95),
        PlatformID.Win32NT => "Microsoft Windows NT",
        PlatformID.WinCE => "Microsoft Windows CE",
        PlatformID.MacOSX => "Mac OS X",
        _ => Platform.ToString()
    };

    public object Clone() => new OperatingSystem(Platform, Version);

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

    public static bool IsOSPlatform(string platform)
    {
        ArgumentNullException.ThrowIfNull(platform);
        return platform.Equals("linux", StringComparison.OrdinalIgnoreCase);
    }
}
