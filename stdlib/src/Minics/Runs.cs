using System.Runtime.CompilerServices;

namespace Minics;

/// <summary>Natives that sort runs of plain values.</summary>
internal static class Runs
{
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
        || Intrinsics.Same<T, uint>() || Intrinsics.Same<T, ulong>() || Intrinsics.Same<T, bool>() || Intrinsics.IsEnum<T>()
        || Intrinsics.Same<T, short>() || Intrinsics.Same<T, ushort>() || Intrinsics.Same<T, sbyte>()
        || Intrinsics.Same<T, nint>() || Intrinsics.Same<T, nuint>();
}
