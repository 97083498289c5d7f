using System;
using System.Numerics;
using System.Runtime.CompilerServices;

namespace Minics;

/// <summary>What Convert and IConvertible share. A boxed value is first widened to one of a few types.</summary>
internal static class Conversions
{
    public static Exception Invalid(string from, string to) =>
        new InvalidCastException("Invalid cast from '" + from + "' to '" + to + "'.");

    public static bool ToBoolean(object value, IFormatProvider provider)
    {
        if (value is bool same)
            return same;
        if (value is string text)
            return Convert.ToBoolean(text, provider);
        value = Widen(value);
        return value switch
        {
            long number => Convert.ToBoolean(number),
            ulong number => Convert.ToBoolean(number),
            float number => Convert.ToBoolean(number),
            double number => Convert.ToBoolean(number),
            decimal number => Convert.ToBoolean(number),
            bool truth => Convert.ToBoolean(truth),
            char character => Convert.ToBoolean(character),
            _ => throw Invalid(value.GetType().Name, "Boolean")
        };
    }

    public static char ToChar(object value, IFormatProvider provider)
    {
        if (value is char same)
            return same;
        if (value is string text)
            return Convert.ToChar(text, provider);
        value = Widen(value);
        return value switch
        {
            long number => Convert.ToChar(number),
            ulong number => Convert.ToChar(number),
            float number => Convert.ToChar(number),
            double number => Convert.ToChar(number),
            decimal number => Convert.ToChar(number),
            bool truth => Convert.ToChar(truth),
            char character => Convert.ToChar(character),
            _ => throw Invalid(value.GetType().Name, "Char")
        };
    }

    public static sbyte ToSByte(object value, IFormatProvider provider)
    {
        if (value is sbyte same)
            return same;
        if (value is string text)
            return Convert.ToSByte(text, provider);
        value = Widen(value);
        return value switch
        {
            long number => Convert.ToSByte(number),
            ulong number => Convert.ToSByte(number),
            float number => Convert.ToSByte(number),
            double number => Convert.ToSByte(number),
            decimal number => Convert.ToSByte(number),
            bool truth => Convert.ToSByte(truth),
            char character => Convert.ToSByte(character),
            _ => throw Invalid(value.GetType().Name, "SByte")
        };
    }

    public static byte ToByte(object value, IFormatProvider provider)
    {
        if (value is byte same)
            return same;
        if (value is string text)
            return Convert.ToByte(text, provider);
        value = Widen(value);
        return value switch
        {
            long number => Convert.ToByte(number),
            ulong number => Convert.ToByte(number),
            float number => Convert.ToByte(number),
            double number => Convert.ToByte(number),
            decimal number => Convert.ToByte(number),
            bool truth => Convert.ToByte(truth),
            char character => Convert.ToByte(character),
            _ => throw Invalid(value.GetType().Name, "Byte")
        };
    }

    public static short ToInt16(object value, IFormatProvider provider)
    {
        if (value is short same)
            return same;
        if (value is string text)
            return Convert.ToInt16(text, provider);
        value = Widen(value);
        return value switch
        {
            long number => Convert.ToInt16(number),
            ulong number => Convert.ToInt16(number),
            float number => Convert.ToInt16(number),
            double number => Convert.ToInt16(number),
            decimal number => Convert.ToInt16(number),
            bool truth => Convert.ToInt16(truth),
            char character => Convert.ToInt16(character),
            _ => throw Invalid(value.GetType().Name, "Int16")
        };
    }

    public static ushort ToUInt16(object value, IFormatProvider provider)
    {
        if (value is ushort same)
            return same;
        if (value is string text)
            return Convert.ToUInt16(text, provider);
        value = Widen(value);
        return value switch
        {
            long number => Convert.ToUInt16(number),
            ulong number => Convert.ToUInt16(number),
            float number => Convert.ToUInt16(number),
            double number => Convert.ToUInt16(number),
            decimal number => Convert.ToUInt16(number),
            bool truth => Convert.ToUInt16(truth),
            char character => Convert.ToUInt16(character),
            _ => throw Invalid(value.GetType().Name, "UInt16")
        };
    }

    public static int ToInt32(object value, IFormatProvider provider)
    {
        if (value is int same)
            return same;
        if (value is string text)
            return Convert.ToInt32(text, provider);
        value = Widen(value);
        return value switch
        {
            long number => Convert.ToInt32(number),
            ulong number => Convert.ToInt32(number),
            float number => Convert.ToInt32(number),
            double number => Convert.ToInt32(number),
            decimal number => Convert.ToInt32(number),
            bool truth => Convert.ToInt32(truth),
            char character => Convert.ToInt32(character),
            _ => throw Invalid(value.GetType().Name, "Int32")
        };
    }

    public static uint ToUInt32(object value, IFormatProvider provider)
    {
        if (value is uint same)
            return same;
        if (value is string text)
            return Convert.ToUInt32(text, provider);
        value = Widen(value);
        return value switch
        {
            long number => Convert.ToUInt32(number),
            ulong number => Convert.ToUInt32(number),
            float number => Convert.ToUInt32(number),
            double number => Convert.ToUInt32(number),
            decimal number => Convert.ToUInt32(number),
            bool truth => Convert.ToUInt32(truth),
            char character => Convert.ToUInt32(character),
            _ => throw Invalid(value.GetType().Name, "UInt32")
        };
    }

    public static long ToInt64(object value, IFormatProvider provider)
    {
        if (value is long same)
            return same;
        if (value is string text)
            return Convert.ToInt64(text, provider);
        value = Widen(value);
        return value switch
        {
            long number => Convert.ToInt64(number),
            ulong number => Convert.ToInt64(number),
            float number => Convert.ToInt64(number),
            double number => Convert.ToInt64(number),
            decimal number => Convert.ToInt64(number),
            bool truth => Convert.ToInt64(truth),
            char character => Convert.ToInt64(character),
            _ => throw Invalid(value.GetType().Name, "Int64")
        };
    }

    public static ulong ToUInt64(object value, IFormatProvider provider)
    {
        if (value is ulong same)
            return same;
        if (value is string text)
            return Convert.ToUInt64(text, provider);
        value = Widen(value);
        return value switch
        {
            long number => Convert.ToUInt64(number),
            ulong number => Convert.ToUInt64(number),
            float number => Convert.ToUInt64(number),
            double number => Convert.ToUInt64(number),
            decimal number => Convert.ToUInt64(number),
            bool truth => Convert.ToUInt64(truth),
            char character => Convert.ToUInt64(character),
            _ => throw Invalid(value.GetType().Name, "UInt64")
        };
    }

    public static float ToSingle(object value, IFormatProvider provider)
    {
        if (value is float same)
            return same;
        if (value is string text)
            return Convert.ToSingle(text, provider);
        value = Widen(value);
        return value switch
        {
            long number => Convert.ToSingle(number),
            ulong number => Convert.ToSingle(number),
            float number => Convert.ToSingle(number),
            double number => Convert.ToSingle(number),
            decimal number => Convert.ToSingle(number),
            bool truth => Convert.ToSingle(truth),
            char character => Convert.ToSingle(character),
            _ => throw Invalid(value.GetType().Name, "Single")
        };
    }

    public static double ToDouble(object value, IFormatProvider provider)
    {
        if (value is double same)
            return same;
        if (value is string text)
            return Convert.ToDouble(text, provider);
        value = Widen(value);
        return value switch
        {
            long number => Convert.ToDouble(number),
            ulong number => Convert.ToDouble(number),
            float number => Convert.ToDouble(number),
            double number => Convert.ToDouble(number),
            decimal number => Convert.ToDouble(number),
            bool truth => Convert.ToDouble(truth),
            char character => Convert.ToDouble(character),
            _ => throw Invalid(value.GetType().Name, "Double")
        };
    }

    public static decimal ToDecimal(object value, IFormatProvider provider)
    {
        if (value is decimal same)
            return same;
        if (value is string text)
            return Convert.ToDecimal(text, provider);
        value = Widen(value);
        return value switch
        {
            long number => Convert.ToDecimal(number),
            ulong number => Convert.ToDecimal(number),
            float number => Convert.ToDecimal(number),
            double number => Convert.ToDecimal(number),
            decimal number => Convert.ToDecimal(number),
            bool truth => Convert.ToDecimal(truth),
            char character => Convert.ToDecimal(character),
            _ => throw Invalid(value.GetType().Name, "Decimal")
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
            return value.ToString();
        ulong bits = (ulong)value & (ulong.MaxValue >> (64 - 8 * size));
        int width = BitOperations.Log2((uint)radix);
        string digits = string.Allocate(BitOperations.Log2(bits) / width + 1);
        for (int at = digits.Length - 1; at >= 0; at--, bits >>= width)
            Unsafe.Add(ref digits._firstChar, at) = "0123456789abcdef"[(int)bits & (radix - 1)];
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
        if (radix == 16 && text.AsSpan(start).StartsWith("0x", StringComparison.OrdinalIgnoreCase))
            start += 2;
        ulong limit = ulong.MaxValue >> (64 - 8 * size), magnitude = 0;
        if (signed && radix == 10)
            limit = limit / 2 + (negative ? 1UL : 0UL);
        int at = start;
        for (; at < text.Length && (uint)Chars.HexValue(text[at]) < (uint)radix; at++)
        {
            uint digit = (uint)Chars.HexValue(text[at]);
            if (magnitude >= limit >> 4 && magnitude > (limit - digit) / (uint)radix)
                throw Errors.Overflow(Integers.NameOf(size, signed && (radix == 10 || size < 4)));
            magnitude = magnitude * (uint)radix + digit;
        }
        if (at == start)
            throw new FormatException("Could not find any recognizable digits.");
        if (at < text.Length)
            throw new FormatException("Additional non-parsable characters are at the end of the string.");
        return negative ? -(long)magnitude : (long)magnitude;
    }

    private static object Widen(object value)
    {
        if (value is Enum member)
            value = member.Number;
        return value switch
        {
            sbyte number => (long)number,
            byte number => (long)number,
            short number => (long)number,
            ushort number => (long)number,
            int number => (long)number,
            uint number => (long)number,
            _ => value
        };
    }
}
