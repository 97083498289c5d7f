using System;
using System.Globalization;
using System.Numerics;

namespace Minics;

/// <summary>What Int128 and UInt128 share. A value travels as its 128 bits, with whether it is signed.</summary>
internal static class WideIntegers
{
    public const double TwoTo64 = 18446744073709551616.0;
    public const double TwoTo127 = TwoTo64 * (TwoTo64 / 2);
    public const double TwoTo128 = TwoTo64 * TwoTo64;

    public static string Format(UInt128 bits, bool signed, string format, IFormatProvider provider) =>
        Numbers.ToString(
            signed ? NumberKind.Int128 : NumberKind.Unsigned, (long)bits._lower, (long)bits._upper, format, provider);

    public static UInt128 Parse(ReadOnlySpan<char> text, NumberStyles style, IFormatProvider provider, bool signed)
    {
        ParseStatus status = TryParse(text, style, provider, signed, out UInt128 bits);
        if (status != ParseStatus.Parsed)
            Integers.Fail(status, text, 16, signed);
        return bits;
    }

    public static ParseStatus TryParse(
        ReadOnlySpan<char> text, NumberStyles style, IFormatProvider provider, bool signed, out UInt128 bits) =>
        Numbers.ParseWide(
            ref text._reference, text.Length, Numbers.IntegerStyle(style), Numbers.Symbols(provider), signed, out bits);

    /// <summary>The leading 64 bits round as the whole does, once the last says whether more are set.</summary>
    public static double ToDouble(UInt128 value)
    {
        if (value._upper == 0)
            return value._lower;
        int zeros = BitOperations.LeadingZeroCount(value._upper);
        UInt128 leading = value << zeros;
        return (leading._upper | (leading._lower != 0 ? 1UL : 0UL)) * (TwoTo64 / (1UL << zeros));
    }

    /// <summary>Saturates. Each part of a double is a double, so nothing is rounded.</summary>
    public static UInt128 FromDouble(double value)
    {
        if (value >= TwoTo128)
            return UInt128.MaxValue;
        ulong upper = (ulong)(value / TwoTo64);
        return new UInt128(upper, (ulong)(value - upper * TwoTo64));
    }

    /// <summary>Throws if the product needs more than 128 bits.</summary>
    public static UInt128 CheckedProduct(UInt128 left, UInt128 right)
    {
        if (left._upper != 0 && right._upper != 0)
            Faults.Overflow();
        ulong carry = Intrinsics.MultiplyHigh(left._lower, right._lower);
        ulong upper = checked(left._upper * right._lower + left._lower * right._upper + carry);
        return new UInt128(upper, left._lower * right._lower);
    }
}
