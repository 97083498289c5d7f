using System;
using System.Runtime.CompilerServices;

namespace Minics;

/// <summary>The values of enums as numbers.</summary>
internal static class Enums
{
    /// <summary>The bits of an enum or an integer, extended with zeros.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static ulong Bits<T>(T value)
    {
        if (Unsafe.SizeOf<T>() == 4)
            return Unsafe.BitCast<T, uint>(value);
        if (Unsafe.SizeOf<T>() == 1)
            return Unsafe.BitCast<T, byte>(value);
        if (Unsafe.SizeOf<T>() == 2)
            return Unsafe.BitCast<T, ushort>(value);
        return Unsafe.BitCast<T, ulong>(value);
    }

    /// <summary>The enum or integer with these low bits.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static T FromBits<T>(ulong bits)
    {
        if (Unsafe.SizeOf<T>() == 4)
            return Unsafe.BitCast<uint, T>((uint)bits);
        if (Unsafe.SizeOf<T>() == 1)
            return Unsafe.BitCast<byte, T>((byte)bits);
        if (Unsafe.SizeOf<T>() == 2)
            return Unsafe.BitCast<ushort, T>((ushort)bits);
        return Unsafe.BitCast<ulong, T>(bits);
    }

    /// <summary>Boxes the low bits as an enum or an integer.</summary>
    public static object Box(nint type, ulong bits) => Heap.Box(type, ref Unsafe.As<ulong, byte>(ref bits));
}
