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

    /// <summary>The bits of a boxed enum or integer, extended with zeros. A box is never smaller than eight bytes.</summary>
    public static ulong BoxedBits(object box) =>
        Unsafe.As<byte, ulong>(ref Unsafe.As<RawData>(box).First) & Mask(Intrinsics.TypeOf(box));

    public static ulong Mask(nint type) => ulong.MaxValue >> (64 - 8 * Types.Size(type));

    /// <summary>Boxes the low bits as an enum or an integer.</summary>
    public static object Box(nint type, ulong bits) => Heap.Box(type, ref Unsafe.As<ulong, byte>(ref bits));
}
