using System.Globalization;
using Minics;

namespace System;

public sealed class Version : ICloneable, IComparable, IComparable<Version>, IEquatable<Version>, ISpanFormattable
{
    private const int Absent = -1;

    public Version() { }

    public Version(int major, int minor)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(major, nameof(major));
        ArgumentOutOfRangeException.ThrowIfNegative(minor, nameof(minor));
        Major = major;
        Minor = minor;
    }

    public Version(int major, int minor, int build) : this(major, minor)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(build, nameof(build));
        Build = build;
    }

    public Version(int major, int minor, int build, int revision) : this(major, minor, build)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(revision, nameof(revision));
        Revision = revision;
    }

    public Version(string version)
    {
        Version parsed = Parse(version);
        (Major, Minor, Build, Revision) = (parsed.Major, parsed.Minor, parsed.Build, parsed.Revision);
    }

    public int Major { get; }

    public int Minor { get; }

    public int Build { get; } = Absent;

    public int Revision { get; } = Absent;

    public short MajorRevision => (short)(Revision >> 16);

    public short MinorRevision => (short)Revision;

    private int FieldCount => Build == Absent ? 2 : Revision == Absent ? 3 : 4;

    public static bool operator ==(Version v1, Version v2) => Order.Compare(v1, v2) == 0;

    public static bool operator !=(Version v1, Version v2) => Order.Compare(v1, v2) != 0;

    public static bool operator <(Version v1, Version v2) => Order.Compare(v1, v2) < 0;

    public static bool operator >(Version v1, Version v2) => Order.Compare(v1, v2) > 0;

    public static bool operator <=(Version v1, Version v2) => Order.Compare(v1, v2) <= 0;

    public static bool operator >=(Version v1, Version v2) => Order.Compare(v1, v2) >= 0;

    public static Version Parse(string input)
    {
        ArgumentNullException.ThrowIfNull(input, nameof(input));
        return Parse(input.AsSpan());
    }

    public static Version Parse(ReadOnlySpan<char> input) => Read(input, mustSucceed: true);

    public static Version Parse(ReadOnlySpan<byte> utf8Text) => Parse(Chars.FromUtf8(utf8Text));

    public static bool TryParse(string input, out Version result) => TryParse(input.AsSpan(), out result);

    public static bool TryParse(ReadOnlySpan<char> input, out Version result)
    {
        result = Read(input, mustSucceed: false);
        return result is not null;
    }

    public static bool TryParse(ReadOnlySpan<byte> utf8Text, out Version result) =>
        TryParse(Chars.FromUtf8(utf8Text), out result);

    public int CompareTo(Version value)
    {
        if (value is null)
            return 1;
        if (Major != value.Major)
            return Major.CompareTo(value.Major);
        if (Minor != value.Minor)
            return Minor.CompareTo(value.Minor);
        return Build != value.Build ? Build.CompareTo(value.Build) : Revision.CompareTo(value.Revision);
    }

    public int CompareTo(object version) =>
        version is null or Version
            ? CompareTo((Version)version)
            : throw new ArgumentException("Object must be of type Version.", nameof(version));

    public bool Equals(Version obj) => CompareTo(obj) == 0;

    public override bool Equals(object obj) => Equals(obj as Version);

    public override int GetHashCode() => Major << 28 | (Minor & 0xFF) << 20 | (Build & 0xFF) << 12 | (Revision & 0xFFF);

    public object Clone() => MemberwiseClone();

    public override string ToString() => ToString(FieldCount);

    public string ToString(int fieldCount) => Write(stackalloc char[TextBuffer.UsualSize], fieldCount).ToString();

    public bool TryFormat(Span<char> destination, out int charsWritten) =>
        TryFormat(destination, FieldCount, out charsWritten);

    public bool TryFormat(Span<char> destination, int fieldCount, out int charsWritten) =>
        Write(stackalloc char[TextBuffer.UsualSize], fieldCount).TryCopyTo(destination, out charsWritten);

    public bool TryFormat(Span<byte> utf8Destination, out int bytesWritten) =>
        TryFormat(utf8Destination, FieldCount, out bytesWritten);

    public bool TryFormat(Span<byte> utf8Destination, int fieldCount, out int bytesWritten) =>
        Write(stackalloc char[TextBuffer.UsualSize], fieldCount).TryCopyTo(utf8Destination, out bytesWritten);

    string IFormattable.ToString(string format, IFormatProvider formatProvider) => ToString();

    bool ISpanFormattable.TryFormat(
        Span<char> destination, out int charsWritten, ReadOnlySpan<char> format, IFormatProvider provider) =>
        TryFormat(destination, out charsWritten);

    /// <summary>A failure gives null, unless it must succeed.</summary>
    private static Version Read(ReadOnlySpan<char> input, bool mustSucceed)
    {
        int count = input.Count('.') + 1;
        if (count is < 2 or > 4)
        {
            return mustSucceed
                ? throw new ArgumentException("Version string portion was too short or too long.", nameof(input))
                : null;
        }
        Span<int> parts = stackalloc int[4];
        for (int i = 0; i < count; i++)
        {
            int length = i < count - 1 ? input.IndexOf('.') : input.Length;
            ReadOnlySpan<char> part = input[..length];
            if (!int.TryParse(part, NumberStyles.Integer, CultureInfo.InvariantCulture, out parts[i]) || parts[i] < 0)
                return mustSucceed ? throw BadPart(part, i) : null;
            input = input[Math.Min(length + 1, input.Length)..];
        }
        return count switch
        {
            2 => new Version(parts[0], parts[1]),
            3 => new Version(parts[0], parts[1], parts[2]),
            _ => new Version(parts[0], parts[1], parts[2], parts[3])
        };
    }

    /// <summary>Throws by itself if the part is no integer.</summary>
    private static Exception BadPart(ReadOnlySpan<char> part, int index)
    {
        string name = index < 2 ? "input" : index == 2 ? "build" : "revision";
        int number = int.Parse(part, NumberStyles.Integer, CultureInfo.InvariantCulture);
        return new ArgumentOutOfRangeException(name, number, $"{name} ('{number}') must be a non-negative value.");
    }

    private TextBuffer Write(Span<char> room, int fieldCount)
    {
        if (fieldCount < 0 || fieldCount > FieldCount)
        {
            int most = fieldCount is < 0 or > 4 ? 4 : FieldCount;
            throw new ArgumentException($"Argument must be between 0 and {most}.", nameof(fieldCount));
        }
        var text = new TextBuffer(room);
        ReadOnlySpan<int> parts = stackalloc int[] { Major, Minor, Build, Revision };
        for (int i = 0; i < fieldCount; i++)
        {
            if (i > 0)
                text.Append('.');
            text.AppendDigits(parts[i], 1);
        }
        return text;
    }
}
