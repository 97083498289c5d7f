using System.Buffers.Binary;
using System.Globalization;
using Minics;

namespace System;

public readonly struct Guid : IComparable, IComparable<Guid>, IEquatable<Guid>, ISpanFormattable, ISpanParsable<Guid>
{
    public static readonly Guid Empty;

    /// <summary>The first and the last sixteen digits of the text.</summary>
    private readonly ulong _high;

    private readonly ulong _low;

    public Guid(string g) => this = Parse(g);

    public Guid(byte[] b)
    {
        if (b.Length != 16)
            throw new ArgumentException("Byte array for Guid must be exactly 16 bytes long.", nameof(b));
        this = Parse(Convert.ToHexString(SwapFields((byte[])b.Clone())));
    }

    public Guid(ReadOnlySpan<byte> b) : this(b.ToArray()) { }

    public Guid(int a, short b, short c, byte[] d)
        : this((ulong)(uint)a << 32 | (ulong)(ushort)b << 16 | (ushort)c, BinaryPrimitives.ReadUInt64BigEndian(d))
    {
        if (d.Length != 8)
            throw new ArgumentException("Byte array for Guid must be exactly 8 bytes long.", nameof(d));
    }

    public Guid(int a, short b, short c, byte d, byte e, byte f, byte g, byte h, byte i, byte j, byte k)
        : this(a, b, c, [d, e, f, g, h, i, j, k]) { }

    public Guid(uint a, ushort b, ushort c, byte d, byte e, byte f, byte g, byte h, byte i, byte j, byte k)
        : this((int)a, (short)b, (short)c, [d, e, f, g, h, i, j, k]) { }

    private Guid(ulong high, ulong low)
    {
        _high = high;
        _low = low;
    }

    public static Guid AllBitsSet => new Guid(ulong.MaxValue, ulong.MaxValue);

    public int Version => (int)_high >> 12 & 15;

    public int Variant => (int)(_low >> 60);

    public static bool operator ==(Guid a, Guid b) => a._high == b._high && a._low == b._low;
    public static bool operator !=(Guid a, Guid b) => !(a == b);

    public static Guid NewGuid() =>
        new Guid(((ulong)Host.RandomSeed() & ~0xF000UL) | 0x4000, ((ulong)Host.RandomSeed() >> 2) | (1UL << 63));

    public static Guid Parse(string input)
    {
        ArgumentNullException.ThrowIfNull(input, nameof(input));
        return TryParse(input, out Guid result) ? result : throw new FormatException("Unrecognized Guid format.");
    }

    public static bool TryParse(string input, out Guid result)
    {
        string text = input == null ? "" : input.Trim();
        if (text.EndsWith("}}", StringComparison.Ordinal))
            return TryParseFields(text, out result);
        string digits = text.Trim('{', '}', '(', ')').Replace("-", "");
        result = default(Guid);
        if (digits.Length != 32 || !ulong.TryParse(digits.AsSpan(0, 16), NumberStyles.AllowHexSpecifier, null, out ulong high)
            || !ulong.TryParse(digits.AsSpan(16), NumberStyles.AllowHexSpecifier, null, out ulong low))
            return false;
        string format = text.Length == 32 ? "N" : text[0] == '{' ? "B" : text[0] == '(' ? "P" : "D";
        if (new Guid(high, low).ToString(format) != text.ToLowerInvariant())
            return false;
        result = new Guid(high, low);
        return true;
    }

    public static Guid Parse(ReadOnlySpan<char> input) => Parse(input.ToString());

    public static Guid Parse(ReadOnlySpan<char> s, IFormatProvider provider) => Parse(s.ToString());

    public static Guid Parse(string s, IFormatProvider provider) => Parse(s);

    public static bool TryParse(ReadOnlySpan<char> input, out Guid result) => TryParse(input.ToString(), out result);

    public static bool TryParse(ReadOnlySpan<char> s, IFormatProvider provider, out Guid result) =>
        TryParse(s.ToString(), out result);

    public static bool TryParse(string s, IFormatProvider provider, out Guid result) => TryParse(s, out result);

    public static Guid ParseExact(string input, string format) =>
        TryParseExact(input, format, out Guid result) ? result : throw new FormatException("Unrecognized Guid format.");

    public static bool TryParseExact(string input, string format, out Guid result)
    {
        bool parsed = TryParse(input, out result) && result.ToString(format) == input.Trim().ToLowerInvariant();
        result = parsed ? result : default;
        return parsed;
    }

    public static Guid CreateVersion7()
    {
        Guid random = NewGuid();
        return new Guid(
            (ulong)DateTimeOffset.UtcNow.ToUnixTimeMilliseconds() << 16 | 0x7000 | (random._high & 0xFFF), random._low);
    }

    public static bool operator <(Guid left, Guid right) => left.CompareTo(right) < 0;

    public static bool operator >(Guid left, Guid right) => left.CompareTo(right) > 0;

    public static bool operator <=(Guid left, Guid right) => left.CompareTo(right) <= 0;

    public static bool operator >=(Guid left, Guid right) => left.CompareTo(right) >= 0;

    bool ISpanFormattable.TryFormat(
        Span<char> destination, out int charsWritten, ReadOnlySpan<char> format, IFormatProvider provider) =>
        Chars.TryCopy(ToString(format.ToString()), destination, out charsWritten);

    public byte[] ToByteArray() => SwapFields(Convert.FromHexString(ToString("N")));

    public int CompareTo(Guid value) => _high != value._high ? _high.CompareTo(value._high) : _low.CompareTo(value._low);

    public int CompareTo(object value) => Order.CompareBoxed(this, value);

    public bool Equals(Guid g) => this == g;

    public override bool Equals(object o) => o is Guid other && this == other;

    /// <summary>The four words of the stored bytes, combined by exclusive or.</summary>
    public override int GetHashCode() =>
        (int)(_high >> 32) ^ int.RotateLeft((int)_high, 16) ^ BinaryPrimitives.ReverseEndianness((int)_low ^ (int)(_low >> 32));

    public override string ToString() => ToString("D");

    public string ToString(string format, IFormatProvider provider) => ToString(format);

    public string ToString(string format)
    {
        string digits = _high.ToString("x16")
            + _low.ToString("x16"), grouped = digits.Insert(20, "-").Insert(16, "-").Insert(12, "-").Insert(8, "-");
        return (string.IsNullOrEmpty(format) ? "D" : format.ToUpperInvariant()) switch
        {
            "N" => digits,
            "D" => grouped,
            "B" => "{" + grouped + "}",
            "P" => "(" + grouped + ")",
            "X" => $"{{0x{digits[..8]},0x{digits[8..12]},0x{digits[12..16]},"
                + $"{{0x{BitConverter.ToString(ToByteArray(), 8).Replace("-", ",0x").ToLowerInvariant()}}}}}",
            _ =>
                throw new FormatException(
                    "Format string can be only \"D\", \"d\", \"N\", \"n\", \"P\", \"p\", \"B\", \"b\", \"X\" or \"x\".")
        };
    }

    /// <summary>Reads the format X, in which a field may have fewer digits than it holds.</summary>
    private static bool TryParseFields(string text, out Guid result)
    {
        string[] fields = text.ToLowerInvariant().Replace(" ", "").TrimEnd('}').Split(',');
        string digits = "";
        for (int i = 0; i < fields.Length && fields[i].StartsWith(i is 0 or 3 ? "{0x" : "0x", StringComparison.Ordinal); i++)
            digits += fields[i][(i is 0 or 3 ? 3 : 2)..].PadLeft(i == 0 ? 8 : i < 3 ? 4 : 2, '0');
        return TryParse(fields.Length == 11 ? digits : "", out result);
    }

    /// <summary>The first three fields are stored with their least significant byte first.</summary>
    private static byte[] SwapFields(byte[] bytes)
    {
        Array.Reverse(bytes, 0, 4);
        Array.Reverse(bytes, 4, 2);
        Array.Reverse(bytes, 6, 2);
        return bytes;
    }
}
