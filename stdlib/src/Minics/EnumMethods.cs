using System;
using System.Runtime.CompilerServices;

namespace Minics;

/// <summary>
/// The common methods of Enum, for one type. Where the JIT knows the type of a value, it calls the method here that has the
/// same name and one more parameter.
/// </summary>
internal static class EnumMethods<T>
{
    public static readonly EnumTable Table = EnumTable.Of(Intrinsics.HandleOf<T>());

    public static string ToString(T value) => Table.Describe(Enums.Bits(value), asFlags: false);

    public static int GetHashCode(T value) =>
        Unsafe.SizeOf<T>() == sizeof(int) ? (int)Enums.Bits(value) : Table.Hash(Enums.Bits(value));

    public static bool Equals(T value, object obj) => obj is T other && Enums.Bits(value) == Enums.Bits(other);

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static int CompareTo(T value, object target) =>
        target is T other ? Compare(value, other) : Enum.CompareToStranger(typeof(T), target);

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static bool HasFlag(T value, Enum flag) =>
        flag is T wanted ? (Enums.Bits(wanted) & ~Enums.Bits(value)) == 0 : throw Enum.BadFlag(typeof(T), flag);

    /// <summary>With the top bits clear, it does not matter whether the enum is signed.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static int Compare(T left, T right) =>
        Unsafe.SizeOf<T>() >= sizeof(int) && (Enums.Bits(left) | Enums.Bits(right)) <= int.MaxValue
            ? Enums.Bits(left).CompareTo(Enums.Bits(right))
            : Table.Compare(Enums.Bits(left), Enums.Bits(right));
}
