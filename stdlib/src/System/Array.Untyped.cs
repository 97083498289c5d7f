using System.Collections;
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
        object[] items = array.Boxed(index, length);
        Reverse<object>(items);
        Copy(items, 0, array, index, length);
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

    private bool Holds(int index, object value)
    {
        object element = Load(index);
        return element == null || value == null ? element == value : element.Equals(value);
    }
}
