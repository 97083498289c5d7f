using System.Collections.Generic;
using System.Linq;
using Minics;
using Minics.Tasks;

namespace System.Collections.Concurrent;

/// <summary>
/// Threads take turns, so nothing is locked. An enumeration sees a copy, and the dictionary may change
/// meanwhile.
/// </summary>
public class ConcurrentDictionary<TKey, TValue> : IMutableDictionary<TKey, TValue>
{
    private readonly Dictionary<TKey, TValue> _entries;

    public ConcurrentDictionary() : this((IEqualityComparer<TKey>)null) { }

    public ConcurrentDictionary(IEqualityComparer<TKey> comparer) : this([], comparer) { }

    public ConcurrentDictionary(int concurrencyLevel, int capacity) : this(concurrencyLevel, capacity, null) { }

    public ConcurrentDictionary(int concurrencyLevel, int capacity, IEqualityComparer<TKey> comparer)
        : this(concurrencyLevel, [], comparer) =>
        _entries.EnsureCapacity(capacity);

    public ConcurrentDictionary(
        int concurrencyLevel, IEnumerable<KeyValuePair<TKey, TValue>> collection, IEqualityComparer<TKey> comparer)
        : this(collection, comparer)
    {
        if (concurrencyLevel is 0 or < -1)
            throw new ArgumentOutOfRangeException(
                nameof(concurrencyLevel),
                "The concurrencyLevel argument must be positive, or -1 to indicate a default level.");
    }

    public ConcurrentDictionary(IEnumerable<KeyValuePair<TKey, TValue>> collection) : this(collection, null) { }

    public ConcurrentDictionary(IEnumerable<KeyValuePair<TKey, TValue>> collection, IEqualityComparer<TKey> comparer)
    {
        _entries = new Dictionary<TKey, TValue>(collection, AtomicComparer<TKey>.Over(comparer));
        Comparer = comparer ?? EqualityComparer<TKey>.Default;
    }

    public int Count => _entries.Count;

    public bool IsEmpty => Count == 0;

    public IEqualityComparer<TKey> Comparer { get; }

    public ICollection<TKey> Keys => Array.ConvertAll(ToArray(), pair => pair.Key).AsReadOnly();

    public ICollection<TValue> Values => Array.ConvertAll(ToArray(), pair => pair.Value).AsReadOnly();

    IEnumerable<TKey> IReadOnlyDictionary<TKey, TValue>.Keys => Keys;

    IEnumerable<TValue> IReadOnlyDictionary<TKey, TValue>.Values => Values;

    object ICollection.SyncRoot => throw Errors.NoSyncRoot();
    CopyChecks ICopyable<KeyValuePair<TKey, TValue>>.Checks => CopyChecks.Linked;

    private ICollection<KeyValuePair<TKey, TValue>> Pairs => _entries;

    public TValue this[TKey key]
    {
        get => _entries[key];
        set => _entries[key] = value;
    }

    public bool TryAdd(TKey key, TValue value) => _entries.TryAdd(key, value);

    public bool TryGetValue(TKey key, out TValue value) => _entries.TryGetValue(key, out value);

    public bool ContainsKey(TKey key) => _entries.ContainsKey(key);

    public bool TryRemove(TKey key, out TValue value) => _entries.Remove(key, out value);

    public bool TryRemove(KeyValuePair<TKey, TValue> item) =>
        item.Key == null ? throw new ArgumentNullException(nameof(item)) : Pairs.Remove(item);


    public void Clear() => _entries.Clear();

    public bool TryUpdate(TKey key, TValue newValue, TValue comparisonValue)
    {
        using var hold = new TurnHold();
        bool matches = Pairs.Contains(new KeyValuePair<TKey, TValue>(key, comparisonValue));
        if (matches)
            this[key] = newValue;
        return matches;
    }

    public TValue GetOrAdd(TKey key, TValue value) => TryAdd(key, value) ? value : this[key];

    public TValue GetOrAdd(TKey key, Func<TKey, TValue> valueFactory)
    {
        bool exists = TryGetValue(key, out TValue value);
        ArgumentNullException.ThrowIfNull(valueFactory, nameof(valueFactory));
        return exists ? value : GetOrAdd(key, valueFactory(key));
    }

    public TValue GetOrAdd<TArg>(TKey key, Func<TKey, TArg, TValue> valueFactory, TArg factoryArgument)
    {
        bool exists = TryGetValue(key, out TValue value);
        ArgumentNullException.ThrowIfNull(valueFactory, nameof(valueFactory));
        return exists ? value : GetOrAdd(key, valueFactory(key, factoryArgument));
    }

    public TValue AddOrUpdate(TKey key, TValue addValue, Func<TKey, TValue, TValue> updateValueFactory) =>
        AddOrUpdate(key, _ => addValue, updateValueFactory);

    public TValue AddOrUpdate<TArg>(
        TKey key,
        Func<TKey, TArg, TValue> addValueFactory,
        Func<TKey, TValue, TArg, TValue> updateValueFactory,
        TArg factoryArgument) =>
        AddOrUpdate(
            key,
            addValueFactory == null ? null : absent => addValueFactory(absent, factoryArgument),
            updateValueFactory == null ? null : (present, old) => updateValueFactory(present, old, factoryArgument));

    /// <summary>Another thread may have a turn inside a factory, and then the factory runs again.</summary>
    public TValue AddOrUpdate(TKey key, Func<TKey, TValue> addValueFactory, Func<TKey, TValue, TValue> updateValueFactory)
    {
        if (key == null)
            Throw.Null(nameof(key));
        ArgumentNullException.ThrowIfNull(addValueFactory, nameof(addValueFactory));
        ArgumentNullException.ThrowIfNull(updateValueFactory, nameof(updateValueFactory));
        while (true)
        {
            bool exists = TryGetValue(key, out TValue old);
            TValue value = exists ? updateValueFactory(key, old) : addValueFactory(key);
            if (exists ? TryUpdate(key, value, old) : TryAdd(key, value))
                return value;
        }
    }

    /// <summary>Small numbers come in order, as they do from .NET's buckets.</summary>
    public KeyValuePair<TKey, TValue>[] ToArray() =>
        Runs.IsPlain<TKey>() ? _entries.OrderBy(pair => (uint)Comparer.GetHashCode(pair.Key)).ToArray() : _entries.ToArray();

    public IEnumerator<KeyValuePair<TKey, TValue>> GetEnumerator() =>
        ((IEnumerable<KeyValuePair<TKey, TValue>>)ToArray()).GetEnumerator();

    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

    T IMutableDictionary<TKey, TValue>.Cast<T>(object value, string name) =>
        Untyped.Fits<T>(value) ? (T)value : throw Untyped.WrongType<T>(value, null);

    void IDictionary<TKey, TValue>.Add(TKey key, TValue value) => _entries.Add(key, value);

    bool IDictionary<TKey, TValue>.Remove(TKey key) => _entries.Remove(key);
    bool ICollection<KeyValuePair<TKey, TValue>>.Remove(KeyValuePair<TKey, TValue> item) => TryRemove(item);

}
