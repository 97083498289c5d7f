using System;
using System.Collections.Generic;

namespace Minics;

/// <summary>
/// The entries of an immutable set or dictionary: in the order of their keys or, as in .NET, of their hash codes. An
/// edit that changes nothing gives a map with the same tree. A draft is edited in place, so only its latest value is
/// of use.
/// </summary>
internal readonly struct PersistentMap<TKey, TValue>
{
    /// <summary>Exactly one of the two is set.</summary>
    public readonly IEqualityComparer<TKey> Equality;

    public readonly IComparer<TKey> Order;

    public readonly IEqualityComparer<TValue> ValueEquality;

    private readonly Tree<Entry> _tree;
    private readonly bool _isDraft;

    public PersistentMap(IEqualityComparer<TKey> equality, IEqualityComparer<TValue> valueEquality)
        : this(equality ?? EqualityComparer<TKey>.Default, null, valueEquality ?? EqualityComparer<TValue>.Default, null, false) { }

    public PersistentMap(IComparer<TKey> order, IEqualityComparer<TValue> valueEquality)
        : this(null, order ?? Comparer<TKey>.Default, valueEquality ?? EqualityComparer<TValue>.Default, null, false) { }

    private PersistentMap(
        IEqualityComparer<TKey> equality, IComparer<TKey> order, IEqualityComparer<TValue> values, Tree<Entry> tree, bool isDraft)
    {
        Equality = equality;
        Order = order;
        ValueEquality = values;
        _tree = tree;
        _isDraft = isDraft;
    }

    public int Count => Tree<Entry>.Size(_tree);

    /// <summary>Null for the default, which needs no call.</summary>
    private IComparer<TKey> OwnOrder => Order == Comparer<TKey>.Default ? null : Order;

    public ref readonly Entry At(int index) => ref Tree<Entry>.At(_tree, index);

    public TreeCursor<Entry> Cursor(BuilderVersion version) => new TreeCursor<Entry>(_tree, version);

    public PersistentMap<TKey, TValue> Draft() => new(Equality, Order, ValueEquality, _tree, isDraft: true);

    /// <summary>The entries as they are now. A draft may go on being edited.</summary>
    public PersistentMap<TKey, TValue> Frozen() => new(Equality, Order, ValueEquality, Tree<Entry>.Freeze(_tree), isDraft: false);

    public bool IsSame(PersistentMap<TKey, TValue> other) =>
        _tree == other._tree && ComparesKeysAs(other) && ValueEquality == other.ValueEquality;

    /// <summary>The index of a key, or the complement of where it belongs.</summary>
    public int Find(TKey key)
    {
        if (Order != null)
            return Tree<Entry>.Search(_tree, new KeyProbe(key, OwnOrder), out _);
        int hash = HashOf(key);
        int index = Tree<Entry>.Search(_tree, new HashProbe(hash), out Tree<Entry> node);
        return node == null || AreEqual(node.Item.Key, key) ? index : FindAmongAlike(key, hash, index);
    }

    /// <summary>Find, for a dictionary, where no key is null.</summary>
    public int FindKey(TKey key, string name = "key") =>
        key == null ? throw new ArgumentNullException(name) : Find(key);

    public bool Has(TKey key) => TryFind(key, out _);

    /// <summary>TryFind, for a dictionary, where no key is null.</summary>
    public bool TryGetValue(TKey key, out TValue value) => TryFind(key ?? throw new ArgumentNullException(nameof(key)), out value);

    public bool TryFind(TKey key, out TValue value)
    {
        Tree<Entry> node = Order != null
            ? Tree<Entry>.Seek(_tree, new KeyProbe(key, OwnOrder))
            : Tree<Entry>.Seek(_tree, new HashProbe(HashOf(key)));
        if (node != null && Order == null && !AreEqual(node.Item.Key, key))
            return TryGetValueAt(Find(key), out value);
        value = node == null ? default : node.Item.Value;
        return node != null;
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
        IEqualityComparer<TValue> equality = ValueEquality;
        return Tree<Entry>.Find(_tree, 0, Count, isBackward: false, entry => equality.Equals(value, entry.Value)) >= 0;
    }

    /// <summary>`found` is what Find gave for the key.</summary>
    public PersistentMap<TKey, TValue> Put(int found, TKey key, TValue value)
    {
        if (found >= 0 && ValueEquality.Equals(At(found).Value, value))
            return this;
        var entry = new Entry { Hash = HashOf(key), Key = key, Value = value };
        return With(
            found < 0 ? Tree<Entry>.Insert(_tree, ~found, entry, _isDraft) : Tree<Entry>.Replace(_tree, found, entry, _isDraft));
    }

    /// <summary>Put, unless that would replace a value.</summary>
    public PersistentMap<TKey, TValue> Add(int found, TKey key, TValue value) =>
        found < 0 || ValueEquality.Equals(At(found).Value, value)
            ? Put(found, key, value)
            : throw new ArgumentException(
                $"An element with the same key but a different value already exists. Key: '{key}'");

    public PersistentMap<TKey, TValue> PutAll(IEnumerable<KeyValuePair<TKey, TValue>> pairs, bool mayReplace)
    {
        PersistentMap<TKey, TValue> map = Draft();
        foreach ((TKey key, TValue value) in pairs)
        {
            int found = map.FindKey(key, Order == null ? "Key" : nameof(key));
            map = mayReplace ? map.Put(found, key, value) : map.Add(found, key, value);
        }
        return map.Frozen();
    }

    /// <summary>Removes nothing if `found` is negative.</summary>
    public PersistentMap<TKey, TValue> Remove(int found) => found < 0 ? this : With(Tree<Entry>.Remove(_tree, found, _isDraft));

    public PersistentMap<TKey, TValue> RemoveAll(IEnumerable<TKey> keys, bool refusesNull = false)
    {
        PersistentMap<TKey, TValue> map = Draft();
        foreach (TKey key in keys)
            map = map.Remove(refusesNull ? map.FindKey(key) : map.Find(key));
        return map.Frozen();
    }

    /// <summary>
    /// In place of its entries, these keys with one value. Of those that compare equal, the first after a sort stays.
    /// </summary>
    public PersistentMap<TKey, TValue> Filled(IEnumerable<TKey> keys, TValue value)
    {
        Span<TKey> sorted = Sorting.SortDistinct(new List<TKey>(keys).Items, OwnOrder);
        var entries = new Entry[sorted.Length];
        for (int i = 0; i < entries.Length; i++)
            entries[i] = new Entry { Key = sorted[i], Value = value };
        return With(Tree<Entry>.Of(entries));
    }

    public PersistentMap<TKey, TValue> Cleared() => With(null);

    /// <summary>These entries, under the comparers of an empty map.</summary>
    public PersistentMap<TKey, TValue> MovedTo(PersistentMap<TKey, TValue> empty)
    {
        if (ComparesKeysAs(empty))
            return empty.With(_tree);
        PersistentMap<TKey, TValue> moved = empty.Draft();
        foreach (Entry entry in Tree<Entry>.ToList(_tree))
            moved = moved.Add(moved.Find(entry.Key), entry.Key, entry.Value);
        return moved.Frozen();
    }

    /// <summary>Keys that share a hash code lie side by side, in the order that they came. One of them is at the index.</summary>
    private int FindAmongAlike(TKey key, int hash, int index)
    {
        while (index > 0 && At(index - 1).Hash == hash)
            index--;
        for (; index < Count && At(index) is var entry && entry.Hash == hash; index++)
        {
            if (AreEqual(entry.Key, key))
                return index;
        }
        return ~index;
    }

    private bool TryGetValueAt(int found, out TValue value)
    {
        value = found < 0 ? default : At(found).Value;
        return found >= 0;
    }

    private bool AreEqual(TKey left, TKey right) =>
        Equality == EqualityComparer<TKey>.Default ? Minics.Equality.Same(left, right) : Equality.Equals(left, right);

    private bool ComparesKeysAs(PersistentMap<TKey, TValue> other) =>
        Equality == other.Equality && Order == other.Order;

    private PersistentMap<TKey, TValue> With(Tree<Entry> tree) => new(Equality, Order, ValueEquality, tree, _isDraft);

    private int HashOf(TKey key) =>
        Equality == null || key == null ? 0
        : Equality == EqualityComparer<TKey>.Default ? Minics.Equality.Hash(key)
        : Equality.GetHashCode(key);

    internal struct Entry
    {
        public int Hash;
        public TKey Key;
        public TValue Value;

        public readonly KeyValuePair<TKey, TValue> Pair => new KeyValuePair<TKey, TValue>(Key, Value);
    }

    private readonly struct KeyProbe(TKey key, IComparer<TKey> order) : IComparable<Entry>
    {
        public int CompareTo(Entry entry) => order == null ? Minics.Order.Compare(key, entry.Key) : order.Compare(key, entry.Key);
    }

    private readonly struct HashProbe(int hash) : IComparable<Entry>
    {
        public int CompareTo(Entry entry) => hash.CompareTo(entry.Hash);
    }
}
