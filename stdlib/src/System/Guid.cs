using System.Globalization;
using Minics;

namespace System;

public readonly struct Guid : IComparable, IComparable<Guid>, IEquatable<Guid>, IFormattable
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

    private Guid(ulong high, ulong low)
    {
        _high = high;
        _low = low;
    }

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
        string text = input == null ? "" : input.Trim(), digits = text.Trim('{', '}', '(', ')').Replace("-", "");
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

    public byte[] ToByteArray() => SwapFields(Convert.FromHexString(ToString("N")));

    public int CompareTo(Guid value) => _high != value._high ? _high.CompareTo(value._high) : _low.CompareTo(value._low);

    public int CompareTo(object value) => Order.CompareBoxed(this, value);

    public bool Equals(Guid g) => this == g;

    public override bool Equals(object o) => o is Guid other && this == other;

    public override int GetHashCode() => (_high ^ _low).GetHashCode();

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
            "X" => throw Errors.Unsupported("the X format of a Guid"),
            _ =>
                throw new FormatException(
                    "Format string can be only \"D\", \"d\", \"N\", \"n\", \"P\", \"p\", \"B\", \"b\", \"X\" or \"x\".")
        };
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
