using System.Runtime.CompilerServices;

namespace Minics;

/// <summary>Natives for long runs of plain values. A short run is quicker in C#, without the call.</summary>
internal static class Runs
{
    public const int Long = 24;

    /// <summary>The first element of 1, 2, 4 or 8 bytes that has these bits, or -1.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern int IndexOf(ref byte items, int length, int size, ulong bits);

    /// <summary>The value is not empty.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern int IndexOfText(ref char text, int length, ref char value, int valueLength);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern bool AreSame(ref byte left, ref byte right, nint size);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern void SortInt32(ref int items, int length);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern void SortInt64(ref long items, int length);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern void SortChars(ref char items, int length);

    /// <summary>Whether two values are equal just when their bits are.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static bool IsPlain<T>() =>
        Intrinsics.Same<T, int>() || Intrinsics.Same<T, char>() || Intrinsics.Same<T, long>() || Intrinsics.Same<T, byte>()
        || Intrinsics.Same<T, uint>() || Intrinsics.Same<T, ulong>() || Intrinsics.Same<T, bool>() || Intrinsics.IsEnum<T>();
}
