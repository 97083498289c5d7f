using Minics;

namespace System;

public readonly struct Boolean : IComparable, IComparable<bool>, IEquatable<bool>, ISpanParsable<bool>, IConvertibleValue
{
    public static readonly string TrueString = "True";
    public static readonly string FalseString = "False";
    private readonly bool m_value;

    public static bool Parse(string value)
    {
        ArgumentNullException.ThrowIfNull(value, nameof(value));
        return Parse(value.AsSpan());
    }

    public static bool Parse(ReadOnlySpan<char> value) =>
        TryParse(value, out bool result)
            ? result
            : throw new FormatException("String '" + value.ToString() + "' was not recognized as a valid Boolean.");

    public static bool TryParse(string value, out bool result) => TryParse(value.AsSpan(), out result);

    public static bool TryParse(ReadOnlySpan<char> value, out bool result)
    {
        while (!value.IsEmpty && IsPadding(value[0]))
            value = value[1..];
        while (!value.IsEmpty && IsPadding(value[^1]))
            value = value[..^1];
        result = value is ['t' or 'T', 'r' or 'R', 'u' or 'U', 'e' or 'E'];
        return result || value is ['f' or 'F', 'a' or 'A', 'l' or 'L', 's' or 'S', 'e' or 'E'];

        static bool IsPadding(char unit) => !char.IsAsciiLetter(unit) && (unit == '\0' || char.IsWhiteSpace(unit));
    }

    public TypeCode GetTypeCode() => TypeCode.Boolean;

    public bool Equals(bool obj) => m_value == obj;

    public override bool Equals(object obj) => obj is bool other && m_value == other;

    public override int GetHashCode() => m_value ? 1 : 0;

    public int CompareTo(bool value) => GetHashCode() - value.GetHashCode();

    public int CompareTo(object obj) => Order.CompareBoxed(this, obj);

    public override string ToString() => m_value ? "True" : "False";

    public string ToString(IFormatProvider provider) => ToString();

    static bool IParsable<bool>.Parse(string s, IFormatProvider provider) => Parse(s);

    static bool IParsable<bool>.TryParse(string s, IFormatProvider provider, out bool result) => TryParse(s, out result);

    static bool ISpanParsable<bool>.Parse(ReadOnlySpan<char> s, IFormatProvider provider) => Parse(s);

    static bool ISpanParsable<bool>.TryParse(ReadOnlySpan<char> s, IFormatProvider provider, out bool result) =>
        TryParse(s, out result);
}
