namespace System.Runtime.InteropServices;

public static class RuntimeInformation
{
    public static bool IsOSPlatform(OSPlatform osPlatform) =>
        OperatingSystem.IsOSPlatform(osPlatform == default ? null : osPlatform.ToString());
}
