namespace System.Runtime.InteropServices;

public readonly struct OSPlatform : IEquatable<OSPlatform>
{
    private readonly string _name;

    private OSPlatform(string name) => _name = name;

    public static OSPlatform Linux => new OSPlatform("LINUX");

    public static OSPlatform Windows => new OSPlatform("WINDOWS");

    public static OSPlatform OSX => new OSPlatform("OSX");

    public static OSPlatform FreeBSD => new OSPlatform("FREEBSD");

    public override string ToString() => _name ?? "";

    public bool Equals(OSPlatform other) => _name == other._name;

    public override bool Equals(object obj) => obj is OSPlatform other && Equals(other);

    public override int GetHashCode() => _name?.GetHashCode() ?? 0;

    public static bool operator ==(OSPlatform left, OSPlatform right) => left.Equals(right);

    public static bool operator !=(OSPlatform left, OSPlatform right) => !left.Equals(right);
}
