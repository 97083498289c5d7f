using System;
using System.Numerics;

namespace Minics;

/// <summary>The rarer conversions between number types, which pass through BigInteger.</summary>
internal static class WideConversion
{
    public static TTo To<TTo>(object value, Narrowing narrowing)
    {
        if (Intrinsics.Same<TTo, double>() || Intrinsics.Same<TTo, float>())
            return NumberConversion.FromDouble<TTo>(
                value is BigInteger big
                    ? (double)big
                    : value is decimal exact
                    ? (double)exact
                    : double.Parse(Whole(value).ToString()),
                narrowing);
        if (value is double real)
        {
            if (Intrinsics.Same<TTo, decimal>() && Math.Abs(real) < (double)decimal.MaxValue)
                return (TTo)(object)(decimal)real;
            if (narrowing != Narrowing.Checked)
                value = double.IsNaN(real) ? 0 : Math.Clamp(real, double.MinValue, double.MaxValue);
        }
        if (narrowing == Narrowing.Truncating && (value is double || value is decimal || Intrinsics.Same<TTo, decimal>()))
            narrowing = Narrowing.Saturating;
        BigInteger whole = Whole(value);
        if (Intrinsics.Same<TTo, BigInteger>())
            return (TTo)(object)whole;
        if (Intrinsics.Same<TTo, decimal>())
            return (TTo)(object)(decimal)Narrow(whole, (BigInteger)decimal.MinValue, (BigInteger)decimal.MaxValue, narrowing);
        if (Intrinsics.Same<TTo, ulong>() || Intrinsics.Same<TTo, nuint>())
            return NumberConversion.FromInteger<TTo>(Narrow(whole, 0, ulong.MaxValue, narrowing).LowBits, Narrowing.Truncating);
        if (Intrinsics.Same<TTo, Int128>())
            return (TTo)(object)(Int128)Wrap(Narrow(whole, Int128.MinValue, Int128.MaxValue, narrowing));
        if (Intrinsics.Same<TTo, UInt128>())
            return (TTo)(object)Wrap(Narrow(whole, 0, UInt128.MaxValue, narrowing));
        if (!typeof(TTo).IsPrimitive)
            throw new NotSupportedException();
        return NumberConversion.FromInteger<TTo>(Narrow(whole, long.MinValue, long.MaxValue, narrowing).LowBits, narrowing);
    }

    private static UInt128 Wrap(BigInteger value) => (UInt128)(value & UInt128.MaxValue);

    private static BigInteger Whole(object value) => value switch
    {
        long number => new BigInteger(number),
        ulong number => new BigInteger(number),
        nuint number => new BigInteger((ulong)number),
        double number => new BigInteger(number),
        decimal number => new BigInteger(number),
        BigInteger number => number,
        Int128 number => (BigInteger)number,
        UInt128 number => (BigInteger)number,
        _ => throw new NotSupportedException()
    };

    private static BigInteger Narrow(BigInteger value, BigInteger min, BigInteger max, Narrowing narrowing)
    {
        if (narrowing == Narrowing.Checked && (value < min || value > max))
            Faults.Overflow();
        return narrowing == Narrowing.Saturating ? BigInteger.Clamp(value, min, max) : value;
    }
}
