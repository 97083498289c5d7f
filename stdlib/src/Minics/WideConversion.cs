using System;
using System.Numerics;
using System.Runtime.CompilerServices;

namespace Minics;

/// <summary>The part of NumberConversion for the types that are not primitives.</summary>
internal static class WideConversion
{
    /// <summary>Two to the 96th, the least whole number that a decimal cannot hold.</summary>
    public const double DecimalLimit = 79228162514264337593543950336.0;

    public static TTo From<TFrom, TTo>(TFrom value, Narrowing narrowing)
    {
        if (Intrinsics.Same<TFrom, Half>())
            return NumberConversion.FromSingle<TTo>((float)Unsafe.BitCast<TFrom, Half>(value), narrowing);
        if (Intrinsics.Same<TFrom, decimal>())
            return FromDecimal<TTo>(Unsafe.BitCast<TFrom, decimal>(value), narrowing);
        if (Intrinsics.Same<TFrom, BigInteger>())
            return FromBigInteger<TTo>(Unsafe.BitCast<TFrom, BigInteger>(value), narrowing);
        if (Intrinsics.Same<TFrom, Complex>())
            return FromComplex<TTo>(Unsafe.BitCast<TFrom, Complex>(value), narrowing);
        UInt128 bits = Unsafe.BitCast<TFrom, UInt128>(value);
        return FromBits<TTo>(bits, Intrinsics.Same<TFrom, Int128>() && (long)bits._upper < 0, narrowing);
    }

    /// <summary>An integer of 129 bits, of which the sign is given apart.</summary>
    public static TTo FromBits<TTo>(UInt128 bits, bool isNegative, Narrowing narrowing)
    {
        if (NumberConversion.IsReal<TTo>())
            return NumberConversion.FromDouble<TTo>(isNegative ? (double)(Int128)bits : (double)bits, narrowing);
        if (Intrinsics.Same<TTo, BigInteger>())
            return Unsafe.BitCast<BigInteger, TTo>(isNegative ? (BigInteger)(Int128)bits : (BigInteger)bits);
        if (Intrinsics.Same<TTo, decimal>())
        {
            UInt128 magnitude = isNegative ? UInt128.Zero - bits : bits;
            return magnitude._upper <= uint.MaxValue
                ? Unsafe.BitCast<decimal, TTo>(new decimal(magnitude, isNegative))
                : Beyond<TTo>(isNegative, narrowing);
        }
        if (narrowing != Narrowing.Truncating && !Fits<TTo>(bits, isNegative))
            return Beyond<TTo>(isNegative, narrowing);
        if (Unsafe.SizeOf<TTo>() > sizeof(long))
            return Unsafe.BitCast<UInt128, TTo>(bits);
        return NumberConversion.FromInteger<TTo>((long)bits._lower, IsUInt64<TTo>() ? Narrowing.Truncating : narrowing);
    }

    public static TTo FromDouble<TTo>(double value, Narrowing narrowing)
    {
        bool isChecked = narrowing == Narrowing.Checked;
        if (Intrinsics.Same<TTo, Half>())
            return Unsafe.BitCast<Half, TTo>((Half)value);
        if (Intrinsics.Same<TTo, Complex>())
            return Unsafe.BitCast<Complex, TTo>(value);
        if (Intrinsics.Same<TTo, BigInteger>())
            return Unsafe.BitCast<BigInteger, TTo>(double.IsNaN(value) && !isChecked ? default : new BigInteger(value));
        if (Intrinsics.Same<TTo, Int128>())
            return Unsafe.BitCast<Int128, TTo>(isChecked ? checked((Int128)value) : (Int128)value);
        if (Intrinsics.Same<TTo, UInt128>())
            return Unsafe.BitCast<UInt128, TTo>(isChecked ? checked((UInt128)value) : (UInt128)value);
        if (isChecked || Math.Abs(value) < DecimalLimit)
            return Unsafe.BitCast<decimal, TTo>((decimal)value);
        return double.IsNaN(value) ? Unsafe.BitCast<decimal, TTo>(0.0m) : Beyond<TTo>(value < 0, narrowing);
    }

    private static TTo FromDecimal<TTo>(decimal value, Narrowing narrowing)
    {
        if (Intrinsics.Same<TTo, Half>())
            return Unsafe.BitCast<Half, TTo>((Half)value);
        if (NumberConversion.IsReal<TTo>())
            return NumberConversion.FromDouble<TTo>((double)value, narrowing);
        var whole = (Int128)value;
        return FromBits<TTo>(
            (UInt128)whole, whole < 0, narrowing == Narrowing.Checked ? narrowing : Narrowing.Saturating);
    }

    private static TTo FromBigInteger<TTo>(BigInteger value, Narrowing narrowing)
    {
        if (NumberConversion.IsReal<TTo>())
            return NumberConversion.FromDouble<TTo>((double)value, narrowing);
        bool wraps = narrowing == Narrowing.Truncating && !Intrinsics.Same<TTo, decimal>();
        bool isNegative = value.Sign < 0;
        return wraps || value.GetBitLength() <= (isNegative ? 127 : 128)
            ? FromBits<TTo>(value.Low128Bits, isNegative, narrowing)
            : Beyond<TTo>(isNegative, narrowing);
    }

    private static TTo FromComplex<TTo>(Complex value, Narrowing narrowing)
    {
        if (double.IsNaN(value.Real) && (Intrinsics.Same<TTo, decimal>() || Intrinsics.Same<TTo, BigInteger>()))
            Faults.Overflow();
        if (narrowing != Narrowing.Checked || value.Imaginary == 0)
            return NumberConversion.FromDouble<TTo>(value.Real, narrowing);
        if (!NumberConversion.IsReal<TTo>())
            Faults.Overflow();
        return NumberConversion.FromDouble<TTo>(double.NaN, narrowing);
    }

    /// <summary>A type of less than 64 bits is asked only whether a long would hold the value.</summary>
    private static bool Fits<TTo>(UInt128 bits, bool isNegative)
    {
        if (Intrinsics.Same<TTo, UInt128>())
            return !isNegative;
        if (Intrinsics.Same<TTo, Int128>())
            return isNegative == (long)bits._upper < 0;
        if (IsUInt64<TTo>())
            return bits._upper == 0;
        return bits._upper == (isNegative ? ulong.MaxValue : 0) && isNegative == (long)bits._lower < 0;
    }

    /// <summary>What becomes of a value that lies outside the range of an integer type or of decimal.</summary>
    private static TTo Beyond<TTo>(bool isBelow, Narrowing narrowing)
    {
        if (narrowing == Narrowing.Checked)
            Faults.Overflow();
        if (Intrinsics.Same<TTo, decimal>())
            return Unsafe.BitCast<decimal, TTo>(isBelow ? decimal.MinValue : decimal.MaxValue);
        if (Intrinsics.Same<TTo, Int128>())
            return Unsafe.BitCast<Int128, TTo>(isBelow ? Int128.MinValue : Int128.MaxValue);
        if (Intrinsics.Same<TTo, UInt128>() || IsUInt64<TTo>())
            return NumberConversion.FromInteger<TTo>(isBelow ? 0 : -1, Narrowing.Truncating);
        return NumberConversion.FromInteger<TTo>(isBelow ? long.MinValue : long.MaxValue, Narrowing.Saturating);
    }

    private static bool IsUInt64<T>() => Intrinsics.Same<T, ulong>() || Intrinsics.Same<T, nuint>();
}
