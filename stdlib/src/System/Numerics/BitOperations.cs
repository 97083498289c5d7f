using System.Runtime.CompilerServices;

namespace System.Numerics;

/// <summary>The extern methods are expanded by the JIT.</summary>
public static class BitOperations
{
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern int PopCount(uint value);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern int LeadingZeroCount(uint value);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern int TrailingZeroCount(uint value);

    public static int TrailingZeroCount(int value) => TrailingZeroCount((uint)value);

    public static int Log2(uint value) => 31 - LeadingZeroCount(value | 1);

    public static bool IsPow2(uint value) => value != 0 && (value & (value - 1)) == 0;

    public static bool IsPow2(int value) => value > 0 && (value & (value - 1)) == 0;

    public static uint RotateLeft(uint value, int offset) => (value << offset) | (value >> -offset);

    public static uint RotateRight(uint value, int offset) => (value >> offset) | (value << -offset);

    public static uint RoundUpToPowerOf2(uint value) => value <= 1 ? value : (uint)2 << Log2(value - 1);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern int PopCount(ulong value);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern int LeadingZeroCount(ulong value);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern int TrailingZeroCount(ulong value);

    public static int TrailingZeroCount(long value) => TrailingZeroCount((ulong)value);

    public static int Log2(ulong value) => 63 - LeadingZeroCount(value | 1);

    public static bool IsPow2(ulong value) => value != 0 && (value & (value - 1)) == 0;

    public static bool IsPow2(long value) => value > 0 && (value & (value - 1)) == 0;

    public static ulong RotateLeft(ulong value, int offset) => (value << offset) | (value >> -offset);

    public static ulong RotateRight(ulong value, int offset) => (value >> offset) | (value << -offset);

    public static ulong RoundUpToPowerOf2(ulong value) => value <= 1 ? value : (ulong)2 << Log2(value - 1);
}
