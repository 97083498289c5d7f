using System;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;

namespace Minics;

/// <summary>
/// Copying and clearing of runs of elements. Those that take references are unchecked. Those that take arrays check
/// their ranges, which come from fields that a racing thread may have changed.
/// </summary>
internal static class Blocks
{
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static void Copy<T>(ref T source, ref T destination, int count)
    {
        nint size = (nint)count * Unsafe.SizeOf<T>();
        if (RuntimeHelpers.IsReferenceOrContainsReferences<T>())
            Heap.MoveReferences(ref Unsafe.As<T, byte>(ref destination), ref Unsafe.As<T, byte>(ref source), size);
        else
            Heap.Move(ref Unsafe.As<T, byte>(ref destination), ref Unsafe.As<T, byte>(ref source), size);
    }

    public static void Copy<T>(T[] source, int sourceIndex, T[] destination, int destinationIndex, int count)
    {
        if ((ulong)(uint)sourceIndex + (uint)count > (uint)source.Length
            || (ulong)(uint)destinationIndex + (uint)count > (uint)destination.Length)
            Throw.Raced();
        Copy(
            ref Unsafe.Add(ref MemoryMarshal.GetArrayDataReference(source), sourceIndex),
            ref Unsafe.Add(ref MemoryMarshal.GetArrayDataReference(destination), destinationIndex),
            count);
    }

    public static void Clear<T>(ref T start, int count) =>
        Heap.Fill(ref Unsafe.As<T, byte>(ref start), (nint)count * Unsafe.SizeOf<T>(), 0);

    /// <summary>A new array that starts with the first elements of another.</summary>
    public static T[] Resized<T>(T[] source, int count, int capacity)
    {
        var result = new T[capacity];
        if (count != 0)
            CopyStart(source, result, count, Unsafe.SizeOf<T>(), RuntimeHelpers.IsReferenceOrContainsReferences<T>());
        return result;
    }

    /// <summary>Copies the first elements. It is not generic, so it is compiled once for all element types.</summary>
    public static void CopyStart(Array source, Array destination, int count, int elementSize, bool holdsReferences)
    {
        if ((uint)count > (uint)source.Length || (uint)count > (uint)destination.Length)
            Throw.Raced();
        nint size = (nint)count * elementSize;
        ref byte from = ref MemoryMarshal.GetArrayDataReference(Unsafe.As<byte[]>(source));
        ref byte to = ref MemoryMarshal.GetArrayDataReference(Unsafe.As<byte[]>(destination));
        if (holdsReferences)
            Heap.MoveReferences(ref to, ref from, size);
        else
            Heap.Move(ref to, ref from, size);
    }

    /// <summary>The capacity that a full buffer grows to.</summary>
    public static int Grown(int capacity, int needed)
    {
        int doubled = capacity == 0 ? 4 : capacity < 0x3FFFFFE4 ? 2 * capacity : 0x7FFFFFC7;
        return doubled < needed ? needed : doubled;
    }
}
