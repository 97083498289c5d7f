namespace System.Runtime.CompilerServices;

/// <summary>The extern methods are expanded by the JIT.</summary>
public static class Unsafe
{
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern T As<T>(object o) where T : class;

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern ref TTo As<TFrom, TTo>(ref TFrom source)
        where TFrom : allows ref struct
        where TTo : allows ref struct;

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern ref T AsRef<T>(scoped ref readonly T source) where T : allows ref struct;

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern ref T Add<T>(ref T source, int elementOffset) where T : allows ref struct;

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern ref T Add<T>(ref T source, nint elementOffset) where T : allows ref struct;

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern ref T AddByteOffset<T>(ref T source, nint byteOffset) where T : allows ref struct;

    /// <summary>The address of the target less that of the origin.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern nint ByteOffset<T>(ref readonly T origin, ref readonly T target) where T : allows ref struct;

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern ref T NullRef<T>() where T : allows ref struct;

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern int SizeOf<T>() where T : allows ref struct;

    /// <summary>The same bits as another type. The sizes are equal wherever the call is reached.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern TTo BitCast<TFrom, TTo>(TFrom source)
        where TFrom : allows ref struct
        where TTo : allows ref struct;

    public static ref T Subtract<T>(ref T source, int elementOffset) where T : allows ref struct =>
        ref Add(ref source, -elementOffset);

    public static bool AreSame<T>(ref readonly T left, ref readonly T right) where T : allows ref struct =>
        ByteOffset(in left, in right) == 0;

    public static bool IsNullRef<T>(ref readonly T source) where T : allows ref struct =>
        ByteOffset(in NullRef<T>(), in source) == 0;

    public static bool IsAddressLessThan<T>(ref readonly T left, ref readonly T right) where T : allows ref struct =>
        ByteOffset(in left, in right) > 0;

    public static bool IsAddressGreaterThan<T>(ref readonly T left, ref readonly T right) where T : allows ref struct =>
        ByteOffset(in left, in right) < 0;

    public static void SkipInit<T>(out T value) where T : allows ref struct =>
        value = default(T);

    public static T ReadUnaligned<T>(scoped ref readonly byte source) where T : allows ref struct =>
        As<byte, T>(ref AsRef(in source));

    public static void WriteUnaligned<T>(ref byte destination, T value) where T : allows ref struct =>
        As<byte, T>(ref destination) = value;

    public static ref T Add<T>(ref T source, nuint elementOffset) where T : allows ref struct =>
        ref Add(ref source, (nint)elementOffset);

    public static ref T Subtract<T>(ref T source, nint elementOffset) where T : allows ref struct =>
        ref Add(ref source, -elementOffset);
}
