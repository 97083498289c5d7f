using System;
using System.Runtime.CompilerServices;

namespace Minics;

/// <summary>
/// Natives that work on a vector of items at a step. Items have a size of 1, 2, 4 or 8 bytes and hold no references, and
/// a value is the bits of one. A search gives an index, or -1.
/// </summary>
internal static class Bulk
{
    /// <summary>Fewer items than this are filled or reversed more quickly by a loop.</summary>
    private const int FewestToMove = 8;

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern int IndexOf(ref byte items, int length, int size, ulong value);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern int LastIndexOf(ref byte items, int length, int size, ulong value);

    /// <summary>For two values, the third repeats the second.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern int IndexOfAny(ref byte items, int length, int size, ulong first, ulong second, ulong third);

    /// <summary>There is at least one value, and each costs a comparison for each vector.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern int FindAny(ref byte items, int length, ref byte values, int count, int size, Seek seek);

    /// <summary>The range holds both its ends. If they are reversed, it wraps round.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern int FindInRange(ref byte items, int length, int size, ulong low, ulong high, Seek seek);

    /// <summary>See <see cref="Searches.ByteSet"/>.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern int FindInSet(ref byte items, int length, int size, ref byte set, bool fromEnd);

    /// <summary>A character that is in one set, and whose low byte is in another.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern int FindInSets(ref char text, int length, ref byte set, ref byte lowBytes, bool fromEnd);

    /// <summary>The value is not empty.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern int FindSequence(
        ref byte items, int length, ref byte value, int valueLength, int size, bool fromEnd);

    /// <summary>See <see cref="Searches.StringFilter"/>.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern int FindCandidates(ref char text, int length, ref byte filter, int width, out ulong candidates);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern int Count(ref byte items, int length, int size, ulong value);

    /// <summary>There is at least one value.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern int CountAny(ref byte items, int length, ref byte values, int count, int size);

    /// <summary>
    /// A bit for each of the first 64 characters that is among the values, of which there is at least one.
    /// </summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern ulong MarkAny(ref char text, int length, ref char values, int count);

    /// <summary>How many bytes are the same at the start of two runs.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern nint Mismatch(ref byte left, ref byte right, nint byteCount);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern void Fill(ref byte items, int length, int size, ulong value);

    /// <summary>The two runs have one length, and either are the same run or do not overlap.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern void Replace(
        ref byte source, int length, ref byte target, int targetLength, ulong oldValue, ulong newValue, int size);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern void Reverse(ref byte items, int length, int size);

    /// <summary>Whether so many items can and should be filled or reversed by a native.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static bool Moves<T>(int length) =>
        !RuntimeHelpers.IsReferenceOrContainsReferences<T>() && Unsafe.SizeOf<T>() is 1 or 2 or 4 or 8
        && length >= FewestToMove;

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static ref byte Start<T>(ReadOnlySpan<T> items) => ref Unsafe.As<T, byte>(ref items._reference);

    /// <summary>A short run takes two comparisons, which may overlap each other.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static bool AreSame(ref byte left, ref byte right, nint byteCount)
    {
        if (byteCount > 16)
            return Unsafe.AreSame(in left, in right) || Mismatch(ref left, ref right, byteCount) == byteCount;
        if (byteCount >= 8)
            return Long(ref left, 0) == Long(ref right, 0) && Long(ref left, byteCount - 8) == Long(ref right, byteCount - 8);
        if (byteCount >= 4)
            return Int(ref left, 0) == Int(ref right, 0) && Int(ref left, byteCount - 4) == Int(ref right, byteCount - 4);
        return byteCount == 0
            || (left == right
                && Unsafe.Add(ref left, byteCount >> 1) == Unsafe.Add(ref right, byteCount >> 1)
                && Unsafe.Add(ref left, byteCount - 1) == Unsafe.Add(ref right, byteCount - 1));
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static ulong Long(ref byte start, nint offset) => Unsafe.As<byte, ulong>(ref Unsafe.Add(ref start, offset));

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    private static uint Int(ref byte start, nint offset) => Unsafe.As<byte, uint>(ref Unsafe.Add(ref start, offset));
}
