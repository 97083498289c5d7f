using System;
using System.Runtime.CompilerServices;

namespace Minics;

/// <summary>Numbers that compare just as the keys that they stand for do by default, so that the keys sort as integers.</summary>
internal static class Ordinals
{
    private const ulong SignBit = 1UL << 63;

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static bool Exist<T>() =>
        IsSigned<T>() || IsUnsigned<T>() || Intrinsics.IsEnum<T>() || Intrinsics.Same<T, double>() || Intrinsics.Same<T, float>()
        || Intrinsics.Same<T, DateTime>();

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static ulong Of<T>(T key)
    {
        if (Intrinsics.Same<T, double>())
            return OfReal(Unsafe.BitCast<T, double>(key));
        if (Intrinsics.Same<T, float>())
            return OfReal(Unsafe.BitCast<T, float>(key));
        if (Intrinsics.Same<T, DateTime>())
            return (ulong)Unsafe.BitCast<T, DateTime>(key).Ticks;
        return Enums.Bits(key) ^ SignOf<T>();
    }

    /// <summary>Whether the type is an integer at heart, so that equal values cannot be told apart.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static bool IsInteger<T>() => IsSigned<T>() || IsUnsigned<T>() || Intrinsics.IsEnum<T>();

    /// <summary>The sign bit of such an integer, or zero if it has none.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static ulong SignOf<T>() =>
        IsSigned<T>() || (Intrinsics.IsEnum<T>() && EnumMethods<T>.Table.IsSigned) ? 1UL << (8 * Unsafe.SizeOf<T>() - 1) : 0;

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    private static bool IsSigned<T>() =>
        Intrinsics.Same<T, int>() || Intrinsics.Same<T, long>() || Intrinsics.Same<T, short>() || Intrinsics.Same<T, sbyte>()
        || Intrinsics.Same<T, TimeSpan>();

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    private static bool IsUnsigned<T>() =>
        Intrinsics.Same<T, char>() || Intrinsics.Same<T, uint>() || Intrinsics.Same<T, ulong>() || Intrinsics.Same<T, ushort>()
        || Intrinsics.Same<T, byte>() || Intrinsics.Same<T, bool>();

    /// <summary>NaN comes first, and the two zeros are one.</summary>
    private static ulong OfReal(double key)
    {
        if (double.IsNaN(key))
            return 0;
        long bits = BitConverter.DoubleToInt64Bits(key);
        return (ulong)(bits < 0 ? long.MinValue - bits : bits) ^ SignBit;
    }
}
