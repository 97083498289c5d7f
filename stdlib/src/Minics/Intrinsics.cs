using System;
using System.Runtime.CompilerServices;

namespace Minics;

/// <summary>
/// Operations that the JIT expands in place. The other intrinsics are the extern methods of
/// Unsafe, MemoryMarshal, RuntimeHelpers, Activator, Math, MathF and BitOperations.
/// </summary>
internal static class Intrinsics
{
    /// <summary>Calls the code of a static method that takes and returns nothing.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern void Call(nint code);

    /// <summary>Calls the code of an instance method that takes and returns nothing.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern void CallOn(nint code, object target);

    /// <summary>The handle of a non-null object's exact type.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern nint TypeOf(object value);

    /// <summary>The handle of <typeparamref name="T"/>, as a constant.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern nint HandleOf<T>() where T : allows ref struct;

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern bool IsValueType<T>();

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern bool IsEnum<T>();

    /// <summary>Whether the two types are the same, as a constant.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern bool Same<TFirst, TSecond>();

    /// <summary>Whether <typeparamref name="T"/> can be cast to <typeparamref name="TTarget"/>, as a constant.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern bool Is<T, TTarget>();

    /// <summary>`constrained. T callvirt IEquatable&lt;T&gt;.Equals`; reached only when T has that interface.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern bool CallEquals<T>(ref T left, T right);

    /// <summary>`constrained. T callvirt IComparable&lt;T&gt;.CompareTo`; reached only when T has that interface.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern int CallCompareTo<T>(ref T left, T right);

    /// <summary>The upper 64 bits of the unsigned product.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern ulong MultiplyHigh(ulong left, ulong right);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern uint SwapBytes(uint value);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern ulong SwapBytes(ulong value);

    /// <summary>The code that runs the whole invocation list of a delegate of this one's type.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern nint ChainCode(Delegate sample);
}
