using System;
using System.Collections.Generic;
using System.Numerics;
using System.Runtime.CompilerServices;

namespace Minics;

/// <summary>
/// An unstable sort. Programs print the order of ties, so the thresholds and the choice of pivot are those that
/// give .NET's order.
/// </summary>
internal ref struct Introsort<TKey, TItem, TOrder> where TOrder : struct, IComparer<TKey>
{
    private const int LongestInsertionSort = 16;
    private readonly Span<TKey> _keys;
    private readonly Span<TItem> _items;
    private TOrder _order;

    public Introsort(Span<TKey> keys, Span<TItem> items, TOrder order)
    {
        _keys = keys;
        _items = items;
        _order = order;
    }

    public void Run() => Run(_keys.Length);

    /// <summary>Only so many of the least keys need end up in their places.</summary>
    public void Run(int wanted)
    {
        try
        {
            Sort(0, _keys.Length - 1, wanted, 2 * (32 - BitOperations.LeadingZeroCount((uint)_keys.Length)));
        }
        catch (IndexOutOfRangeException)
        {
            throw new ArgumentException(
                "Unable to sort because the IComparer.Compare() method returns inconsistent results. Either a value does not compare equal to itself, or one value repeatedly compared to another value yields different results.");
        }
        catch (Exception cause)
        {
            throw new InvalidOperationException("Failed to compare two elements in the array.", cause);
        }
    }

    private void Sort(int first, int last, int wanted, int depthLeft)
    {
        while (last - first >= LongestInsertionSort)
        {
            if (depthLeft-- == 0)
            {
                Heapsort(first, last - first + 1);
                return;
            }
            int pivot = Partition(first, last);
            if (pivot + 1 < wanted)
                Sort(pivot + 1, last, wanted, depthLeft);
            last = pivot - 1;
        }
        if (last - first > 2)
            InsertionSort(first, last);
        else if (last - first == 2)
            OrderThree(first, first + 1, last);
        else if (last > first)
            OrderTwo(first, last);
    }

    private int Partition(int first, int last)
    {
        int middle = first + (last - first) / 2;
        OrderThree(first, middle, last);
        Span<TKey> keys = _keys;
        TOrder order = _order;
        TKey pivot = keys[middle];
        int parked = last - 1, up = first, down = parked;
        Swap(middle, parked);
        while (true)
        {
            do
                up++;
            while (order.Compare(keys[up], pivot) < 0);
            do
                down--;
            while (order.Compare(pivot, keys[down]) < 0);
            if (up >= down)
                break;
            Swap(up, down);
        }
        Swap(up, parked);
        return up;
    }

    /// <summary>The indices stay between the two given, whatever the comparisons say.</summary>
    private void InsertionSort(int first, int last)
    {
        ref TKey keys = ref _keys[first..(last + 1)]._reference;
        bool hasItems = !Intrinsics.Same<TItem, Sorting.NoItem>();
        ref TItem items = ref (hasItems ? _items[first..(last + 1)] : default)._reference;
        TOrder order = _order;
        for (nint next = 1; next <= last - first; next++)
        {
            TKey key = Unsafe.Add(ref keys, next);
            TItem item = hasItems ? Unsafe.Add(ref items, next) : default;
            nint at = next;
            for (; at > 0 && order.Compare(key, Unsafe.Add(ref keys, at - 1)) < 0; at--)
            {
                Unsafe.Add(ref keys, at) = Unsafe.Add(ref keys, at - 1);
                if (hasItems)
                    Unsafe.Add(ref items, at) = Unsafe.Add(ref items, at - 1);
            }
            Unsafe.Add(ref keys, at) = key;
            if (hasItems)
                Unsafe.Add(ref items, at) = item;
        }
    }

    private void Heapsort(int first, int count)
    {
        for (int parent = count / 2 - 1; parent >= 0; parent--)
            Sink(first, parent, count);
        while (--count > 0)
        {
            Swap(first, first + count);
            Sink(first, 0, count);
        }
    }

    private void Sink(int first, int parent, int count)
    {
        while (parent < count / 2)
        {
            int child = 2 * parent + 1;
            if (child + 1 < count && _order.Compare(_keys[first + child], _keys[first + child + 1]) < 0)
                child++;
            if (_order.Compare(_keys[first + parent], _keys[first + child]) >= 0)
                return;
            Swap(first + parent, first + child);
            parent = child;
        }
    }

    private void OrderThree(int a, int b, int c)
    {
        OrderTwo(a, b);
        OrderTwo(a, c);
        OrderTwo(b, c);
    }

    private void OrderTwo(int a, int b)
    {
        if (_order.Compare(_keys[a], _keys[b]) > 0)
            Swap(a, b);
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    private void Swap(int a, int b)
    {
        TKey key = _keys[a];
        _keys[a] = _keys[b];
        _keys[b] = key;
        if (Intrinsics.Same<TItem, Sorting.NoItem>())
            return;
        TItem item = _items[a];
        _items[a] = _items[b];
        _items[b] = item;
    }
}
