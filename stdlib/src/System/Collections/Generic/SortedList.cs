using Minics;

namespace System.Collections.Generic;

public class SortedList<TKey, TValue> : IMutableDictionary<TKey, TValue>
{
    private readonly List<TKey> _keys = new List<TKey>();
    private readonly List<TValue> _values = new List<TValue>();
    private readonly IComparer<TKey> _comparer;

    public SortedList() : this(0, null) { }

    public SortedList(int capacity)
        : this(capacity >= 0 ? capacity : throw Errors.Negative(nameof(capacity)), null) { }

    public SortedList(IComparer<TKey> comparer) : this(0, comparer) { }

    public SortedList(int capacity, IComparer<TKey> comparer)
    {
        Capacity = capacity;
        _comparer = comparer;
    }

    public SortedList(IDictionary<TKey, TValue> dictionary) : this(dictionary, null) { }

    public SortedList(IDictionary<TKey, TValue> dictionary, IComparer<TKey> comparer)
        : this(Pairs.Of(dictionary).Count, comparer)
    {
        _keys.AddRange(dictionary.Keys);
        _values.AddRange(dictionary.Values);
        Sorting.Sort(_keys.Items, _values.Items, comparer);
        for (int i = 1; i < Count; i++)
        {
            if (Comparer.Compare(_keys[i - 1], _keys[i]) == 0)
                throw Errors.DuplicateKey(_keys[i]);
        }
    }

    public int Count => _keys.Count;

    public int Capacity
    {
        get => _keys.Capacity;
        set => _keys.Capacity = _values.Capacity = value;
    }

    public IComparer<TKey> Comparer => _comparer ?? Comparer<TKey>.Default;

    public IList<TKey> Keys => field ??= new KeyList(this);

    public IList<TValue> Values => field ??= new ValueList(this);

    CopyChecks ICopyable<KeyValuePair<TKey, TValue>>.Checks => CopyChecks.NamesArray | CopyChecks.NoEntries;

    object IDictionary.this[object key]
    {
        get => Untyped.Key(key) is TKey typed && TryGetValue(typed, out TValue value) ? value : null;
        set => this[key is TKey typed ? typed : throw new ArgumentNullException(nameof(key))] =
            Untyped.Cast<TValue>(value);
    }

    public TValue this[TKey key]
    {
        get => TryGetValue(key, out TValue value) ? value : throw Errors.KeyNotFound(key);
        set
        {
            int index = Search(key);
            if (index >= 0)
                _values[index] = value;
            else
                Insert(~index, key, value);
        }
    }

    public void Add(TKey key, TValue value)
    {
        int index = Search(key);
        if (index >= 0)
            throw Errors.DuplicateKey(key, nameof(key));
        Insert(~index, key, value);
    }

    public bool TryGetValue(TKey key, out TValue value)
    {
        int index = Search(key);
        value = index >= 0 ? _values[index] : default(TValue);
        return index >= 0;
    }

    public bool ContainsKey(TKey key) => Search(key) >= 0;

    public bool ContainsValue(TValue value) => _values.Contains(value);

    public int IndexOfKey(TKey key) => Math.Max(Search(key), -1);

    public int IndexOfValue(TValue value) => _values.IndexOf(value);

    public TKey GetKeyAtIndex(int index) => _keys[index];

    public TValue GetValueAtIndex(int index) => _values[index];

    public void SetValueAtIndex(int index, TValue value) => _values[index] = value;

    public bool Remove(TKey key)
    {
        int index = Search(key);
        if (index >= 0)
            RemoveAt(index);
        return index >= 0;
    }

    public void RemoveAt(int index)
    {
        _keys.RemoveAt(index);
        _values.RemoveAt(index);
    }

    public void Clear()
    {
        _keys.Clear();
        _values.Clear();
    }

    public void TrimExcess()
    {
        _keys.TrimExcess();
        _values.TrimExcess();
    }

    public IEnumerator<KeyValuePair<TKey, TValue>> GetEnumerator() =>
        new IndexEnumerator<KeyValuePair<TKey, TValue>, Rows>(new Rows(_keys, _values));

    void ICollection<KeyValuePair<TKey, TValue>>.CopyTo(KeyValuePair<TKey, TValue>[] array, int arrayIndex) =>
        Copying.ToArray(this, Count, array, arrayIndex, CopyChecks.ArrayIndex);

    ICollection<TKey> IDictionary<TKey, TValue>.Keys => Keys;

    ICollection<TValue> IDictionary<TKey, TValue>.Values => Values;

    IEnumerable<TKey> IReadOnlyDictionary<TKey, TValue>.Keys => Keys;

    IEnumerable<TValue> IReadOnlyDictionary<TKey, TValue>.Values => Values;

    IEnumerator<KeyValuePair<TKey, TValue>> IEnumerable<KeyValuePair<TKey, TValue>>.GetEnumerator() => GetEnumerator();

    T IMutableDictionary<TKey, TValue>.Cast<T>(object value, string name) => Untyped.Exactly<T>(value, name);

    private int Search(TKey key)
    {
        if (key == null)
            Throw.Null(nameof(key));
        return _keys.BinarySearch(key, _comparer);
    }

    private void Insert(int index, TKey key, TValue value)
    {
        _keys.Insert(index, key);
        _values.Insert(index, value);
    }

    private readonly struct Rows(List<TKey> keys, List<TValue> values) : IIndexed<KeyValuePair<TKey, TValue>>
    {
        public int Count => keys.Count;
        public int Version => values._version;

        public KeyValuePair<TKey, TValue> At(int index) => new(keys[index], values[index]);
    }

    private readonly struct Column<T>(List<T> items, List<TValue> values) : IIndexed<T>
    {
        public int Count => items.Count;
        public int Version => values._version;

        public T At(int index) => items[index];
    }

    private sealed class KeyList(SortedList<TKey, TValue> owner) : View<TKey>(owner, owner._keys)
    {
        public override int IndexOf(TKey item) => Owner.IndexOfKey(item);
    }

    private sealed class ValueList(SortedList<TKey, TValue> owner) : View<TValue>(owner, owner._values);

    private abstract class View<T>(SortedList<TKey, TValue> owner, List<T> items) : IList<T>, ICollection
    {
        protected SortedList<TKey, TValue> Owner => owner;

        public int Count => items.Count;
        public bool IsReadOnly => true;
        public bool IsSynchronized => false;
        public object SyncRoot => owner;

        public T this[int index]
        {
            get => items[index];
            set => throw Refusal();
        }

        public virtual int IndexOf(T item) => items.IndexOf(item);
        public bool Contains(T item) => IndexOf(item) >= 0;
        public void CopyTo(T[] array, int arrayIndex) => items.CopyTo(array, arrayIndex);

        public void CopyTo(Array array, int index) =>
            Copying.VectorToAnyArray(items._items, Count, array, index, CopyChecks.NamesArray);

        public IEnumerator<T> GetEnumerator() => new IndexEnumerator<T, Column<T>>(new Column<T>(items, owner._values));
        IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

        public void Add(T item) => throw Refusal();
        public void Insert(int index, T item) => throw Refusal();
        public bool Remove(T item) => throw Refusal();
        public void RemoveAt(int index) => throw Refusal();
        public void Clear() => throw Refusal();

        private static Exception Refusal() =>
            new NotSupportedException(
                "This operation is not supported on SortedList nested types because they require modifying the "
                + "original SortedList.");
    }
}
