using System.Globalization;
using Minics;

namespace System.Numerics;

public readonly partial struct BigInteger
{
    public static BigInteger Parse(string value) => Parse(Required(value), NumberStyles.Integer, null);

    public static BigInteger Parse(string value, NumberStyles style) => Parse(Required(value), style, null);

    public static BigInteger Parse(string value, NumberStyles style, IFormatProvider provider) =>
        Parse(Required(value), style, provider);

    public static BigInteger Parse(string value, IFormatProvider provider) =>
        Parse(Required(value), NumberStyles.Integer, provider);

    public static bool TryParse(string value, out BigInteger result) =>
        TryParse(value.AsSpan(), NumberStyles.Integer, null, out result);

    public static bool TryParse(string s, IFormatProvider provider, out BigInteger result) =>
        TryParse(s.AsSpan(), NumberStyles.Integer, provider, out result);

    public static bool TryParse(string value, NumberStyles style, IFormatProvider provider, out BigInteger result) =>
        TryParse(value.AsSpan(), style, provider, out result);

    public static BigInteger Parse(
        ReadOnlySpan<char> value, NumberStyles style = NumberStyles.Integer, IFormatProvider provider = null)
    {
        if (IsSmall(value, style, provider, out long small))
            return small;
        string symbols = Numbers.Symbols(provider);
        int length = BigIntegers.Parse(ref value._reference, value.Length, Numbers.IntegerStyle(style), symbols);
        return length != BigIntegers.Malformed
            ? Take(length)
            : throw new FormatException("The value could not be parsed.");
    }

    public static BigInteger Parse(ReadOnlySpan<char> s, IFormatProvider provider) =>
        Parse(s, NumberStyles.Integer, provider);

    public static bool TryParse(ReadOnlySpan<char> value, out BigInteger result) =>
        TryParse(value, NumberStyles.Integer, null, out result);

    public static bool TryParse(ReadOnlySpan<char> s, IFormatProvider provider, out BigInteger result) =>
        TryParse(s, NumberStyles.Integer, provider, out result);

    public static bool TryParse(
        ReadOnlySpan<char> value, NumberStyles style, IFormatProvider provider, out BigInteger result)
    {
        if (IsSmall(value, style, provider, out long small))
        {
            result = small;
            return true;
        }
        string symbols = Numbers.Symbols(provider);
        int length = BigIntegers.Parse(ref value._reference, value.Length, Numbers.IntegerStyle(style), symbols);
        bool parsed = length is not (BigIntegers.Malformed or BigIntegers.TooLarge);
        result = parsed ? Take(length) : Zero;
        return parsed;
    }

    public string ToString(IFormatProvider provider) => ToString(null, provider);

    public string ToString(string format) => ToString(format, null);

    public bool TryFormat(
        Span<char> destination,
        out int charsWritten,
        ReadOnlySpan<char> format = default(ReadOnlySpan<char>),
        IFormatProvider provider = null) =>
        Chars.TryCopy(ToString(format.ToString(), provider), destination, out charsWritten);

    public override string ToString() => ToString(null, null);

    public string ToString(string format, IFormatProvider provider)
    {
        if (format?.IndexOf('\0') is int end and >= 0)
            format = format[..end];
        bool isStandard = !string.IsNullOrEmpty(format) && format.AsSpan(1).TrimStart("0123456789").IsEmpty;
        if (isStandard && format[0] is 'X' or 'x' or 'B' or 'b')
            return SpelledBits(format);
        if (isStandard && format[0] is 'G' or 'g' or 'R' or 'r')
            format = "D" + format[1..];
        if (_limbs == null)
            return _small.ToString(format, provider);
        ReadOnlySpan<ulong> limbs = Limbs;
        return BigIntegers.Format(ref limbs._reference, limbs.Length, _small < 0, format, Numbers.Symbols(provider))
            ?? throw Numbers.Failure(format, true);
    }

    /// <summary>Two's complement, in the fewest digits whose first bit is the sign.</summary>
    private string SpelledBits(string format)
    {
        const int MostDigits = 999_999_999;
        int precision = 0;
        if (format.Length > 1 && !(int.TryParse(format.AsSpan(1), out precision) && precision <= MostDigits))
            throw Errors.BadSpecifier();
        int width = format[0] is 'X' or 'x' ? 4 : 1;
        string digits = format[0] == 'X' ? "0123456789ABCDEF" : "0123456789abcdef";
        string text = string.Allocate((int)Math.Max(GetBitLength() / width + 1, precision));
        var units = new Span<char>(ref text._firstChar, text.Length);
        ulong[] limbs = TwosComplement(Length);
        for (int i = 0; i < units.Length; i++)
        {
            long at = (long)i * width;
            ulong limb = at / LimbBits < limbs.Length ? limbs[at / LimbBits] : (ulong)(_small >> 63);
            units[^(i + 1)] = digits[(int)(limb >> (int)at) & ((1 << width) - 1)];
        }
        return text;
    }

    private static bool IsSmall(ReadOnlySpan<char> text, NumberStyles style, IFormatProvider provider, out long value)
    {
        const int MostSmallDigits = 19;
        value = 0;
        return style == NumberStyles.Integer && text.Length <= MostSmallDigits
            && long.TryParse(text, style, provider, out value);
    }

    private static ReadOnlySpan<char> Required(string value) => value ?? throw new ArgumentNullException(nameof(value));
}
