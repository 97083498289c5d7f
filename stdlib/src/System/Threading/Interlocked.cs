using System.Runtime.CompilerServices;
using Minics;

namespace System.Threading;

public static class Interlocked
{
    public static int Increment(ref int location) => Add(ref location, 1);

    public static int Decrement(ref int location) => Add(ref location, -1);

    public static int Add(ref int location1, int value) => Atomics.Add(ref location1, value) + value;

    public static int And(ref int location1, int value) => Atomics.And(ref location1, value);

    public static int Or(ref int location1, int value) => Atomics.Or(ref location1, value);

    public static long Increment(ref long location) => Add(ref location, 1);

    public static long Decrement(ref long location) => Add(ref location, -1);

    public static long Add(ref long location1, long value) => Atomics.Add(ref location1, value) + value;

    public static long And(ref long location1, long value) => Atomics.And(ref location1, value);

    public static long Or(ref long location1, long value) => Atomics.Or(ref location1, value);

    public static uint Increment(ref uint location) => Add(ref location, 1);

    public static uint Decrement(ref uint location) => Add(ref location, uint.MaxValue);

    public static uint Add(ref uint location1, uint value) => Atomics.Add(ref location1, value) + value;

    public static uint And(ref uint location1, uint value) =>
        (uint)Atomics.And(ref Unsafe.As<uint, int>(ref location1), (int)value);

    public static uint Or(ref uint location1, uint value) =>
        (uint)Atomics.Or(ref Unsafe.As<uint, int>(ref location1), (int)value);

    public static ulong Increment(ref ulong location) => Add(ref location, 1);

    public static ulong Decrement(ref ulong location) => Add(ref location, ulong.MaxValue);

    public static ulong Add(ref ulong location1, ulong value) => Atomics.Add(ref location1, value) + value;

    public static ulong And(ref ulong location1, ulong value) =>
        (ulong)Atomics.And(ref Unsafe.As<ulong, long>(ref location1), (long)value);

    public static ulong Or(ref ulong location1, ulong value) =>
        (ulong)Atomics.Or(ref Unsafe.As<ulong, long>(ref location1), (long)value);

    public static int Exchange(ref int location1, int value) => Atomics.Exchange(ref location1, value);

    public static int CompareExchange(ref int location1, int value, int comparand) =>
        Atomics.CompareExchange(ref location1, value, comparand);

    public static long Exchange(ref long location1, long value) => Atomics.Exchange(ref location1, value);

    public static long CompareExchange(ref long location1, long value, long comparand) =>
        Atomics.CompareExchange(ref location1, value, comparand);

    public static uint Exchange(ref uint location1, uint value) => Atomics.Exchange(ref location1, value);

    public static uint CompareExchange(ref uint location1, uint value, uint comparand) =>
        Atomics.CompareExchange(ref location1, value, comparand);

    public static ulong Exchange(ref ulong location1, ulong value) => Atomics.Exchange(ref location1, value);

    public static ulong CompareExchange(ref ulong location1, ulong value, ulong comparand) =>
        Atomics.CompareExchange(ref location1, value, comparand);

    public static byte Exchange(ref byte location1, byte value) => Atomics.Exchange(ref location1, value);

    public static byte CompareExchange(ref byte location1, byte value, byte comparand) =>
        Atomics.CompareExchange(ref location1, value, comparand);

    public static sbyte Exchange(ref sbyte location1, sbyte value) => Atomics.Exchange(ref location1, value);

    public static sbyte CompareExchange(ref sbyte location1, sbyte value, sbyte comparand) =>
        Atomics.CompareExchange(ref location1, value, comparand);

    public static short Exchange(ref short location1, short value) => Atomics.Exchange(ref location1, value);

    public static short CompareExchange(ref short location1, short value, short comparand) =>
        Atomics.CompareExchange(ref location1, value, comparand);

    public static ushort Exchange(ref ushort location1, ushort value) => Atomics.Exchange(ref location1, value);

    public static ushort CompareExchange(ref ushort location1, ushort value, ushort comparand) =>
        Atomics.CompareExchange(ref location1, value, comparand);

    public static nint Exchange(ref nint location1, nint value) => Atomics.Exchange(ref location1, value);

    public static nint CompareExchange(ref nint location1, nint value, nint comparand) =>
        Atomics.CompareExchange(ref location1, value, comparand);

    public static nuint Exchange(ref nuint location1, nuint value) => Atomics.Exchange(ref location1, value);

    public static nuint CompareExchange(ref nuint location1, nuint value, nuint comparand) =>
        Atomics.CompareExchange(ref location1, value, comparand);

    public static object Exchange(ref object location1, object value) => Atomics.Exchange(ref location1, value);

    public static object CompareExchange(ref object location1, object value, object comparand) =>
        Atomics.CompareExchange(ref location1, value, comparand);

    public static float Exchange(ref float location1, float value) => ExchangeAs<float, int>(ref location1, value);

    public static float CompareExchange(ref float location1, float value, float comparand) =>
        CompareExchangeAs<float, int>(ref location1, value, comparand);

    public static double Exchange(ref double location1, double value) => ExchangeAs<double, long>(ref location1, value);

    public static double CompareExchange(ref double location1, double value, double comparand) =>
        CompareExchangeAs<double, long>(ref location1, value, comparand);

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static T Exchange<T>(ref T location1, T value)
    {
        if (Intrinsics.Same<T, float>())
            return ExchangeAs<T, int>(ref location1, value);
        if (Intrinsics.Same<T, double>())
            return ExchangeAs<T, long>(ref location1, value);
        return Atomics.Exchange(ref location1, value);
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static T CompareExchange<T>(ref T location1, T value, T comparand)
    {
        if (Intrinsics.Same<T, float>())
            return CompareExchangeAs<T, int>(ref location1, value, comparand);
        if (Intrinsics.Same<T, double>())
            return CompareExchangeAs<T, long>(ref location1, value, comparand);
        return Atomics.CompareExchange(ref location1, value, comparand);
    }

    public static long Read(ref readonly long location) => CompareExchange(ref Unsafe.AsRef(in location), 0, 0);

    public static ulong Read(ref readonly ulong location) => CompareExchange(ref Unsafe.AsRef(in location), 0, 0);

    public static void MemoryBarrier() => Atomics.Fence();

    private static T ExchangeAs<T, TBits>(ref T location, T value) =>
        Unsafe.BitCast<TBits, T>(Atomics.Exchange(ref Unsafe.As<T, TBits>(ref location), Unsafe.BitCast<T, TBits>(value)));

    /// <summary>Reals compare by their bits, so that the two zeros differ.</summary>
    private static T CompareExchangeAs<T, TBits>(ref T location, T value, T comparand) =>
        Unsafe.BitCast<TBits, T>(Atomics.CompareExchange(
            ref Unsafe.As<T, TBits>(ref location), Unsafe.BitCast<T, TBits>(value), Unsafe.BitCast<T, TBits>(comparand)));
}
