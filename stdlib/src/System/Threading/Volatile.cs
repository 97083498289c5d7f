using Minics;

namespace System.Threading;

public static class Volatile
{
    public static bool Read(ref readonly bool location) => Atomics.Read(in location);

    public static void Write(ref bool location, bool value) => Atomics.Write(ref location, value);

    public static byte Read(ref readonly byte location) => Atomics.Read(in location);

    public static void Write(ref byte location, byte value) => Atomics.Write(ref location, value);

    public static sbyte Read(ref readonly sbyte location) => Atomics.Read(in location);

    public static void Write(ref sbyte location, sbyte value) => Atomics.Write(ref location, value);

    public static short Read(ref readonly short location) => Atomics.Read(in location);

    public static void Write(ref short location, short value) => Atomics.Write(ref location, value);

    public static ushort Read(ref readonly ushort location) => Atomics.Read(in location);

    public static void Write(ref ushort location, ushort value) => Atomics.Write(ref location, value);

    public static int Read(ref readonly int location) => Atomics.Read(in location);

    public static void Write(ref int location, int value) => Atomics.Write(ref location, value);

    public static uint Read(ref readonly uint location) => Atomics.Read(in location);

    public static void Write(ref uint location, uint value) => Atomics.Write(ref location, value);

    public static long Read(ref readonly long location) => Atomics.Read(in location);

    public static void Write(ref long location, long value) => Atomics.Write(ref location, value);

    public static ulong Read(ref readonly ulong location) => Atomics.Read(in location);

    public static void Write(ref ulong location, ulong value) => Atomics.Write(ref location, value);

    public static nint Read(ref readonly nint location) => Atomics.Read(in location);

    public static void Write(ref nint location, nint value) => Atomics.Write(ref location, value);

    public static nuint Read(ref readonly nuint location) => Atomics.Read(in location);

    public static void Write(ref nuint location, nuint value) => Atomics.Write(ref location, value);

    public static float Read(ref readonly float location) => Atomics.Read(in location);

    public static void Write(ref float location, float value) => Atomics.Write(ref location, value);

    public static double Read(ref readonly double location) => Atomics.Read(in location);

    public static void Write(ref double location, double value) => Atomics.Write(ref location, value);

    public static T Read<T>(ref readonly T location) where T : class => Atomics.Read(in location);

    public static void Write<T>(ref T location, T value) where T : class => Atomics.Write(ref location, value);

    public static void ReadBarrier() => Atomics.Fence();

    public static void WriteBarrier() => Atomics.Fence();
}
