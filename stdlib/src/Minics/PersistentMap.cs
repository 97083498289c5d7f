using System;
using System.Collections.Generic;

namespace Minics;

/// <summary>
/// The entries of an immutable set or dictionary: in the order of their keys or, as in .NET, of their hash codes.
/// </summary>
internal readonly struct PersistentMap<TKey, TValue>
{
    /// <summary>Exactly one of the two is set.</summary>
    public readonly IEqualityComparer<TKey> Equality;

    public readonly IComparer<TKey> Order;
    private readonly Tree<Entry> _tree;

    public PersistentMap(IEqualityComparer<TKey> equality) : this(equality ?? EqualityComparer<TKey>.Default, null, null) { }

    public PersistentMap(IComparer<TKey> order) : this(null, order ?? Comparer<TKey>.Default, null) { }

    private PersistentMap(IEqualityComparer<TKey> equality, IComparer<TKey> order, Tree<Entry> tree)
    {
        Equality = equality;
        Order = order;
        _tree = tree;
    }

    public int Count => Tree<Entry>.Size(_tree);

    public KeyValuePair<TKey, TValue> At(int index) => Tree<Entry>.At(_tree, index).Pair;

    /// <summary>The index of a key, or the complement of where it belongs.</summary>
    public int Find(TKey key)
    {
        IComparer<TKey> order = Order;
        if (order != null)
            return Tree<Entry>.Search(_tree, entry => order.Compare(key, entry.Pair.Key));
        int hash = HashOf(key), index = ~Tree<Entry>.Search(_tree, entry => hash <= entry.Hash ? -1 : 1);
        for (; index < Count && Tree<Entry>.At(_tree, index).Hash == hash; index++)
        {
            if (Equality.Equals(At(index).Key, key))
                return index;
        }
        return ~index;
    }

    /// <summary>`found` is what Find gave for the key.</summary>
    public PersistentMap<TKey, TValue> Put(int found, TKey key, TValue value)
    {
        var entry = new Entry { Hash = HashOf(key), Pair = new KeyValuePair<TKey, TValue>(key, value) };
        return With(found < 0 ? Tree<Entry>.Insert(_tree, ~found, entry) : Tree<Entry>.Replace(_tree, found, entry));
    }

    public PersistentMap<TKey, TValue> RemoveAt(int index) => With(Tree<Entry>.Remove(_tree, index));

    public PersistentMap<TKey, TValue> Cleared() => With(null);

    private PersistentMap<TKey, TValue> With(Tree<Entry> tree) => new PersistentMap<TKey, TValue>(Equality, Order, tree);

    private int HashOf(TKey key) => Equality == null || key == null ? 0 : Equality.GetHashCode(key);

    private struct Entry
    {
        public int Hash;
        public KeyValuePair<TKey, TValue> Pair;
    }
}
