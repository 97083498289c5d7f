using System.Runtime.CompilerServices;
using Minics;
using Minics.Linq;

namespace System.Collections.Generic;

public partial class Dictionary<TKey, TValue>
    : IMutableDictionary<TKey, TValue>, ISerializableOnDotNet, IPushable<KeyValuePair<TKey, TValue>>
{
    internal HashTable<TKey, TValue> _table;
    private KeyCollection _keys;
    private ValueCollection _values;

    public Dictionary() { }

    public Dictionary(int capacity) => _table.Reserve(capacity);

    public Dictionary(IEqualityComparer<TKey> comparer) =>
        _table.Comparer = EqualityComparer<TKey>.UnlessDefault(comparer);

    public Dictionary(int capacity, IEqualityComparer<TKey> comparer) : this(comparer) => _table.Reserve(capacity);

    public Dictionary(IDictionary<TKey, TValue> dictionary) : this(dictionary, null) { }

    public Dictionary(IDictionary<TKey, TValue> dictionary, IEqualityComparer<TKey> comparer)
        : this(Pairs.Of(dictionary), comparer) { }

    public Dictionary(IEnumerable<KeyValuePair<TKey, TValue>> collection) : this(collection, null) { }

    public Dictionary(IEnumerable<KeyValuePair<TKey, TValue>> collection, IEqualityComparer<TKey> comparer) : this(comparer)
    {
        ArgumentNullException.ThrowIfNull(collection, nameof(collection));
        if (collection.GetType() == typeof(Dictionary<TKey, TValue>)
            && collection is Dictionary<TKey, TValue> other && other._table.Comparer == _table.Comparer)
        {
            _table.Fill(other._table);
            return;
        }
        _table.Reserve(collection is ICollection<KeyValuePair<TKey, TValue>> sized ? sized.Count : 0);
        foreach (KeyValuePair<TKey, TValue> pair in collection)
            Add(pair.Key, pair.Value);
    }

    public int Count => _table.Count;

    public int Capacity => _table.Capacity;

    public IEqualityComparer<TKey> Comparer => _table.Comparer ?? EqualityComparer<TKey>.Default;

    public KeyCollection Keys => _keys ?? (_keys = new KeyCollection(this));

    public ValueCollection Values => _values ?? (_values = new ValueCollection(this));

    public TValue this[TKey key]
    {
        get
        {
            int index = Find(key);
            if (index < 0)
                Throw.KeyNotFound(key);
            return _table.Entries[index].Value;
        }
        set
        {
            int index = FindOrAdd(key);
            _table.Entries[index < 0 ? ~index : index].Value = value;
        }
    }

    public void Add(TKey key, TValue value)
    {
        if (!TryAdd(key, value))
            Throw.DuplicateKey(key);
    }

    public bool TryAdd(TKey key, TValue value)
    {
        int index = FindOrAdd(key);
        if (index < 0)
            _table.Entries[~index].Value = value;
        return index < 0;
    }

    public bool ContainsKey(TKey key) => Find(key) >= 0;

    public bool ContainsValue(TValue value)
    {
        foreach (KeyValuePair<TKey, TValue> pair in this)
        {
            if (Equality.Same(pair.Value, value))
                return true;
        }
        return false;
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public bool TryGetValue(TKey key, out TValue value)
    {
        int index = Find(key);
        value = index >= 0 ? _table.Entries[index].Value : default(TValue);
        return index >= 0;
    }

    public bool Remove(TKey key) => Remove(key, out TValue value);

    public bool Remove(TKey key, out TValue value)
    {
        int index = Find(key);
        value = index >= 0 ? _table.Entries[index].Value : default(TValue);
        if (index >= 0)
            _table.RemoveAt(index);
        return index >= 0;
    }

    public void Clear() => _table.Clear();

    public int EnsureCapacity(int capacity)
    {
        _table.Reserve(capacity);
        return Capacity;
    }

    public void TrimExcess() => TrimExcess(Count);

    public void TrimExcess(int capacity) => _table.Pack(capacity);

    public Enumerator GetEnumerator() => new Enumerator(this);

    ICollection<TKey> IDictionary<TKey, TValue>.Keys => Keys;

    ICollection<TValue> IDictionary<TKey, TValue>.Values => Values;

    IEnumerable<TKey> IReadOnlyDictionary<TKey, TValue>.Keys => Keys;

    IEnumerable<TValue> IReadOnlyDictionary<TKey, TValue>.Values => Values;

    bool IPushable<KeyValuePair<TKey, TValue>>.PushInto<TSink>(ref TSink sink) =>
        Push.Of<KeyValuePair<TKey, TValue>, Dictionary<TKey, TValue>, Enumerator, TSink>(this, GetEnumerator(), ref sink);

    IEnumerator<KeyValuePair<TKey, TValue>> IEnumerable<KeyValuePair<TKey, TValue>>.GetEnumerator() => GetEnumerator();

    internal int Find(TKey key)
    {
        if (key == null)
            Throw.Null(nameof(key));
        return _table.Find(key);
    }

    internal int FindOrAdd(TKey key)
    {
        if (key == null)
            Throw.Null(nameof(key));
        return _table.FindOrAdd(key);
    }

    public struct Enumerator : IPairEnumerator<TKey, TValue>
    {
        private readonly Dictionary<TKey, TValue> _dictionary;
        private readonly int _version;
        private int _next;
        private KeyValuePair<TKey, TValue> _current;

        internal Enumerator(Dictionary<TKey, TValue> dictionary)
        {
            _dictionary = dictionary;
            _version = dictionary._table.Version;
            _next = 0;
            _current = default(KeyValuePair<TKey, TValue>);
        }

        public KeyValuePair<TKey, TValue> Current => _current;

        internal readonly bool HasCurrent => _next > 0;

        object IEnumerator.Current => HasCurrent ? _current : throw Errors.NoCurrent();

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public bool MoveNext()
        {
            int index = _dictionary._table.NextUsed(_next, _version);
            if (index < 0)
            {
                _next = -1;
                _current = default(KeyValuePair<TKey, TValue>);
                return false;
            }
            ref HashTable<TKey, TValue>.Entry entry = ref _dictionary._table.Entries[index];
            _current = new KeyValuePair<TKey, TValue>(entry.Key, entry.Value);
            _next = index + 1;
            return true;
        }

        public void Dispose() { }

        void IEnumerator.Reset()
        {
            if (_version != _dictionary._table.Version)
                Throw.Modified();
            this = new Enumerator(_dictionary);
        }
    }
}
