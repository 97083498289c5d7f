using Minics;

namespace System.Collections.Generic;

public class OrderedDictionary<TKey, TValue>
    : IMutableDictionary<TKey, TValue>, IMutableList<KeyValuePair<TKey, TValue>>
{
    private readonly List<KeyValuePair<TKey, TValue>> _pairs = new List<KeyValuePair<TKey, TValue>>();
    private readonly Dictionary<TKey, int> _indices;

    public OrderedDictionary() : this(0, null) { }

    public OrderedDictionary(int capacity) : this(capacity, null) { }

    public OrderedDictionary(IEqualityComparer<TKey> comparer) : this(0, comparer) { }

    public OrderedDictionary(int capacity, IEqualityComparer<TKey> comparer) =>
        _indices = new Dictionary<TKey, int>(capacity, comparer);

    public OrderedDictionary(IDictionary<TKey, TValue> dictionary)
        : this(Pairs.Of(dictionary), null) { }

    public OrderedDictionary(IDictionary<TKey, TValue> dictionary, IEqualityComparer<TKey> comparer)
        : this(Pairs.Of(dictionary), comparer) { }

    public OrderedDictionary(IEnumerable<KeyValuePair<TKey, TValue>> collection) : this(collection, null) { }

    public OrderedDictionary(IEnumerable<KeyValuePair<TKey, TValue>> collection, IEqualityComparer<TKey> comparer)
        : this(comparer)
    {
        ArgumentNullException.ThrowIfNull(collection, nameof(collection));
        foreach (KeyValuePair<TKey, TValue> pair in collection)
            Add(pair.Key, pair.Value);
    }

    public int Count => _pairs.Count;

    public IEqualityComparer<TKey> Comparer => _indices.Comparer;

    public KeyCollection Keys => field ??= new KeyCollection(this);

    public ValueCollection Values => field ??= new ValueCollection(this);

    ICollection<TKey> IDictionary<TKey, TValue>.Keys => Keys;

    ICollection<TValue> IDictionary<TKey, TValue>.Values => Values;

    IEnumerable<TKey> IReadOnlyDictionary<TKey, TValue>.Keys => Keys;

    IEnumerable<TValue> IReadOnlyDictionary<TKey, TValue>.Values => Values;

    CopyChecks ICopyable<KeyValuePair<TKey, TValue>>.Checks => CopyChecks.Linked | CopyChecks.NoEntries;

    public TValue this[TKey key]
    {
        get => _pairs[_indices[key]].Value;
        set
        {
            if (!TryAdd(key, value, out int index))
                SetAt(index, value);
        }
    }

    KeyValuePair<TKey, TValue> IList<KeyValuePair<TKey, TValue>>.this[int index]
    {
        get => _pairs[index];
        set => SetAt(index, value.Key, value.Value);
    }

    KeyValuePair<TKey, TValue> IReadOnlyList<KeyValuePair<TKey, TValue>>.this[int index] => _pairs[index];

    public void Add(TKey key, TValue value) => Insert(Count, key, value);

    public bool TryAdd(TKey key, TValue value) => TryAdd(key, value, out int index);

    public bool TryAdd(TKey key, TValue value, out int index)
    {
        int entry = _indices.FindOrAdd(key);
        if (entry >= 0)
        {
            index = _indices._table.Entries[entry].Value;
            return false;
        }
        _indices._table.Entries[~entry].Value = index = Count;
        _pairs.Add(new KeyValuePair<TKey, TValue>(key, value));
        return true;
    }

    public void Insert(int index, TKey key, TValue value)
    {
        if ((uint)index > (uint)Count)
            throw Errors.IndexMustBeAtMost(nameof(index));
        int entry = _indices.FindOrAdd(key);
        if (entry >= 0)
            throw Errors.DuplicateKey(key, nameof(key));
        _pairs.Insert(index, new KeyValuePair<TKey, TValue>(key, value));
        Renumber(index + 1, 1);
        _indices._table.Entries[~entry].Value = index;
    }

    public KeyValuePair<TKey, TValue> GetAt(int index) => _pairs[index];

    public void SetAt(int index, TValue value) => _pairs._items[index] = new KeyValuePair<TKey, TValue>(_pairs[index].Key, value);

    public void SetAt(int index, TKey key, TValue value)
    {
        TKey old = _pairs[index].Key;
        int found = IndexOf(key);
        if (found == index)
        {
            SetAt(index, value);
            return;
        }
        if (found >= 0)
            throw Errors.DuplicateKey(key, nameof(key));
        _indices.Remove(old);
        _pairs[index] = new KeyValuePair<TKey, TValue>(key, value);
        _indices[key] = index;
    }

    public int IndexOf(TKey key) => _indices.TryGetValue(key, out int index) ? index : -1;

    public bool ContainsKey(TKey key) => _indices.ContainsKey(key);

    public bool ContainsValue(TValue value) => _pairs.Exists(pair => Equality.Same(pair.Value, value));

    public bool TryGetValue(TKey key, out TValue value) => TryGetValue(key, out value, out int index);

    public bool TryGetValue(TKey key, out TValue value, out int index)
    {
        index = IndexOf(key);
        value = index < 0 ? default(TValue) : _pairs[index].Value;
        return index >= 0;
    }

    public bool Remove(TKey key) => Remove(key, out TValue value);

    public bool Remove(TKey key, out TValue value)
    {
        if (TryGetValue(key, out value, out int index))
            RemoveAt(index);
        return index >= 0;
    }

    public void RemoveAt(int index)
    {
        _indices.Remove(_pairs[index].Key);
        _pairs.RemoveAt(index);
        Renumber(index, -1);
    }

    public void Clear()
    {
        _pairs.Clear();
        _indices.Clear();
    }

    public Enumerator GetEnumerator() => new Enumerator(_pairs);

    int IList<KeyValuePair<TKey, TValue>>.IndexOf(KeyValuePair<TKey, TValue> item)
    {
        if (item.Key == null)
            Throw.Null(nameof(item));
        return TryGetValue(item.Key, out TValue value, out int index) && Equality.Same(value, item.Value) ? index : -1;
    }

    void IList<KeyValuePair<TKey, TValue>>.Insert(int index, KeyValuePair<TKey, TValue> item) =>
        Insert(index, item.Key, item.Value);

    void ICollection<KeyValuePair<TKey, TValue>>.Add(KeyValuePair<TKey, TValue> item) => Add(item.Key, item.Value);

    bool ICollection<KeyValuePair<TKey, TValue>>.Contains(KeyValuePair<TKey, TValue> item) =>
        ((IList<KeyValuePair<TKey, TValue>>)this).IndexOf(item) >= 0;

    bool ICollection<KeyValuePair<TKey, TValue>>.Remove(KeyValuePair<TKey, TValue> item) =>
        TryGetValue(item.Key, out TValue value) && Equality.Same(value, item.Value) && Remove(item.Key);

    void ICollection<KeyValuePair<TKey, TValue>>.CopyTo(KeyValuePair<TKey, TValue>[] array, int arrayIndex) =>
        Copying.ToArray(_pairs, Count, array, arrayIndex, CopyChecks.ArrayIndex | CopyChecks.PastEndLacksRoom);

    KeyValuePair<TKey, TValue> IMutableList<KeyValuePair<TKey, TValue>>.Element(object value) =>
        value is KeyValuePair<TKey, TValue> pair
            ? pair
            : throw Untyped.WrongType<KeyValuePair<TKey, TValue>>(value, nameof(value));

    object IList.this[int index]
    {
        get => _pairs[index];
        set => ((IList<KeyValuePair<TKey, TValue>>)this)[index] = Untyped.Cast<KeyValuePair<TKey, TValue>>(value);
    }

    IEnumerator<KeyValuePair<TKey, TValue>> IEnumerable<KeyValuePair<TKey, TValue>>.GetEnumerator() => GetEnumerator();

    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

    T IMutableDictionary<TKey, TValue>.Cast<T>(object value, string name) => Untyped.Exactly<T>(value, name);

    internal void EndEnumerations() => _pairs._version++;

    private IEnumerator<T> Walk<T>(Func<KeyValuePair<TKey, TValue>, T> part) =>
        new ListParts<KeyValuePair<TKey, TValue>, T>(_pairs, part).GetEnumerator();

    /// <summary>
    /// The pairs that are now at an index or after it have moved by a step. A few are looked up, and many found by a scan.
    /// </summary>
    private void Renumber(int from, int step)
    {
        const int ScansForALookup = 8;
        if (Count - from < _indices._table.Used / ScansForALookup || from == Count)
        {
            for (int i = from; i < Count; i++)
                _indices._table.Entries[_indices.Find(_pairs[i].Key)].Value = i;
            return;
        }
        foreach (ref HashTable<TKey, int>.Entry entry in _indices._table.Entries.AsSpan(0, _indices._table.Used))
            entry.Value += entry.Value + step >= from ? step : 0;
    }

    public struct Enumerator : IPairEnumerator<TKey, TValue>
    {
        private List<KeyValuePair<TKey, TValue>>.Enumerator _pairs;

        internal Enumerator(List<KeyValuePair<TKey, TValue>> pairs) => _pairs = pairs.GetEnumerator();

        public KeyValuePair<TKey, TValue> Current => _pairs.Current;

        object IEnumerator.Current => Current;

        public bool MoveNext() => _pairs.MoveNext();

        void IDisposable.Dispose() { }

        void IEnumerator.Reset() => Untyped.Reset(ref _pairs);
    }

    public sealed class KeyCollection : IFixedList<TKey>
    {
        private readonly OrderedDictionary<TKey, TValue> _owner;

        internal KeyCollection(OrderedDictionary<TKey, TValue> owner) => _owner = owner;

        public int Count => _owner.Count;

        CopyChecks ICopyable<TKey>.Checks => CopyChecks.Linked;
        bool IList.IsFixedSize => false;
        object ICollection.SyncRoot => _owner;

        TKey IReadOnlyList<TKey>.this[int index] => _owner.GetAt(index).Key;

        public bool Contains(TKey key) => _owner.ContainsKey(key);

        bool IList.Contains(object value) => value is TKey key && Contains(key);
        int IList.IndexOf(object value) => value is TKey key ? _owner.IndexOf(key) : -1;
        int IList<TKey>.IndexOf(TKey item) => _owner.IndexOf(item);

        public void CopyTo(TKey[] array, int arrayIndex) =>
            Copying.ToArray(this, Count, array, arrayIndex,
                CopyChecks.ArrayIndex | CopyChecks.PastEndLacksRoom | CopyChecks.RoomNamesArray);

        IEnumerator<TKey> IEnumerable<TKey>.GetEnumerator() => _owner.Walk(pair => pair.Key);
    }

    public sealed class ValueCollection : IFixedList<TValue>
    {
        private readonly OrderedDictionary<TKey, TValue> _owner;

        internal ValueCollection(OrderedDictionary<TKey, TValue> owner) => _owner = owner;

        public int Count => _owner.Count;

        CopyChecks ICopyable<TValue>.Checks => CopyChecks.Linked;
        bool IList.IsFixedSize => false;
        object ICollection.SyncRoot => _owner;

        TValue IReadOnlyList<TValue>.this[int index] => _owner.GetAt(index).Value;

        bool ICollection<TValue>.Contains(TValue item) => _owner.ContainsValue(item);

        int IList<TValue>.IndexOf(TValue item) => _owner._pairs.FindIndex(pair => Equality.Same(pair.Value, item));

        public void CopyTo(TValue[] array, int arrayIndex) =>
            Copying.ToArray(this, Count, array, arrayIndex,
                CopyChecks.ArrayIndex | CopyChecks.PastEndLacksRoom | CopyChecks.RoomNamesArray);

        IEnumerator<TValue> IEnumerable<TValue>.GetEnumerator() => _owner.Walk(pair => pair.Value);
    }
}
