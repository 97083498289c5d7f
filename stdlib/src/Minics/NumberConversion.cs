using System;
using System.Numerics;
using System.Runtime.CompilerServices;

namespace Minics;

/// <summary>CreateChecked, CreateSaturating and CreateTruncating between the number types of the library.</summary>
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

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    private static bool IsKnown<T>() =>
        Intrinsics.Is<T, IConvertibleValue>() || Intrinsics.Same<T, nint>() || Intrinsics.Same<T, nuint>()
        || Intrinsics.Same<T, BigInteger>() || Intrinsics.Same<T, Int128>() || Intrinsics.Same<T, UInt128>();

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
        if (Intrinsics.Same<TFrom, ushort>())
            return FromInteger<TTo>(Unsafe.BitCast<TFrom, ushort>(value), narrowing);
        if (Intrinsics.Same<TFrom, int>())
            return FromInteger<TTo>(Unsafe.BitCast<TFrom, int>(value), narrowing);
        if (Intrinsics.Same<TFrom, uint>())
            return FromInteger<TTo>(Unsafe.BitCast<TFrom, uint>(value), narrowing);
        if (Intrinsics.Same<TFrom, long>())
            return FromInteger<TTo>(Unsafe.BitCast<TFrom, long>(value), narrowing);
        if (Intrinsics.Same<TFrom, nint>())
            return FromInteger<TTo>(Unsafe.BitCast<TFrom, nint>(value), narrowing);
        if (Intrinsics.Same<TFrom, double>())
            return FromDouble<TTo>(Unsafe.BitCast<TFrom, double>(value), narrowing);
        if (Intrinsics.Same<TFrom, float>())
            return FromDouble<TTo>(Unsafe.BitCast<TFrom, float>(value), narrowing);
        return WideConversion.To<TTo>(value, narrowing);
    }

    public static TTo FromInteger<TTo>(long value, Narrowing narrowing)
    {
        if (Intrinsics.Same<TTo, double>() || Intrinsics.Same<TTo, float>())
            return FromDouble<TTo>(value, narrowing);
        if (Intrinsics.Same<TTo, long>())
            return Unsafe.BitCast<long, TTo>(value);
        if (Intrinsics.Same<TTo, nint>())
            return Unsafe.BitCast<long, TTo>(value);
        if (Intrinsics.Same<TTo, sbyte>())
            return Unsafe.BitCast<sbyte, TTo>((sbyte)Narrow(value, sbyte.MinValue, sbyte.MaxValue, narrowing));
        if (Intrinsics.Same<TTo, byte>())
            return Unsafe.BitCast<byte, TTo>((byte)Narrow(value, byte.MinValue, byte.MaxValue, narrowing));
        if (Intrinsics.Same<TTo, short>())
            return Unsafe.BitCast<short, TTo>((short)Narrow(value, short.MinValue, short.MaxValue, narrowing));
        if (Intrinsics.Same<TTo, ushort>())
            return Unsafe.BitCast<ushort, TTo>((ushort)Narrow(value, ushort.MinValue, ushort.MaxValue, narrowing));
        if (Intrinsics.Same<TTo, int>())
            return Unsafe.BitCast<int, TTo>((int)Narrow(value, int.MinValue, int.MaxValue, narrowing));
        if (Intrinsics.Same<TTo, uint>())
            return Unsafe.BitCast<uint, TTo>((uint)Narrow(value, uint.MinValue, uint.MaxValue, narrowing));
        if (Intrinsics.Same<TTo, ulong>() || Intrinsics.Same<TTo, nuint>())
            return Unsafe.BitCast<long, TTo>(Narrow(value, 0, long.MaxValue, narrowing));
        return WideConversion.To<TTo>(value, narrowing);
    }

    public static TTo FromDouble<TTo>(double value, Narrowing narrowing)
    {
        if (Intrinsics.Same<TTo, double>())
            return Unsafe.BitCast<double, TTo>(value);
        if (Intrinsics.Same<TTo, float>())
            return Unsafe.BitCast<float, TTo>((float)value);
        if (Unsafe.SizeOf<TTo>() > 4)
            return WideConversion.To<TTo>(value, narrowing);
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
