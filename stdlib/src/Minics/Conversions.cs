using System;
using System.Numerics;

namespace Minics;

/// <summary>What Convert and IConvertible share.</summary>
internal static class Conversions
{
    public static Exception Invalid(string from, string to) =>
        new InvalidCastException("Invalid cast from '" + from + "' to '" + to + "'.");

    /// <summary>Converts a boxed value of a built-in type, by whichever of Convert's overloads suits it.</summary>
    public static T To<T>(
        object value, Func<long, T> signed, Func<ulong, T> unsigned, Func<double, T> real, Func<decimal, T> exact)
    {
        bool isToChar = Intrinsics.Same<T, char>();
        bool isToInteger = !isToChar && !Intrinsics.Same<T, bool>()
            && !Intrinsics.Same<T, float>() && !Intrinsics.Same<T, double>() && !Intrinsics.Same<T, decimal>();
        return value switch
        {
            int number => signed(number),
            long number => signed(number),
            double number => real(number),
            decimal number => exact(number),
            float number when Intrinsics.Same<T, decimal>() => exact((decimal)number),
            float number when !isToChar => real(number),
            byte number => signed(number),
            sbyte number => signed(number),
            short number => signed(number),
            ushort number => signed(number),
            uint number => signed(number),
            ulong number => unsigned(number),
            bool truth when !isToChar => signed(truth ? 1 : 0),
            char character when isToInteger => signed(character),
            Enum member => To(member.Number, signed, unsigned, real, exact),
            _ => throw Invalid(value.GetType().Name, typeof(T).Name)
        };
    }

    public static long Round(double value, long min, long max, string typeName)
    {
        double whole = Math.Round(value);
        return whole >= min && whole <= max ? (long)whole : throw Errors.Overflow(typeName);
    }

    public static void CheckBase(int radix)
    {
        if (radix != 2 && radix != 8 && radix != 10 && radix != 16)
            throw new ArgumentException("Invalid Base.");
    }

    public static string TextInBase(long value, int radix, int size)
    {
        CheckBase(radix);
        if (radix == 10)
            return Integers.Text(value, signed: true);
        ulong bits = (ulong)value & (ulong.MaxValue >> (64 - 8 * size));
        int width = BitOperations.Log2((uint)radix);
        string digits = string.Allocate(BitOperations.Log2(bits) / width + 1);
        IntegerDigits.WriteBits(bits, width, isUpper: false, ref digits._firstChar, digits.Length);
        return digits;
    }

    public static long ParseInBase(string text, int radix, int size, bool signed)
    {
        CheckBase(radix);
        if (text == null)
            return 0;
        if (text.Length == 0)
            throw new ArgumentOutOfRangeException(Errors.IndexMustBeLess(null).Message);
        bool negative = text[0] == '-';
        if (negative && radix != 10)
            throw new ArgumentException("String cannot contain a minus sign if the base is not 10.");
        if (negative && !signed)
            throw new OverflowException("The string was being parsed as an unsigned number and could not have a negative sign.");
        int start = negative || text[0] == '+' ? 1 : 0;
        if (radix == 16 && text.AsSpan(start) is ['0', 'x' or 'X', ..])
            start += 2;
        // A small type is read as 32 bits, so that stray characters are reported before its own range is.
        ulong limit = Limit(Math.Max(size, sizeof(int)), signed && radix == 10, negative);
        ulong magnitude = 0;
        int at = start;
        for (; at < text.Length; at++)
        {
            uint digit = (uint)Chars.HexValue(text[at]);
            if (digit >= (uint)radix)
                break;
            if (magnitude >= limit >> 4 && magnitude > (limit - digit) / (uint)radix)
                throw Errors.Overflow(Integers.NameOf(Math.Max(size, sizeof(int)), signed && radix == 10));
            magnitude = magnitude * (uint)radix + digit;
        }
        if (at == start)
            throw new FormatException("Could not find any recognizable digits.");
        if (at < text.Length)
            throw new FormatException("Additional non-parsable characters are at the end of the string.");
        if (magnitude > Limit(size, signed && radix == 10, negative))
            throw Errors.Overflow(Integers.NameOf(size, signed));
        return negative ? -(long)magnitude : (long)magnitude;
    }

    private static ulong Limit(int size, bool signed, bool negative)
    {
        ulong all = ulong.MaxValue >> (64 - 8 * size);
        return signed ? all / 2 + (negative ? 1UL : 0UL) : all;
    }
}
