using System.Runtime.CompilerServices;

namespace Minics;

/// <summary>What decides whether a run of values can be searched and compared in bulk.</summary>
internal static class Runs
{
    /// <summary>Whether two values are equal just when their bits are.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static bool IsPlain<T>() =>
        Intrinsics.Same<T, int>() || Intrinsics.Same<T, char>() || Intrinsics.Same<T, long>() || Intrinsics.Same<T, byte>()
        || Intrinsics.Same<T, uint>() || Intrinsics.Same<T, ulong>() || Intrinsics.Same<T, bool>() || Intrinsics.IsEnum<T>()
        || Intrinsics.Same<T, short>() || Intrinsics.Same<T, ushort>() || Intrinsics.Same<T, sbyte>()
        || Intrinsics.Same<T, nint>() || Intrinsics.Same<T, nuint>();
}
