namespace System.Runtime.InteropServices;

public readonly struct OSPlatform
{
    private readonly string _name;

    private OSPlatform(string name) => _name = name;

    public static OSPlatform Linux => new OSPlatform("LINUX");

    public static OSPlatform Windows => new OSPlatform("WINDOWS");

    public static OSPlatform OSX => new OSPlatform("OSX");

    public static OSPlatform FreeBSD => new OSPlatform("FREEBSD");

    public override string ToString() => _name ?? "";
}
