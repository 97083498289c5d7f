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
    /// `offset`.
    /// </summary>
    public static int Search<T>(ReadOnlySpan<T> keys, int offset, T value, IComparer<T> comparer)
    {
        int low = 0, high = keys.Length - 1;
        while (low <= high)
        {
            int middle = (int)((uint)(low + high) >> 1);
            int order = Compare(keys[middle], value, comparer);
            if (order == 0)
                return offset + middle;
            if (order < 0)
                low = middle + 1;
            else
                high = middle - 1;
        }
        return ~(offset + low);
    }

    /// <summary>Search, as arrays and lists do it: what a comparison throws is wrapped.</summary>
    public static int GuardedSearch<T>(ReadOnlySpan<T> keys, int offset, T value, IComparer<T> comparer) =>
        comparer == null && Runs.IsPlain<T>()
            ? Search(keys, offset, value, null)
            : Guard(keys, offset, value, comparer);

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    private static int Compare<T>(T left, T right, IComparer<T> comparer) =>
        comparer == null ? Order.Compare(left, right) : comparer.Compare(left, right);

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
        public int Compare(T x, T y) => Order.Compare(x, y);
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
