using Minics;

namespace System;

public sealed class Version : ICloneable, IComparable, IComparable<Version>, IEquatable<Version>
{
    private readonly int[] _parts;

    public Version() : this(0, 0) { }

    public Version(int major, int minor) : this(new int[] { major, minor }) { }

    public Version(int major, int minor, int build) : this(new int[] { major, minor, build }) { }

    public Version(int major, int minor, int build, int revision) : this(new int[] { major, minor, build, revision }) { }

    public Version(string version) : this(Array.ConvertAll(version.Split('.'), int.Parse)) { }

    private Version(int[] parts)
    {
        if (parts.Length < 2 || parts.Length > 4)
            throw new ArgumentException("Version string portion was too short or too long.", "input");
        foreach (int part in parts)
            ArgumentOutOfRangeException.ThrowIfNegative(part, nameof(part));
        _parts = parts;
    }

    public int Major => _parts[0];

    public int Minor => _parts[1];

    public int Build => _parts.Length > 2 ? _parts[2] : -1;

    public int Revision => _parts.Length > 3 ? _parts[3] : -1;

    public short MajorRevision => (short)(Revision >> 16);

    public short MinorRevision => (short)Revision;

    public static bool operator ==(Version v1, Version v2) => Order.Compare(v1, v2) == 0;
    public static bool operator !=(Version v1, Version v2) => Order.Compare(v1, v2) != 0;

    public static bool operator <(Version v1, Version v2) => Order.Compare(v1, v2) < 0;

    public static bool operator >(Version v1, Version v2) => Order.Compare(v1, v2) > 0;

    public static bool operator <=(Version v1, Version v2) => Order.Compare(v1, v2) <= 0;
    public static bool operator >=(Version v1, Version v2) => Order.Compare(v1, v2) >= 0;

    public static Version Parse(string input) => new Version(input);

    public static bool TryParse(string input, out Version result)
    {
        int[] parts = Array.ConvertAll((input ?? "").Split('.'), part => int.TryParse(part, out int number) ? number : -1);
        result = parts.Length >= 2 && parts.Length <= 4 && Array.TrueForAll(parts, part => part >= 0) ? new Version(parts) : null;
        return (object)result != null;
    }

    public int CompareTo(Version value) =>
        (object)value == null
            ? 1
            : Math.Sign(new ReadOnlySpan<int>(_parts).SequenceCompareTo(new ReadOnlySpan<int>(value._parts)));

    public int CompareTo(object version) => Order.CompareBoxed(this, version);

    public bool Equals(Version obj) => CompareTo(obj) == 0;

    public override bool Equals(object obj) => Equals(obj as Version);

    public override int GetHashCode() => Major << 28 | (Minor & 0xFF) << 20 | (Build & 0xFF) << 12 | (Revision & 0xFFF);

    public override string ToString() => ToString(_parts.Length);

    public string ToString(int fieldCount) => string.Join<int>(".", _parts.AsSpan(0, fieldCount).ToArray());

    public static Version Parse(ReadOnlySpan<char> input) => Parse(input.ToString());

    public static bool TryParse(ReadOnlySpan<char> input, out Version result) => TryParse(input.ToString(), out result);

    public object Clone() => new Version(_parts);
}
