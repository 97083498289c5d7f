using System.Collections.Generic;
using System.Numerics;
using Minics;
using Minics.Tasks;

namespace System.Collections.Concurrent;

/// <summary>Each change reads a node, decides, and tries again if the node has changed meanwhile.</summary>
public class ConcurrentDictionary<TKey, TValue> : IMutableDictionary<TKey, TValue>
{
    private const int DefaultLevel = -1;
    private const int DefaultCapacity = 31;
    private const int StripesForEachThread = 4;
    private const int MostThreads = 16;

    private readonly ConcurrentTable<TKey, TValue> _table;

    public ConcurrentDictionary() : this(DefaultLevel, DefaultCapacity, null) { }

    public ConcurrentDictionary(IEqualityComparer<TKey> comparer) : this(DefaultLevel, DefaultCapacity, comparer) { }

    public ConcurrentDictionary(int concurrencyLevel, int capacity) : this(concurrencyLevel, capacity, null) { }

    public ConcurrentDictionary(int concurrencyLevel, int capacity, IEqualityComparer<TKey> comparer)
    {
        if (concurrencyLevel is 0 or < DefaultLevel)
            throw new ArgumentOutOfRangeException(
                nameof(concurrencyLevel),
                "The concurrencyLevel argument must be positive, or -1 to indicate a default level.");
        ArgumentOutOfRangeException.ThrowIfNegative(capacity, nameof(capacity));
        int threads = Math.Min(concurrencyLevel == DefaultLevel ? Waits.Cores : concurrencyLevel, MostThreads);
        int stripes = StripesForEachThread * (int)BitOperations.RoundUpToPowerOf2((uint)threads);
        _table = new ConcurrentTable<TKey, TValue>(stripes, capacity, EqualityComparer<TKey>.UnlessDefault(comparer));
    }

    public ConcurrentDictionary(
        int concurrencyLevel, IEnumerable<KeyValuePair<TKey, TValue>> collection, IEqualityComparer<TKey> comparer)
        : this(concurrencyLevel, CapacityFor(collection), comparer)
    {
        ArgumentNullException.ThrowIfNull(collection, nameof(collection));
        foreach (KeyValuePair<TKey, TValue> pair in collection)
        {
            if (!TryAdd(pair.Key, pair.Value))
                throw new ArgumentException("The source argument contains duplicate keys.");
        }
    }

    public ConcurrentDictionary(IEnumerable<KeyValuePair<TKey, TValue>> collection) : this(collection, null) { }

    public ConcurrentDictionary(IEnumerable<KeyValuePair<TKey, TValue>> collection, IEqualityComparer<TKey> comparer)
        : this(DefaultLevel, collection, comparer) { }

    public int Count => _table.Count;

    public bool IsEmpty => _table.IsEmpty;

    public IEqualityComparer<TKey> Comparer => _table.Comparer ?? EqualityComparer<TKey>.Default;

    public ICollection<TKey> Keys => Array.ConvertAll(ToArray(), pair => pair.Key).AsReadOnly();

    public ICollection<TValue> Values => Array.ConvertAll(ToArray(), pair => pair.Value).AsReadOnly();

    IEnumerable<TKey> IReadOnlyDictionary<TKey, TValue>.Keys => Keys;

    IEnumerable<TValue> IReadOnlyDictionary<TKey, TValue>.Values => Values;

    object ICollection.SyncRoot => throw Errors.NoSyncRoot();

    public TValue this[TKey key]
    {
        get
        {
            if (!TryGetValue(key, out TValue value))
                Throw.KeyNotFound(key);
            return value;
        }
        set
        {
            int hash = _table.Hash(key);
            while (!TryStore(key, hash, _table.FindToChange(key, hash, out int version), version, value)) { }
        }
    }

    public bool TryAdd(TKey key, TValue value) => _table.AddOrFind(key, _table.Hash(key), value) == null;

    public bool TryGetValue(TKey key, out TValue value)
    {
        var node = _table.Find(key, _table.Hash(key));
        value = node == null ? default : node.Value;
        return node != null;
    }

    public bool ContainsKey(TKey key) => TryGetValue(key, out _);

    public bool TryRemove(TKey key, out TValue value)
    {
        int hash = _table.Hash(key);
        while (_table.FindToChange(key, hash, out int version) is { } node)
        {
            value = node.Value;
            if (_table.TryReplace(node, version, null))
                return true;
        }
        value = default;
        return false;
    }

    public bool TryRemove(KeyValuePair<TKey, TValue> item)
    {
        if (item.Key == null)
            Throw.Null(nameof(item));
        int hash = _table.Hash(item.Key);
        while (_table.FindToChange(item.Key, hash, out int version) is { } node
            && Equality.Same(node.Value, item.Value))
        {
            if (_table.TryReplace(node, version, null))
                return true;
        }
        return false;
    }

    public void Clear() => _table.Clear();

    public bool TryUpdate(TKey key, TValue newValue, TValue comparisonValue)
    {
        int hash = _table.Hash(key);
        while (_table.FindToChange(key, hash, out int version) is { } node
            && Equality.Same(node.Value, comparisonValue))
        {
            if (_table.TrySet(node, version, newValue))
                return true;
        }
        return false;
    }

    public TValue GetOrAdd(TKey key, TValue value)
    {
        int hash = _table.Hash(key);
        return _table.Find(key, hash) is { } node ? node.Value : Offer(key, hash, value);
    }

    public TValue GetOrAdd(TKey key, Func<TKey, TValue> valueFactory)
    {
        int hash = _table.Hash(key);
        ArgumentNullException.ThrowIfNull(valueFactory, nameof(valueFactory));
        return _table.Find(key, hash) is { } node ? node.Value : Offer(key, hash, valueFactory(key));
    }

    public TValue GetOrAdd<TArg>(TKey key, Func<TKey, TArg, TValue> valueFactory, TArg factoryArgument)
    {
        int hash = _table.Hash(key);
        ArgumentNullException.ThrowIfNull(valueFactory, nameof(valueFactory));
        return _table.Find(key, hash) is { } node ? node.Value : Offer(key, hash, valueFactory(key, factoryArgument));
    }

    public TValue AddOrUpdate(TKey key, TValue addValue, Func<TKey, TValue, TValue> updateValueFactory) =>
        AddOrUpdate(key, addValue, null, updateValueFactory);

    public TValue AddOrUpdate(
        TKey key, Func<TKey, TValue> addValueFactory, Func<TKey, TValue, TValue> updateValueFactory)
    {
        if (key != null)
            ArgumentNullException.ThrowIfNull(addValueFactory, nameof(addValueFactory));
        return AddOrUpdate(key, default(TValue), addValueFactory, updateValueFactory);
    }

    public TValue AddOrUpdate<TArg>(
        TKey key,
        Func<TKey, TArg, TValue> addValueFactory,
        Func<TKey, TValue, TArg, TValue> updateValueFactory,
        TArg factoryArgument) =>
        AddOrUpdate(
            key,
            addValueFactory == null ? null : absent => addValueFactory(absent, factoryArgument),
            updateValueFactory == null ? null : (present, old) => updateValueFactory(present, old, factoryArgument));

    public KeyValuePair<TKey, TValue>[] ToArray() => _table.ToArray();

    public IEnumerator<KeyValuePair<TKey, TValue>> GetEnumerator() => new ConcurrentTable<TKey, TValue>.Enumerator(_table);

    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

    T IMutableDictionary<TKey, TValue>.Cast<T>(object value, string name) =>
        Untyped.Fits<T>(value) ? (T)value : throw Untyped.WrongType<T>(value, null);

    void IDictionary<TKey, TValue>.Add(TKey key, TValue value)
    {
        if (!TryAdd(key, value))
            throw new ArgumentException("The key already existed in the dictionary.");
    }

    bool IDictionary<TKey, TValue>.Remove(TKey key) => TryRemove(key, out _);

    bool ICollection<KeyValuePair<TKey, TValue>>.Remove(KeyValuePair<TKey, TValue> item) => TryRemove(item);

    void ICollection<KeyValuePair<TKey, TValue>>.CopyTo(KeyValuePair<TKey, TValue>[] array, int index)
    {
        KeyValuePair<TKey, TValue>[] pairs = ToArray();
        Copying.ToArray(pairs, pairs.Length, array, index, CopyChecks.Linked);
    }

    void ICollection.CopyTo(Array array, int index)
    {
        KeyValuePair<TKey, TValue>[] pairs = ToArray();
        if (array is DictionaryEntry[])
        {
            DictionaryEntry[] entries = Array.ConvertAll(pairs, pair => new DictionaryEntry(pair.Key, pair.Value));
            Copying.ToAnyArray<DictionaryEntry>(entries, array, index, CopyChecks.Linked);
        }
        else
            Copying.ToAnyArray<KeyValuePair<TKey, TValue>>(pairs, array, index, CopyChecks.Linked);
    }

    /// <summary>With some to spare, since the table grows once any one stripe has its share.</summary>
    private static int CapacityFor(IEnumerable<KeyValuePair<TKey, TValue>> pairs) =>
        pairs is ICollection<KeyValuePair<TKey, TValue>> { Count: > DefaultCapacity and var count }
            ? count + count / 3
            : DefaultCapacity;

    private TValue Offer(TKey key, int hash, TValue value) =>
        _table.AddOrFind(key, hash, value) is { } existing ? existing.Value : value;

    private bool TryStore(TKey key, int hash, ConcurrentTable<TKey, TValue>.Node found, int version, TValue value) =>
        found == null ? _table.AddOrFind(key, hash, value) == null : _table.TrySet(found, version, value);

    private TValue AddOrUpdate(
        TKey key, TValue addValue, Func<TKey, TValue> addValueFactory, Func<TKey, TValue, TValue> updateValueFactory)
    {
        int hash = _table.Hash(key);
        ArgumentNullException.ThrowIfNull(updateValueFactory, nameof(updateValueFactory));
        while (true)
        {
            var node = _table.FindToChange(key, hash, out int version);
            if (node == null)
            {
                TValue added = addValueFactory == null ? addValue : addValueFactory(key);
                if (_table.AddOrFind(key, hash, added) == null)
                    return added;
                continue;
            }

            // The factory runs again only if the value differs, and not because the table grew while it ran.
            TValue old = node.Value;
            TValue updated = updateValueFactory(key, old);
            if (_table.TrySet(node, version, updated) || TryUpdate(key, updated, old))
                return updated;
        }
    }
}
