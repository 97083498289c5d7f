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

    public static uint RoundUpToPowerOf2(uint value) => (uint)(1UL << 32 >> LeadingZeroCount(value - 1));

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

    public static bool IsPow2(nint value) => IsPow2((long)value);

    public static bool IsPow2(nuint value) => IsPow2((ulong)value);

    public static int LeadingZeroCount(nuint value) => LeadingZeroCount((ulong)value);

    public static int Log2(nuint value) => Log2((ulong)value);

    public static int PopCount(nuint value) => PopCount((ulong)value);

    public static nuint RotateLeft(nuint value, int offset) => (nuint)RotateLeft((ulong)value, offset);

    public static nuint RotateRight(nuint value, int offset) => (nuint)RotateRight((ulong)value, offset);

    public static nuint RoundUpToPowerOf2(nuint value) => (nuint)RoundUpToPowerOf2((ulong)value);

    public static int TrailingZeroCount(nint value) => TrailingZeroCount((long)value);

    public static int TrailingZeroCount(nuint value) => TrailingZeroCount((ulong)value);
}
