using System;
using System.Collections.Generic;

namespace Minics;

/// <summary>
/// The entries of an immutable set or dictionary: in the order of their keys or, as in .NET, of their hash codes. An
/// edit that changes nothing gives a map with the same tree.
/// </summary>
internal readonly struct PersistentMap<TKey, TValue>
{
    /// <summary>Exactly one of the two is set.</summary>
    public readonly IEqualityComparer<TKey> Equality;

    public readonly IComparer<TKey> Order;

    public readonly IEqualityComparer<TValue> ValueEquality;

    private readonly Tree<Entry> _tree;

    public PersistentMap(IEqualityComparer<TKey> equality, IEqualityComparer<TValue> valueEquality)
        : this(equality ?? EqualityComparer<TKey>.Default, null, valueEquality, null) { }

    public PersistentMap(IComparer<TKey> order, IEqualityComparer<TValue> valueEquality)
        : this(null, order ?? Comparer<TKey>.Default, valueEquality, null) { }

    private PersistentMap(
        IEqualityComparer<TKey> equality, IComparer<TKey> order, IEqualityComparer<TValue> values, Tree<Entry> tree)
    {
        Equality = equality;
        Order = order;
        ValueEquality = values ?? EqualityComparer<TValue>.Default;
        _tree = tree;
    }

    public int Count => Tree<Entry>.Size(_tree);

    public ref readonly Entry At(int index) => ref Tree<Entry>.At(_tree, index);

    public TreeCursor<Entry> Cursor(BuilderVersion version) => new TreeCursor<Entry>(_tree, version);

    public bool IsSame(PersistentMap<TKey, TValue> other) =>
        _tree == other._tree && ComparesKeysAs(other) && ValueEquality == other.ValueEquality;

    /// <summary>The index of a key, or the complement of where it belongs.</summary>
    public int Find(TKey key) => Find(key, out _);

    /// <summary>Find, for a dictionary, where no key is null.</summary>
    public int FindKey(TKey key, string name = "key") =>
        key == null ? throw new ArgumentNullException(name) : Find(key);

    public bool TryGetValue(TKey key, out TValue value)
    {
        bool isFound = Find(key ?? throw new ArgumentNullException(nameof(key)), out Entry entry) >= 0;
        value = isFound ? entry.Value : default;
        return isFound;
    }

    public bool TryGetValueAt(int found, out TValue value)
    {
        value = found < 0 ? default : At(found).Value;
        return found >= 0;
    }

    /// <summary>Gives the key that was asked for if `found` is negative.</summary>
    public bool TryGetKey(int found, TKey key, out TKey actual)
    {
        actual = found < 0 ? key : At(found).Key;
        return found >= 0;
    }

    public bool Contains(KeyValuePair<TKey, TValue> pair) =>
        TryGetValueAt(Order == null ? Find(pair.Key) : FindKey(pair.Key, "Key"), out TValue value)
        && ValueEquality.Equals(value, pair.Value);

    public bool ContainsValue(TValue value)
    {
        for (int i = 0; i < Count; i++)
        {
            if (ValueEquality.Equals(value, At(i).Value))
                return true;
        }
        return false;
    }

    /// <summary>`found` is what Find gave for the key.</summary>
    public PersistentMap<TKey, TValue> Put(int found, TKey key, TValue value)
    {
        if (found >= 0 && ValueEquality.Equals(At(found).Value, value))
            return this;
        var entry = new Entry { Hash = HashOf(key), Key = key, Value = value };
        return With(found < 0 ? Tree<Entry>.Insert(_tree, ~found, entry) : Tree<Entry>.Replace(_tree, found, entry));
    }

    /// <summary>Put, unless that would replace a value.</summary>
    public PersistentMap<TKey, TValue> Add(int found, TKey key, TValue value) =>
        found < 0 || ValueEquality.Equals(At(found).Value, value)
            ? Put(found, key, value)
            : throw new ArgumentException(
                $"An element with the same key but a different value already exists. Key: '{key}'");

    public PersistentMap<TKey, TValue> PutAll(IEnumerable<KeyValuePair<TKey, TValue>> pairs, bool mayReplace)
    {
        PersistentMap<TKey, TValue> map = this;
        foreach ((TKey key, TValue value) in pairs)
        {
            int found = map.FindKey(key, Order == null ? "Key" : nameof(key));
            map = mayReplace ? map.Put(found, key, value) : map.Add(found, key, value);
        }
        return map;
    }

    /// <summary>Removes nothing if `found` is negative.</summary>
    public PersistentMap<TKey, TValue> Remove(int found) => found < 0 ? this : With(Tree<Entry>.Remove(_tree, found));

    public PersistentMap<TKey, TValue> RemoveAll(IEnumerable<TKey> keys, bool refusesNull = false)
    {
        PersistentMap<TKey, TValue> map = this;
        foreach (TKey key in keys)
            map = map.Remove(refusesNull ? map.FindKey(key) : map.Find(key));
        return map;
    }

    public PersistentMap<TKey, TValue> Cleared() => With(null);

    /// <summary>These entries, under the comparers of an empty map.</summary>
    public PersistentMap<TKey, TValue> MovedTo(PersistentMap<TKey, TValue> empty)
    {
        if (ComparesKeysAs(empty))
            return empty.With(_tree);
        foreach (Entry entry in Tree<Entry>.ToList(_tree))
            empty = empty.Add(empty.Find(entry.Key), entry.Key, entry.Value);
        return empty;
    }

    private int Find(TKey key, out Entry entry)
    {
        if (Order != null)
            return Tree<Entry>.Search(_tree, new KeyProbe(key, Order), out entry);
        int hash = HashOf(key);
        int index = Tree<Entry>.Search(_tree, new HashProbe(hash), out entry);
        if (index < 0 || Equality.Equals(entry.Key, key))
            return index;
        // Keys that share a hash code lie side by side, in the order that they came.
        while (index > 0 && At(index - 1).Hash == hash)
            index--;
        for (; index < Count && (entry = At(index)).Hash == hash; index++)
        {
            if (Equality.Equals(entry.Key, key))
                return index;
        }
        return ~index;
    }

    private bool ComparesKeysAs(PersistentMap<TKey, TValue> other) =>
        Equality == other.Equality && Order == other.Order;

    private PersistentMap<TKey, TValue> With(Tree<Entry> tree) => new(Equality, Order, ValueEquality, tree);

    private int HashOf(TKey key) => Equality == null || key == null ? 0 : Equality.GetHashCode(key);

    internal struct Entry
    {
        public int Hash;
        public TKey Key;
        public TValue Value;

        public readonly KeyValuePair<TKey, TValue> Pair => new KeyValuePair<TKey, TValue>(Key, Value);
    }

    private readonly struct KeyProbe(TKey key, IComparer<TKey> order) : IComparable<Entry>
    {
        public int CompareTo(Entry entry) => order.Compare(key, entry.Key);
    }

    private readonly struct HashProbe(int hash) : IComparable<Entry>
    {
        public int CompareTo(Entry entry) => hash.CompareTo(entry.Hash);
    }
}
