using System.Collections.Generic;
using System.Linq;
using Minics;

namespace System.Collections.Immutable;

/// <summary>An edit that changes nothing gives the same array.</summary>
public readonly partial struct ImmutableArray<T>
{
    public ImmutableArray<T> Add(T item) => Insert(Length, item);
    public ImmutableArray<T> AddRange(IEnumerable<T> items) => InsertRange(Length, items);
    public ImmutableArray<T> AddRange(ImmutableArray<T> items) => InsertRange(Length, items);
    public ImmutableArray<T> AddRange(params T[] items) => InsertRange(Length, items);
    public ImmutableArray<T> AddRange(params ReadOnlySpan<T> items) => InsertRange(Length, items);

    public ImmutableArray<T> AddRange<TDerived>(TDerived[] items) where TDerived : T =>
        AddRange((items ?? throw new ArgumentNullException(nameof(items))).Select(item => (T)item));

    public ImmutableArray<T> AddRange<TDerived>(ImmutableArray<TDerived> items) where TDerived : T =>
        items.IsDefault ? this : AddRange(items._items);

    public ImmutableArray<T> AddRange(T[] items, int length)
    {
        int end = Length;
        ArgumentNullException.ThrowIfNull(items, nameof(items));
        ListSearch.CheckRange(0, length, items.Length, countName: nameof(length));
        return InsertRange(end, new ReadOnlySpan<T>(items, 0, length));
    }

    public ImmutableArray<T> AddRange(ImmutableArray<T> items, int length) =>
        items.IsDefault && length >= 0 ? this : AddRange(items._items ?? [], length);

    public ImmutableArray<T> Insert(int index, T item) => InsertRange(index, new ReadOnlySpan<T>(in item));

    public ImmutableArray<T> InsertRange(int index, IEnumerable<T> items)
    {
        ListSearch.CheckRange(index, 0, Length);
        return InsertRange(index, ImmutableArray.CreateRange(items));
    }

    public ImmutableArray<T> InsertRange(int index, ImmutableArray<T> items) =>
        IsEmpty && index == 0 && !items.IsDefault ? items : InsertRange(index, items.Items);

    public ImmutableArray<T> InsertRange(int index, T[] items)
    {
        ListSearch.CheckRange(index, 0, Length);
        return InsertRange(index, new ReadOnlySpan<T>(items ?? throw new ArgumentNullException(nameof(items))));
    }

    public ImmutableArray<T> InsertRange(int index, params ReadOnlySpan<T> items)
    {
        ListSearch.CheckRange(index, 0, Length);
        return Spliced(index, 0, items);
    }

    public ImmutableArray<T> SetItem(int index, T item) => Spliced(Existing(index), 1, new ReadOnlySpan<T>(in item));
    public ImmutableArray<T> Replace(T oldValue, T newValue) => Replace(oldValue, newValue, null);

    public ImmutableArray<T> Replace(T oldValue, T newValue, IEqualityComparer<T> equalityComparer) =>
        IndexOf(oldValue, 0, equalityComparer) is >= 0 and var index
            ? SetItem(index, newValue)
            : throw ListSearch.NoOldValue();

    public ImmutableArray<T> Clear() => Empty;
    public ImmutableArray<T> RemoveAt(int index) => RemoveRange(index, 1);
    public ImmutableArray<T> Remove(T item) => Remove(item, null);

    public ImmutableArray<T> Remove(T item, IEqualityComparer<T> equalityComparer) =>
        IndexOf(item, 0, equalityComparer) is >= 0 and var index ? RemoveAt(index) : this;

    public ImmutableArray<T> RemoveRange(int index, int length)
    {
        ListSearch.CheckRange(index, length, Length, countName: nameof(length));
        return Spliced(index, length, default);
    }

    public ImmutableArray<T> RemoveRange(IEnumerable<T> items) => RemoveRange(items, null);
    public ImmutableArray<T> RemoveRange(ImmutableArray<T> items) => RemoveRange(items, null);

    public ImmutableArray<T> RemoveRange(ImmutableArray<T> items, IEqualityComparer<T> equalityComparer) =>
        RemoveRange(items._items, equalityComparer);

    public ImmutableArray<T> RemoveRange(T[] items, IEqualityComparer<T> equalityComparer = null) =>
        RemoveRange((IEnumerable<T>)items, equalityComparer);

    public ImmutableArray<T> RemoveRange(ReadOnlySpan<T> items, IEqualityComparer<T> equalityComparer = null) =>
        RemoveRange(items.ToArray(), equalityComparer);

    public ImmutableArray<T> RemoveRange(IEnumerable<T> items, IEqualityComparer<T> equalityComparer)
    {
        Builder builder = ToBuilder();
        builder.RemoveRange(items, equalityComparer);
        return builder.Count == Length ? this : new ImmutableArray<T>(builder.ToNewArray());
    }

    public ImmutableArray<T> RemoveAll(Predicate<T> match)
    {
        Builder builder = ToBuilder();
        builder.RemoveAll(match ?? throw new ArgumentNullException(nameof(match)));
        return builder.Count == Length ? this : new ImmutableArray<T>(builder.ToNewArray());
    }

    public ImmutableArray<T> Sort() => Sort(0, Length, null);
    public ImmutableArray<T> Sort(IComparer<T> comparer) => Sort(0, Length, comparer);
    public ImmutableArray<T> Sort(Comparison<T> comparison) => Sort(Comparer<T>.Create(comparison));

    public ImmutableArray<T> Sort(int index, int count, IComparer<T> comparer)
    {
        ListSearch.CheckPart(index, count, Length);
        for (int i = index + 1; i < index + count; i++)
        {
            if ((comparer?.Compare(_items[i - 1], _items[i]) ?? Order.Compare(_items[i - 1], _items[i])) <= 0)
                continue;
            T[] sorted = Items.ToArray();
            Array.Sort(sorted, index, count, comparer);
            return new ImmutableArray<T>(sorted);
        }
        return this;
    }

    IImmutableList<T> IImmutableList<T>.Add(T value) => Made.Add(value);
    IImmutableList<T> IImmutableList<T>.AddRange(IEnumerable<T> items) => Made.AddRange(items);
    IImmutableList<T> IImmutableList<T>.Insert(int index, T element) => Made.Insert(index, element);
    IImmutableList<T> IImmutableList<T>.InsertRange(int index, IEnumerable<T> items) => Made.InsertRange(index, items);
    IImmutableList<T> IImmutableList<T>.SetItem(int index, T value) => Made.SetItem(index, value);

    IImmutableList<T> IImmutableList<T>.Replace(T oldValue, T newValue, IEqualityComparer<T> equalityComparer) =>
        Made.Replace(oldValue, newValue, equalityComparer);

    IImmutableList<T> IImmutableList<T>.Remove(T value, IEqualityComparer<T> equalityComparer) =>
        Made.Remove(value, equalityComparer);

    IImmutableList<T> IImmutableList<T>.RemoveAt(int index) => Made.RemoveAt(index);
    IImmutableList<T> IImmutableList<T>.RemoveAll(Predicate<T> match) => Made.RemoveAll(match);
    IImmutableList<T> IImmutableList<T>.RemoveRange(int index, int count) => Made.RemoveRange(index, count);

    IImmutableList<T> IImmutableList<T>.RemoveRange(IEnumerable<T> items, IEqualityComparer<T> equalityComparer) =>
        Made.RemoveRange(items, equalityComparer);

    IImmutableList<T> IImmutableList<T>.Clear() => Made.Clear();

    private int Existing(int index) =>
        (uint)index < (uint)Length ? index : throw new ArgumentOutOfRangeException(nameof(index));

    /// <summary>The array with `count` elements from an index on replaced by others.</summary>
    private ImmutableArray<T> Spliced(int index, int count, ReadOnlySpan<T> inserted)
    {
        if (count == 0 && inserted.IsEmpty)
            return this;
        var items = new T[Length - count + inserted.Length];
        Items.Slice(0, index).CopyTo(items);
        inserted.CopyTo(items.AsSpan(index));
        Items.Slice(index + count).CopyTo(items.AsSpan(index + inserted.Length));
        return new ImmutableArray<T>(items);
    }
}
