using System;
using System.Runtime.CompilerServices;

namespace Minics;

/// <summary>The default order, resolved when the JIT specialises the caller.</summary>
internal static class Order
{
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static int Compare<T>(T left, T right)
    {
        if (!Intrinsics.IsValueType<T>() && (left == null || right == null))
            return left != null ? 1 : right != null ? -1 : 0;
        if (Intrinsics.Is<T, IComparable<T>>())
            return Intrinsics.CallCompareTo(ref left, right);
        if (Intrinsics.IsEnum<T>())
            return EnumMethods<T>.Compare(left, right);
        return CompareObjects(left, right);
    }

    public static int CompareObjects(object left, object right)
    {
        if (left == right)
            return 0;
        if (left == null)
            return -1;
        if (right == null)
            return 1;
        if (left is IComparable first)
            return first.CompareTo(right);
        if (right is IComparable second)
            return -second.CompareTo(left);
        throw new ArgumentException("At least one object must implement IComparable.");
    }

    /// <summary>The non-generic IComparable.CompareTo of a type that has the generic one.</summary>
    public static int CompareBoxed<T>(T value, object other) where T : IComparable<T>
    {
        if (other == null)
            return 1;
        if (other is T same)
            return value.CompareTo(same);
        throw new ArgumentException("Object must be of type " + typeof(T).Name + ".");
    }
}
