using System;
using System.Globalization;
using System.Numerics;
using System.Runtime.CompilerServices;

namespace Minics;

/// <summary>
/// What the integer types of up to 64 bits share. A value travels as 64 bits, with its size in bytes and whether
/// it is signed.
/// </summary>
internal static class Integers
{
    /// <summary>With the current culture's minus.</summary>
    public static string Signed(long value) => value >= 0 ? Text(value, true) : Negative(value);

    public static string Negative(long value)
    {
        string symbols = CultureInfo.CurrentSymbols;
        return Numbers.IsPlain(symbols) ? Text(value, true) : Numbers.FormatInteger(value, 8, true, null, symbols);
    }

    /// <summary>With an ASCII minus.</summary>
    public static string Text(long bits, bool signed)
    {
        string text = string.Allocate(Length(bits, signed));
        Write(bits, signed, ref text._firstChar, text._length);
        return text;
    }

    public static int Length(long bits, bool signed)
    {
        int length = 1;
        if (signed && bits < 0)
        {
            length = 2;
            bits = -bits;
        }
        ulong rest = (ulong)bits;
        for (; rest >= 100_000; rest /= 100_000)
            length += 5;
        return length + (rest >= 10 ? 1 : 0) + (rest >= 100 ? 1 : 0) + (rest >= 1000 ? 1 : 0) + (rest >= 10_000 ? 1 : 0);
    }

    /// <summary>Writes the decimal text, whose length the caller has from Length.</summary>
    public static void Write(long bits, bool signed, ref char destination, int length)
    {
        if (signed && bits < 0)
        {
            destination = '-';
            bits = -bits;
        }
        ulong rest = (ulong)bits;
        for (; rest >= 100; length -= 2)
        {
            ulong hundreds = rest / 100;
            uint pair = (uint)(rest - 100 * hundreds), tens = pair * 103 >> 10;
            Unsafe.Add(ref destination, length - 2) = (char)('0' + tens);
            Unsafe.Add(ref destination, length - 1) = (char)('0' + pair - 10 * tens);
            rest = hundreds;
        }
        Unsafe.Add(ref destination, length - 1) = (char)('0' + rest % 10);
        if (rest >= 10)
            Unsafe.Add(ref destination, length - 2) = (char)('0' + rest / 10);
    }

    public static string Format(long bits, int size, bool signed, string format, IFormatProvider provider)
    {
        string symbols = Numbers.Symbols(provider);
        if ((object)format == null && (bits >= 0 || Numbers.IsPlain(symbols)))
            return Text(bits, signed);
        if (bits >= 0 && format?.Length == 2 && format[0] == 'D' && char.IsAsciiDigit(format[1]))
            return Text(bits, signed).PadLeft(format[1] - '0', '0');
        if (bits >= 0 && format is "x" or "x2" or "X" or "X2")
            return Conversions.TextInBase(bits, 16, size, isUpper: format[0] == 'X').PadLeft(format.Length, '0');
        return Numbers.FormatInteger(bits, size, signed, format, symbols) ?? throw Numbers.Failure(format, true);
    }

    public static long Parse(ReadOnlySpan<char> text, NumberStyles style, IFormatProvider provider, int size, bool signed)
    {
        ParseStatus status = TryParse(text, style, provider, size, signed, out long bits);
        if (status != ParseStatus.Parsed)
            Fail(status, text, size, signed);
        return bits;
    }

    public static ParseStatus TryParse(
        ReadOnlySpan<char> text, NumberStyles style, IFormatProvider provider, int size, bool signed, out long bits) =>
        Numbers.ParseInteger(
            ref text._reference, text.Length, Numbers.IntegerStyle(style), Numbers.Symbols(provider),
            size, signed, out bits);

    public static T Rotate<T>(T value, int left) where T : IBinaryInteger<T> => (value << left) | (value >>> -left);

    /// <summary>The name by which overflow messages call a type.</summary>
    public static string NameOf(int size, bool signed) =>
        size == 1 ? (signed ? "signed byte" : "unsigned byte") : (signed ? "Int" : "UInt") + 8 * size;

    public static string NameOf(Type type) => NameOf(Types.Size(type.Handle), type.Name[0] == 'I' || type == typeof(sbyte));

    public static T MaxMagnitude<T>(T x, T y) where T : IBinaryInteger<T> => HasMoreMagnitude(x, y) ? x : y;

    public static T MinMagnitude<T>(T x, T y) where T : IBinaryInteger<T> => HasMoreMagnitude(x, y) ? y : x;

    public static void Fail(ParseStatus status, ReadOnlySpan<char> text, int size, bool signed) =>
        throw (status == ParseStatus.Overflow ? Errors.Overflow(NameOf(size, signed)) : Errors.BadInput(text));

    /// <summary>Negatives are compared, since the least value has no positive. A tie goes to the greater.</summary>
    private static bool HasMoreMagnitude<T>(T x, T y) where T : IBinaryInteger<T> =>
        x == -y ? x > y : T.Min(x, -x) < T.Min(y, -y);
}
