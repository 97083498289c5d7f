using System;
using System.Collections.Generic;
using System.Runtime.CompilerServices;

namespace Minics;

/// <summary>Sorts and binary searches, specialised for the kind of comparison.</summary>
internal static class Sorting
{
    public static void Sort<T>(Span<T> keys, IComparer<T> comparer)
    {
        if (comparer != null || !IntegerSorting.TrySort(keys))
            Sort(keys, default(Span<NoItem>), comparer);
    }

    public static void Sort<T>(Span<T> keys, Comparison<T> comparison)
    {
        ArgumentNullException.ThrowIfNull(comparison, nameof(comparison));
        new Introsort<T, NoItem, DelegateOrder<T>>(keys, default(Span<NoItem>), new DelegateOrder<T>(comparison)).Run();
    }

    public static void Sort<TKey, TItem>(Span<TKey> keys, Span<TItem> items, IComparer<TKey> comparer)
    {
        if (comparer != null)
        {
            new Introsort<TKey, TItem, ComparerOrder<TKey>>(keys, items, new ComparerOrder<TKey>(comparer)).Run();
            return;
        }
        int first = Intrinsics.Same<TKey, double>() || Intrinsics.Same<TKey, float>() ? MoveNaNsFirst(keys, items) : 0;
        new Introsort<TKey, TItem, NaturalOrder<TKey>>(keys[first..], items.IsEmpty ? items : items[first..], default).Run();
    }

    /// <summary>Sorts, and gives the first of each run of keys that compare equal.</summary>
    public static Span<T> SortDistinct<T>(Span<T> keys, IComparer<T> comparer)
    {
        Sort(keys, comparer);
        int count = 0;
        foreach (T key in keys)
        {
            if (count == 0 || Compare(key, keys[count - 1], comparer) != 0)
                keys[count++] = key;
        }
        return keys.Slice(0, count);
    }

    /// <summary>
    /// The index of a value in sorted keys, or the complement of where it belongs. The result counts from
    /// `offset`. Inlined under a handler, it would keep its variables in the frame.
    /// </summary>
    [MethodImpl(MethodImplOptions.NoInlining)]
    public static int Search<T>(ReadOnlySpan<T> keys, int offset, T value, IComparer<T> comparer)
    {
        int low = 0;
        int high = keys.Length - 1;
        while (low <= high)
        {
            int middle = (int)((uint)(low + high) >> 1);
            int order = Compare(keys[middle], value, comparer);
            if (order < 0)
                low = middle + 1;
            else if (order > 0)
                high = middle - 1;
            else
                return offset + middle;
        }
        return ~(offset + low);
    }

    /// <summary>Search, as arrays and lists do it: what a comparison throws is wrapped.</summary>
    public static int GuardedSearch<T>(ReadOnlySpan<T> keys, int offset, T value, IComparer<T> comparer) =>
        comparer == null && Ordinals.IsInteger<T>()
            ? SearchIntegers(keys, offset, value)
            : Guard(keys, offset, value, comparer);

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    private static int Compare<T>(T left, T right, IComparer<T> comparer) =>
        comparer == null ? Order.Compare(left, right) : comparer.Compare(left, right);

    /// <summary>It probes the same keys as <see cref="Search"/>, so it finds the same one among equals.</summary>
    private static int SearchIntegers<T>(ReadOnlySpan<T> keys, int offset, T value)
    {
        ulong wanted = Ordinals.Of(value);
        nint low = 0;
        nint high = keys.Length - 1;
        while (low <= high)
        {
            nint middle = (low + high) >> 1;
            ulong key = Ordinals.Of(Unsafe.Add(ref keys._reference, middle));
            if (key < wanted)
                low = middle + 1;
            else if (key > wanted)
                high = middle - 1;
            else
                return offset + (int)middle;
        }
        return ~(offset + (int)low);
    }

    private static int Guard<T>(ReadOnlySpan<T> keys, int offset, T value, IComparer<T> comparer)
    {
        try
        {
            return Search(keys, offset, value, comparer);
        }
        catch (Exception cause)
        {
            throw new InvalidOperationException("Failed to compare two elements in the array.", cause);
        }
    }

    /// <summary>Gives how many there are.</summary>
    private static int MoveNaNsFirst<TKey, TItem>(Span<TKey> keys, Span<TItem> items)
    {
        int count = 0;
        for (int i = 0; i < keys.Length; i++)
        {
            double key = Intrinsics.Same<TKey, float>()
                ? Unsafe.BitCast<TKey, float>(keys[i])
                : Unsafe.BitCast<TKey, double>(keys[i]);
            if (!double.IsNaN(key))
                continue;
            (keys[count], keys[i]) = (keys[i], keys[count]);
            if (!items.IsEmpty)
                (items[count], items[i]) = (items[i], items[count]);
            count++;
        }
        return count;
    }

    /// <summary>The item type of a sort that has only keys.</summary>
    internal struct NoItem { }

    private struct NaturalOrder<T> : IComparer<T>
    {
        /// <summary>NaNs have been moved out of the way.</summary>
        public int Compare(T x, T y) =>
            Intrinsics.Same<T, double>()
                ? CompareNumbers(Unsafe.BitCast<T, double>(x), Unsafe.BitCast<T, double>(y))
                : Order.Compare(x, y);

        private static int CompareNumbers(double x, double y) => x < y ? -1 : x > y ? 1 : 0;
    }

    private struct ComparerOrder<T> : IComparer<T>
    {
        private readonly IComparer<T> _comparer;

        public ComparerOrder(IComparer<T> comparer) => _comparer = comparer;

        public int Compare(T x, T y) => _comparer.Compare(x, y);
    }

    private struct DelegateOrder<T> : IComparer<T>
    {
        private readonly Comparison<T> _comparison;

        public DelegateOrder(Comparison<T> comparison) => _comparison = comparison;

        public int Compare(T x, T y) => _comparison(x, y);
    }
}
