using System.Runtime.CompilerServices;

namespace Minics;

/// <summary>
/// Atomic operations, which the JIT expands in place. Each that changes a location is a full fence, and gives what the
/// location held before. `T` is an integer, an enum or a reference.
/// </summary>
internal static class Atomics
{
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern T Add<T>(ref T location, T value);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern T Exchange<T>(ref T location, T value);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern T CompareExchange<T>(ref T location, T value, T comparand);

    /// <summary>A volatile read. `T` may be a real too.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern T Read<T>(ref readonly T location);

    /// <summary>A volatile write. `T` may be a real too.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern void Write<T>(ref T location, T value);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern void Fence();

    public static int And(ref int location, int value)
    {
        int seen;
        do
            seen = Read(in location);
        while (CompareExchange(ref location, seen & value, seen) != seen);
        return seen;
    }

    public static int Or(ref int location, int value)
    {
        int seen;
        do
            seen = Read(in location);
        while (CompareExchange(ref location, seen | value, seen) != seen);
        return seen;
    }

    public static long And(ref long location, long value)
    {
        long seen;
        do
            seen = Read(in location);
        while (CompareExchange(ref location, seen & value, seen) != seen);
        return seen;
    }

    public static long Or(ref long location, long value)
    {
        long seen;
        do
            seen = Read(in location);
        while (CompareExchange(ref location, seen | value, seen) != seen);
        return seen;
    }
}
