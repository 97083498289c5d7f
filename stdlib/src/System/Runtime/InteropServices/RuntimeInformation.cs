namespace System.Runtime.InteropServices;

public static class RuntimeInformation
{
    public static bool IsOSPlatform(OSPlatform osPlatform) => osPlatform.Equals(OSPlatform.Linux);
}
