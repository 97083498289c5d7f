using System;
using System.Numerics;
using System.Runtime.CompilerServices;

namespace Minics;

/// <summary>
/// CreateChecked, CreateSaturating and CreateTruncating between the number types of the library. A value is first
/// widened, with no loss, to one of a few types, so that it is rounded at most once.
/// </summary>
internal static class NumberConversion
{
    public static TTo To<TFrom, TTo>(TFrom value, Narrowing narrowing)
        where TFrom : INumberBase<TFrom> where TTo : INumberBase<TTo> =>
        Intrinsics.Same<TFrom, TTo>() || (IsKnown<TFrom>() && IsKnown<TTo>())
            ? BetweenKnown<TFrom, TTo>(value, narrowing)
            : INumberBase<TTo>.Negotiate(value, narrowing);

    public static bool TryTo<TFrom, TTo>(TFrom value, Narrowing narrowing, out TTo result)
    {
        bool areKnown = IsKnown<TFrom>() && IsKnown<TTo>();
        result = areKnown ? BetweenKnown<TFrom, TTo>(value, narrowing) : default;
        return areKnown;
    }

    /// <summary>A cast saturates at 32 bits, and then drops what a smaller type cannot hold.</summary>
    public static TTo Cast<TFrom, TTo>(TFrom value) where TFrom : INumberBase<TFrom> where TTo : INumberBase<TTo> =>
        IsKnown<TTo>() && Unsafe.SizeOf<TTo>() < sizeof(int)
            ? TTo.CreateTruncating(int.CreateSaturating(value))
            : TTo.CreateSaturating(value);

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    private static bool IsKnown<T>() =>
        Intrinsics.Is<T, IConvertibleValue>() || Intrinsics.Same<T, nint>() || Intrinsics.Same<T, nuint>()
        || Intrinsics.Same<T, BigInteger>() || Intrinsics.Same<T, Int128>() || Intrinsics.Same<T, UInt128>()
        || Intrinsics.Same<T, Half>() || Intrinsics.Same<T, Complex>();

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static bool IsReal<T>() =>
        Intrinsics.Same<T, double>() || Intrinsics.Same<T, float>() || Intrinsics.Same<T, Half>()
        || Intrinsics.Same<T, Complex>();

    private static TTo BetweenKnown<TFrom, TTo>(TFrom value, Narrowing narrowing)
    {
        if (Intrinsics.Same<TFrom, TTo>())
            return Unsafe.BitCast<TFrom, TTo>(value);
        if (Intrinsics.Same<TFrom, sbyte>())
            return FromInteger<TTo>(Unsafe.BitCast<TFrom, sbyte>(value), narrowing);
        if (Intrinsics.Same<TFrom, byte>())
            return FromInteger<TTo>(Unsafe.BitCast<TFrom, byte>(value), narrowing);
        if (Intrinsics.Same<TFrom, short>())
            return FromInteger<TTo>(Unsafe.BitCast<TFrom, short>(value), narrowing);
        if (Intrinsics.Same<TFrom, ushort>() || Intrinsics.Same<TFrom, char>())
            return FromInteger<TTo>(Unsafe.BitCast<TFrom, ushort>(value), narrowing);
        if (Intrinsics.Same<TFrom, int>())
            return FromInteger<TTo>(Unsafe.BitCast<TFrom, int>(value), narrowing);
        if (Intrinsics.Same<TFrom, uint>())
            return FromInteger<TTo>(Unsafe.BitCast<TFrom, uint>(value), narrowing);
        if (Intrinsics.Same<TFrom, long>() || Intrinsics.Same<TFrom, nint>())
            return FromInteger<TTo>(Unsafe.BitCast<TFrom, long>(value), narrowing);
        if (Intrinsics.Same<TFrom, ulong>() || Intrinsics.Same<TFrom, nuint>())
            return FromUnsigned<TTo>(Unsafe.BitCast<TFrom, ulong>(value), narrowing);
        if (Intrinsics.Same<TFrom, double>())
            return FromDouble<TTo>(Unsafe.BitCast<TFrom, double>(value), narrowing);
        if (Intrinsics.Same<TFrom, float>())
            return FromSingle<TTo>(Unsafe.BitCast<TFrom, float>(value), narrowing);
        return WideConversion.From<TFrom, TTo>(value, narrowing);
    }

    public static TTo FromInteger<TTo>(long value, Narrowing narrowing)
    {
        if (Intrinsics.Same<TTo, float>())
            return Unsafe.BitCast<float, TTo>(value);
        if (IsReal<TTo>())
            return FromDouble<TTo>(value, narrowing);
        if (Intrinsics.Same<TTo, long>() || Intrinsics.Same<TTo, nint>())
            return Unsafe.BitCast<long, TTo>(value);
        if (Intrinsics.Same<TTo, sbyte>())
            return Unsafe.BitCast<sbyte, TTo>((sbyte)Narrow(value, sbyte.MinValue, sbyte.MaxValue, narrowing));
        if (Intrinsics.Same<TTo, byte>())
            return Unsafe.BitCast<byte, TTo>((byte)Narrow(value, byte.MinValue, byte.MaxValue, narrowing));
        if (Intrinsics.Same<TTo, short>())
            return Unsafe.BitCast<short, TTo>((short)Narrow(value, short.MinValue, short.MaxValue, narrowing));
        if (Intrinsics.Same<TTo, ushort>() || Intrinsics.Same<TTo, char>())
            return Unsafe.BitCast<ushort, TTo>((ushort)Narrow(value, ushort.MinValue, ushort.MaxValue, narrowing));
        if (Intrinsics.Same<TTo, int>())
            return Unsafe.BitCast<int, TTo>((int)Narrow(value, int.MinValue, int.MaxValue, narrowing));
        if (Intrinsics.Same<TTo, uint>())
            return Unsafe.BitCast<uint, TTo>((uint)Narrow(value, uint.MinValue, uint.MaxValue, narrowing));
        if (Intrinsics.Same<TTo, ulong>() || Intrinsics.Same<TTo, nuint>())
            return Unsafe.BitCast<long, TTo>(Narrow(value, 0, long.MaxValue, narrowing));
        if (Intrinsics.Same<TTo, decimal>())
            return Unsafe.BitCast<decimal, TTo>(value);
        if (Intrinsics.Same<TTo, BigInteger>())
            return Unsafe.BitCast<BigInteger, TTo>(value);
        return Unsafe.BitCast<Int128, TTo>(
            Intrinsics.Same<TTo, UInt128>() ? Narrow(value, 0, long.MaxValue, narrowing) : value);
    }

    private static TTo FromUnsigned<TTo>(ulong value, Narrowing narrowing)
    {
        if (Intrinsics.Same<TTo, float>())
            return Unsafe.BitCast<float, TTo>(value);
        if (IsReal<TTo>())
            return FromDouble<TTo>(value, narrowing);
        return (long)value >= 0 || (narrowing == Narrowing.Truncating && Unsafe.SizeOf<TTo>() <= sizeof(long))
            ? FromInteger<TTo>((long)value, narrowing)
            : WideConversion.FromBits<TTo>(value, isNegative: false, narrowing);
    }

    /// <summary>A decimal takes only the digits that a float has.</summary>
    public static TTo FromSingle<TTo>(float value, Narrowing narrowing) =>
        Intrinsics.Same<TTo, decimal>() && MathF.Abs(value) < WideConversion.DecimalLimit
            ? Unsafe.BitCast<decimal, TTo>((decimal)value)
            : FromDouble<TTo>(value, narrowing);

    /// <summary>A real number has no low bits to keep, so truncating saturates.</summary>
    public static TTo FromDouble<TTo>(double value, Narrowing narrowing)
    {
        if (Intrinsics.Same<TTo, double>())
            return Unsafe.BitCast<double, TTo>(value);
        if (Intrinsics.Same<TTo, float>())
            return Unsafe.BitCast<float, TTo>((float)value);
        if (IsReal<TTo>() || Unsafe.SizeOf<TTo>() > sizeof(long))
            return WideConversion.FromDouble<TTo>(value, narrowing);
        if (Intrinsics.Same<TTo, ulong>() || Intrinsics.Same<TTo, nuint>())
            return Unsafe.BitCast<ulong, TTo>(narrowing == Narrowing.Checked ? checked((ulong)value) : (ulong)value);
        return narrowing == Narrowing.Checked
            ? FromInteger<TTo>(checked((long)value), narrowing)
            : FromInteger<TTo>((long)value, Narrowing.Saturating);
    }

    private static long Narrow(long value, long min, long max, Narrowing narrowing)
    {
        if (narrowing == Narrowing.Truncating || (value >= min && value <= max))
            return value;
        if (narrowing == Narrowing.Checked)
            Faults.Overflow();
        return value < min ? min : max;
    }
}
