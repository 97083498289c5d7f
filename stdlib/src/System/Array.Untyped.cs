using System.Collections;
using System.Runtime.CompilerServices;
using Minics;

namespace System;

/// <summary>Searching and sorting a vector whose element type is not known.</summary>
public abstract partial class Array
{
    public static int IndexOf(Array array, object value) => IndexOf(array, value, 0);

    public static int IndexOf(Array array, object value, int startIndex) =>
        IndexOf(array, value, startIndex, LengthOf(array) - startIndex);

    public static int IndexOf(Array array, object value, int startIndex, int count)
    {
        RequireVector(array);
        Throw.IfBadSearchRange(startIndex, count, array._length);
        if (array.IsFoundByBits(value))
        {
            int found = Bulk.IndexOf(ref array.At(startIndex), count, Heap.ElementSize(array), BitsOf(value));
            return found < 0 ? -1 : startIndex + found;
        }
        for (int i = startIndex; i < startIndex + count; i++)
        {
            if (array.Holds(i, value))
                return i;
        }
        return -1;
    }

    public static int LastIndexOf(Array array, object value) => LastIndexOf(array, value, LengthOf(array) - 1);

    public static int LastIndexOf(Array array, object value, int startIndex) =>
        LastIndexOf(array, value, startIndex, startIndex + 1);

    public static int LastIndexOf(Array array, object value, int startIndex, int count)
    {
        if (LengthOf(array) == 0)
            return -1;
        if ((uint)startIndex >= (uint)array._length)
            throw Errors.IndexMustBeLess(nameof(startIndex));
        if (count < 0)
            throw new ArgumentOutOfRangeException(
                nameof(count), "Count must be positive and count must refer to a location within the string/array/collection.");
        if (count > startIndex + 1)
            throw new ArgumentOutOfRangeException("endIndex", "endIndex cannot be greater than startIndex.");
        RequireVector(array);
        if (array.IsFoundByBits(value))
        {
            int start = startIndex + 1 - count;
            int found = Bulk.LastIndexOf(ref array.At(start), count, Heap.ElementSize(array), BitsOf(value));
            return found < 0 ? -1 : start + found;
        }
        for (int i = startIndex; i > startIndex - count; i--)
        {
            if (array.Holds(i, value))
                return i;
        }
        return -1;
    }

    public static int BinarySearch(Array array, object value) => BinarySearch(array, value, null);

    public static int BinarySearch(Array array, object value, IComparer comparer) =>
        BinarySearch(array, 0, LengthOf(array), value, comparer);

    public static int BinarySearch(Array array, int index, int length, object value) =>
        BinarySearch(array, index, length, value, null);

    public static int BinarySearch(Array array, int index, int length, object value, IComparer comparer)
    {
        RequireRange(index, length, LengthOf(array));
        RequireVector(array);
        if (comparer == null && value is int number && array.ElementType == Intrinsics.HandleOf<int>())
            return BinarySearch(Unsafe.As<int[]>(array), index, length, number);
        comparer ??= Comparer.Default;
        int low = index;
        int high = index + length - 1;
        while (low <= high)
        {
            int middle = low + (high - low) / 2;
            int order;
            try
            {
                order = comparer.Compare(array.Load(middle), value);
            }
            catch (Exception cause)
            {
                throw new InvalidOperationException("Failed to compare two elements in the array.", cause);
            }
            if (order == 0)
                return middle;
            if (order < 0)
                low = middle + 1;
            else
                high = middle - 1;
        }
        return ~low;
    }

    public static void Reverse(Array array) => Reverse(array, 0, LengthOf(array));

    public static void Reverse(Array array, int index, int length)
    {
        RequireRange(index, length, LengthOf(array));
        RequireVector(array);
        if (array is object[] references)
            Reverse<object>(references, index, length);
        else if (Heap.ElementSize(array) is 1 or 2 or 4 or 8 && !Type.Of(array.ElementType).Has(TypeTraits.HoldsReferences))
            Bulk.Reverse(ref array.At(index), length, Heap.ElementSize(array));
        else
            ReverseStructs(array, index, length);
    }

    public static void Sort(Array array) => Sort(array, (IComparer)null);

    public static void Sort(Array array, IComparer comparer) => Sort(array, null, 0, LengthOf(array), comparer);

    public static void Sort(Array array, int index, int length) => Sort(array, null, index, length, null);

    public static void Sort(Array array, int index, int length, IComparer comparer) =>
        Sort(array, null, index, length, comparer);

    public static void Sort(Array keys, Array items) => Sort(keys, items, null);

    public static void Sort(Array keys, Array items, IComparer comparer) =>
        Sort(keys, items, 0, keys?._length ?? 0, comparer);

    public static void Sort(Array keys, Array items, int index, int length) => Sort(keys, items, index, length, null);

    public static void Sort(Array keys, Array items, int index, int length, IComparer comparer)
    {
        ArgumentNullException.ThrowIfNull(keys, nameof(keys));
        RequireVector(keys);
        RequireVector(items ?? keys);
        RequireRange(index, length, Math.Min(keys._length, (items ?? keys)._length));
        if (items == null && comparer == null && SortsAsPrimitives(keys, index, length))
            return;
        object[] boxedKeys = keys.Boxed(index, length);
        object[] boxedItems = items?.Boxed(index, length);
        try
        {
            Sort(boxedKeys, boxedItems, Untyped.Typed(comparer ?? Comparer.Default));
        }
        finally
        {
            Copy(boxedKeys, 0, keys, index, length);
            if (items != null)
                Copy(boxedItems, 0, items, index, length);
        }
    }

    private static void ReverseStructs(Array array, int index, int length)
    {
        Array held = Throw.IfOutOfMemory(Heap.NewArray(Intrinsics.TypeOf(array), ref length));
        Copy(array, index, held, 0, length);
        for (int i = 0; i < length; i++)
            Heap.CopyElements(array, ref held.Data, i, ref array.Data, index + length - 1 - i, 1);
    }

    private static bool SortsAsPrimitives(Array keys, int index, int length) =>
        SortsAs<int>(keys, index, length) || SortsAs<long>(keys, index, length) || SortsAs<double>(keys, index, length)
        || SortsAs<char>(keys, index, length) || SortsAs<byte>(keys, index, length) || SortsAs<float>(keys, index, length);

    private static bool SortsAs<T>(Array keys, int index, int length)
    {
        if (keys.ElementType != Intrinsics.HandleOf<T>())
            return false;
        Sort(Unsafe.As<T[]>(keys), index, length);
        return true;
    }

    /// <summary>A box is never smaller than eight bytes. A search looks only at as many as an element has.</summary>
    private static ulong BitsOf(object box) => Unsafe.As<byte, ulong>(ref Unsafe.As<RawData>(box).First);

    private static int LengthOf(Array array)
    {
        ArgumentNullException.ThrowIfNull(array, nameof(array));
        return array._length;
    }

    private static void RequireVector(Array array)
    {
        ArgumentNullException.ThrowIfNull(array, nameof(array));
        if (array._extraRanks != 0)
            throw new RankException("Only single dimension arrays are supported here.");
    }

    private static void RequireRange(int index, int length, int size)
    {
        if (index >= 0 && length < 0)
            throw Errors.Negative(nameof(length));
        Throw.IfBadRange(index, length, size);
    }

    /// <summary>Whether a value equals just those elements that have its bits.</summary>
    private bool IsFoundByBits(object value) =>
        value is int or char or byte or long or uint or ulong or short or ushort or sbyte or bool or Enum
        && Intrinsics.TypeOf(value) == ElementType;

    private bool Holds(int index, object value)
    {
        object element = Load(index);
        return element == null || value == null ? element == value : element.Equals(value);
    }
}
