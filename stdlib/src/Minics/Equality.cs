using System;
using System.Runtime.CompilerServices;

namespace Minics;

/// <summary>Default equality, resolved when the JIT specialises the caller, with no comparer object in between.</summary>
internal static class Equality
{
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static bool Same<T>(T left, T right)
    {
        if (!Intrinsics.IsValueType<T>() && (left == null || right == null))
            return left == null && right == null;
        if (Intrinsics.IsEnum<T>())
            return Enums.Bits(left) == Enums.Bits(right);
        if (Intrinsics.Is<T, IEquatable<T>>())
            return Intrinsics.CallEquals(ref left, right);
        return left.Equals(right);
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static int Hash<T>(T value) => value == null ? 0 : value.GetHashCode();
}
