using System;
using System.Runtime.CompilerServices;

namespace Minics;

/// <summary>Where equal keys cannot be told apart, they may take the quickest sort rather than .NET's.</summary>
internal static class IntegerSorting
{
    /// <summary>From this many, bytes are counted and reals are worth converting.</summary>
    private const int Many = 24;

    /// <summary>In the default order. Gives false, and changes nothing, unless the keys are such.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static bool TrySort<T>(Span<T> keys)
    {
        if (Intrinsics.Same<T, int>())
            Sorts.SortInt32(ref Unsafe.As<T, int>(ref keys._reference), keys.Length);
        else if (Intrinsics.Same<T, long>())
            Sorts.SortInt64(ref Unsafe.As<T, long>(ref keys._reference), keys.Length);
        else if (Ordinals.IsInteger<T>() && Unsafe.SizeOf<T>() > 1)
            SortIntegers(keys);
        else if (Ordinals.IsInteger<T>() && keys.Length >= Many)
            SortBytes(new Span<byte>(ref Unsafe.As<T, byte>(ref keys._reference), keys.Length), (int)Ordinals.SignOf<T>());
        else if ((Intrinsics.Same<T, double>() || Intrinsics.Same<T, float>()) && keys.Length >= Many)
            return TrySortReals(keys);
        else
            return false;
        return true;
    }

    /// <summary>Flipping the top bit turns the order of signed integers into that of unsigned ones, and back.</summary>
    private static void SortIntegers<T>(Span<T> keys)
    {
        ulong nativeSign = Unsafe.SizeOf<T>() == sizeof(ushort) ? 0 : 1UL << (8 * Unsafe.SizeOf<T>() - 1);
        ulong flip = Ordinals.SignOf<T>() ^ nativeSign;
        Flip(keys, flip);
        SortBits(keys);
        Flip(keys, flip);
    }

    private static void Flip<T>(Span<T> keys, ulong bits)
    {
        for (int i = 0; bits != 0 && i < keys.Length; i++)
            keys[i] = Enums.FromBits<T>(Enums.Bits(keys[i]) ^ bits);
    }

    private static void SortBits<T>(Span<T> keys)
    {
        if (Unsafe.SizeOf<T>() == sizeof(ushort))
            Sorts.SortUInt16(ref Unsafe.As<T, ushort>(ref keys._reference), keys.Length);
        else if (Unsafe.SizeOf<T>() == sizeof(int))
            Sorts.SortInt32(ref Unsafe.As<T, int>(ref keys._reference), keys.Length);
        else
            Sorts.SortInt64(ref Unsafe.As<T, long>(ref keys._reference), keys.Length);
    }

    private static void SortBytes(Span<byte> keys, int sign)
    {
        Span<int> counts = stackalloc int[256];
        foreach (byte key in keys)
            counts[key ^ sign]++;
        int at = 0;
        for (int ordinal = 0; ordinal < counts.Length; ordinal++)
        {
            for (int count = counts[ordinal]; count > 0; count--)
                keys[at++] = (byte)(ordinal ^ sign);
        }
    }

    /// <summary>
    /// As signed integers, reals are in order but for the negative ones, which come first and backwards. NaN and the
    /// negative zero are equal to values that look different.
    /// </summary>
    private static bool TrySortReals<T>(Span<T> keys)
    {
        ulong sign = 1UL << (8 * Unsafe.SizeOf<T>() - 1);
        int negatives = 0;
        foreach (T key in keys)
        {
            if (Enums.Bits(key) == sign || Ordinals.Of(key) == 0)
                return false;
            negatives += Enums.Bits(key) > sign ? 1 : 0;
        }
        SortBits(keys);
        keys.Slice(0, negatives).Reverse();
        return true;
    }
}
