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
    private const int SmallCount = 300;

    /// <summary>The texts of small numbers, each made when it is first wanted.</summary>
    private static string[] s_small;

    /// <summary>With the current culture's minus.</summary>
    public static string Signed(long value) => value >= 0 ? Text(value, true) : Negative(value);

    public static string Negative(long value)
    {
        string symbols = CultureInfo.CurrentSymbols;
        return Numbers.IsPlain(symbols)
            ? Text(value, true)
            : Numbers.Format(NumberKind.Int64, value, -1, null, symbols);
    }

    /// <summary>With an ASCII minus.</summary>
    public static string Text(long bits, bool signed)
    {
        string[] small = (ulong)bits < SmallCount ? s_small ??= new string[SmallCount] : null;
        if (small?[bits] is string known)
            return known;
        string text = string.Allocate(Length(bits, signed));
        Write(bits, signed, ref text._firstChar, text._length);
        small?[bits] = text;
        return text;
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static int Length(long bits, bool signed)
    {
        int length = 1;
        if (signed && bits < 0)
        {
            length = 2;
            bits = -bits;
        }
        ulong rest = (ulong)bits;
        for (; rest >= 100_000_000; rest /= 100_000_000)
            length += 8;
        uint last = (uint)rest;
        if (last >= 10_000)
            return length + (last >= 1_000_000 ? last >= 10_000_000 ? 7 : 6 : last >= 100_000 ? 5 : 4);
        return length + (last >= 100 ? last >= 1000 ? 3 : 2 : last >= 10 ? 1 : 0);
    }

    /// <summary>Fills a length that is at least the one from Length with the decimal text, padded with zeros.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static void Write(long bits, bool signed, ref char destination, int length)
    {
        bool isNegative = signed && bits < 0;
        ulong rest = (ulong)(isNegative ? -bits : bits);
        for (; length >= 4; length -= 4)
        {
            // Both pairs of digits are split at once, each in its half of a word.
            ulong higher = rest / 10_000;
            ulong four = rest - 10_000 * higher;
            ulong hundreds = four * 5243 >> 19;
            ulong pairs = hundreds | (four - 100 * hundreds) << 32;
            ulong tens = pairs * 103 >> 10 & 0xF_0000_000F;
            Unsafe.As<char, ulong>(ref Unsafe.Add(ref destination, length - 4)) =
                '0' * 0x0001_0001_0001_0001UL + tens + ((pairs - 10 * tens) << 16);
            rest = higher;
        }
        uint last = (uint)rest;
        if (length >= 2)
        {
            uint hundreds = last * 41 >> 12;
            WritePair(last - 100 * hundreds, ref Unsafe.Add(ref destination, length - 2));
            last = hundreds;
        }
        if ((length & 1) != 0)
            destination = (char)('0' + last);
        if (isNegative)
            destination = '-';
    }

    /// <summary>Writes the two digits of a number below 100.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static void WritePair(uint number, ref char destination)
    {
        uint tens = number * 103 >> 10;
        Unsafe.As<char, uint>(ref destination) = ('0' << 16 | '0') + ((number - 10 * tens) << 16) + tens;
    }

    public static string Format(long bits, int size, bool signed, string format, IFormatProvider provider)
    {
        if ((object)format == null && (bits >= 0 || !signed))
            return Text(bits, signed);
        var digits = new IntegerDigits(bits, size, signed, format, provider);
        if (digits.Length == 0)
            return Numbers.ToString(digits.Kind, bits, digits.High, format, provider);
        string text = string.Allocate(digits.Length);
        digits.Write(ref text._firstChar);
        return text;
    }

    public static bool TryFormat(
        long bits, int size, bool signed, Span<char> destination, out int written, ReadOnlySpan<char> format,
        IFormatProvider provider)
    {
        if (format.Length != 0 || bits < 0)
            return TryFormatAny(bits, size, signed, destination, out written, format, provider);
        int length = Length(bits, false);
        written = 0;
        if (length > destination.Length)
            return false;
        Write(bits, false, ref destination._reference, length);
        written = length;
        return true;
    }

    public static long Parse(ReadOnlySpan<char> text, NumberStyles style, IFormatProvider provider, int size, bool signed)
    {
        ParseStatus status = TryParse(text, style, provider, size, signed, out long bits);
        if (status != ParseStatus.Parsed)
            Fail(status, text, size, signed);
        return bits;
    }

    /// <summary>Bare digits that are too few to overflow mean the same in every culture, and need no native.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static ParseStatus TryParse(
        ReadOnlySpan<char> text, NumberStyles style, IFormatProvider provider, int size, bool signed, out long bits)
    {
        int safeDigits = 9 * size / 4;
        if ((uint)style <= (uint)NumberStyles.Any && text.Length > 0 && text.Length <= safeDigits)
        {
            long number = 0;
            int at = 0;
            for (; at < text.Length && (uint)(text[at] - '0') <= 9; at++)
                number = 10 * number + (text[at] - '0');
            bits = number;
            if (at == text.Length)
                return ParseStatus.Parsed;
        }
        string symbols = Numbers.Symbols(provider);
        bits = 0;
        // No sign of the user's culture starts with a letter.
        if (style == NumberStyles.Integer && text.Length > 0 && (uint)((text[0] | 0x20) - 'a') < 26 && (object)symbols == null)
            return ParseStatus.Malformed;
        ParseStatus status = Numbers.ParseInteger(
            ref text._reference, text.Length, Numbers.IntegerStyle(style), symbols, size, signed, out long parsed);
        bits = parsed;
        return status;
    }

    public static T Rotate<T>(T value, int left) where T : IBinaryInteger<T> => (value << left) | (value >>> -left);

    /// <summary>The name by which overflow messages call a type.</summary>
    public static string NameOf(int size, bool signed) =>
        size == 1 ? (signed ? "signed byte" : "unsigned byte") : (signed ? "Int" : "UInt") + 8 * size;

    public static string NameOf(Type type) => NameOf(Types.Size(type.Handle), type.Name[0] == 'I' || type == typeof(sbyte));

    public static T MaxMagnitude<T>(T x, T y) where T : IBinaryInteger<T> => HasMoreMagnitude(x, y) ? x : y;

    public static T MinMagnitude<T>(T x, T y) where T : IBinaryInteger<T> => HasMoreMagnitude(x, y) ? y : x;

    public static void Fail(ParseStatus status, ReadOnlySpan<char> text, int size, bool signed) =>
        throw (status == ParseStatus.Overflow ? Errors.Overflow(NameOf(size, signed)) : Errors.BadInput(text));

    private static bool TryFormatAny(
        long bits, int size, bool signed, Span<char> destination, out int written, ReadOnlySpan<char> format,
        IFormatProvider provider)
    {
        var digits = new IntegerDigits(bits, size, signed, format, provider);
        if (digits.Length == 0)
            return Numbers.TryFormat(digits.Kind, bits, digits.High, destination, out written, format, provider);
        written = 0;
        if (digits.Length > destination.Length)
            return false;
        digits.Write(ref destination._reference);
        written = digits.Length;
        return true;
    }

    /// <summary>Negatives are compared, since the least value has no positive. A tie goes to the greater.</summary>
    private static bool HasMoreMagnitude<T>(T x, T y) where T : IBinaryInteger<T> =>
        x == -y ? x > y : T.Min(x, -x) < T.Min(y, -y);
}
