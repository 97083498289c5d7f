using System.Collections.Generic;
using System.Linq;
using Minics;

namespace System.Collections.Immutable;

public sealed class ImmutableSortedDictionary<TKey, TValue> : IImmutableDictionary<TKey, TValue>, IFixedDictionary<TKey, TValue>
{
    public static readonly ImmutableSortedDictionary<TKey, TValue> Empty = new ImmutableSortedDictionary<TKey, TValue>(null);
    private readonly PersistentMap<TKey, TValue> _map;

    internal ImmutableSortedDictionary(IComparer<TKey> comparer) => _map = new PersistentMap<TKey, TValue>(comparer);

    private ImmutableSortedDictionary(PersistentMap<TKey, TValue> map) => _map = map;

    public int Count => _map.Count;

    public bool IsEmpty => Count == 0;

    public IComparer<TKey> KeyComparer => _map.Order;

    public IEnumerable<TKey> Keys => this.Select(pair => pair.Key);

    public IEnumerable<TValue> Values => this.Select(pair => pair.Value);

    public TValue this[TKey key] => TryGetValue(key, out TValue value) ? value : throw Errors.KeyNotFound(key);

    public bool ContainsKey(TKey key) => Find(key) >= 0;

    public bool ContainsValue(TValue value) => Values.Contains(value);

    public bool Contains(KeyValuePair<TKey, TValue> pair) =>
        TryGetValue(pair.Key, out TValue value) && Equality.Same(value, pair.Value);

    public bool TryGetValue(TKey key, out TValue value)
    {
        int found = Find(key);
        value = found < 0 ? default(TValue) : _map.At(found).Value;
        return found >= 0;
    }

    public ImmutableSortedDictionary<TKey, TValue> Add(TKey key, TValue value) =>
        !ContainsKey(key)
            ? SetItem(key, value)
            : Equality.Same(this[key], value)
            ? this
            : throw new ArgumentException(
                "An element with the same key but a different value already exists. Key: '" + key + "'");

    public ImmutableSortedDictionary<TKey, TValue> SetItem(TKey key, TValue value) =>
        new ImmutableSortedDictionary<TKey, TValue>(_map.Put(Find(key), key, value));

    public ImmutableSortedDictionary<TKey, TValue> Remove(TKey value)
    {
        int found = Find(value);
        return found < 0 ? this : new ImmutableSortedDictionary<TKey, TValue>(_map.RemoveAt(found));
    }

    public ImmutableSortedDictionary<TKey, TValue> AddRange(IEnumerable<KeyValuePair<TKey, TValue>> items) =>
        items.Aggregate(this, (all, pair) => all.Add(pair.Key, pair.Value));

    public ImmutableSortedDictionary<TKey, TValue> SetItems(IEnumerable<KeyValuePair<TKey, TValue>> items) =>
        items.Aggregate(this, (all, pair) => all.SetItem(pair.Key, pair.Value));

    public ImmutableSortedDictionary<TKey, TValue> RemoveRange(IEnumerable<TKey> keys) =>
        keys.Aggregate(this, (all, key) => all.Remove(key));

    public ImmutableSortedDictionary<TKey, TValue> Clear() =>
        IsEmpty ? this : new ImmutableSortedDictionary<TKey, TValue>(_map.Cleared());

    public ImmutableSortedDictionary<TKey, TValue> WithComparers(IComparer<TKey> keyComparer) =>
        new ImmutableSortedDictionary<TKey, TValue>(keyComparer).AddRange(this);

    public Builder ToBuilder() => new Builder(this);

    public Enumerator GetEnumerator() => new Enumerator(this);

    IEnumerator<KeyValuePair<TKey, TValue>> IEnumerable<KeyValuePair<TKey, TValue>>.GetEnumerator() => GetEnumerator();

    IImmutableDictionary<TKey, TValue> IImmutableDictionary<TKey, TValue>.Add(TKey key, TValue value) => Add(key, value);

    IImmutableDictionary<TKey, TValue> IImmutableDictionary<TKey, TValue>.SetItem(TKey key, TValue value) => SetItem(key, value);

    IImmutableDictionary<TKey, TValue> IImmutableDictionary<TKey, TValue>.Remove(TKey key) => Remove(key);

    IImmutableDictionary<TKey, TValue> IImmutableDictionary<TKey, TValue>.Clear() => Clear();

    private int Find(TKey key) => key == null ? throw new ArgumentNullException(nameof(key)) : _map.Find(key);

    public sealed class Builder : IReadOnlyCollection<KeyValuePair<TKey, TValue>>
    {
        private ImmutableSortedDictionary<TKey, TValue> _current;

        internal Builder(ImmutableSortedDictionary<TKey, TValue> start) => _current = start;

        public int Count => _current.Count;

        public IEnumerable<TKey> Keys => _current.Keys;

        public IEnumerable<TValue> Values => _current.Values;

        public TValue this[TKey key]
        {
            get => _current[key];
            set => _current = _current.SetItem(key, value);
        }

        public void Add(TKey key, TValue value) => _current = _current.Add(key, value);

        public bool Remove(TKey key) => _current != (_current = _current.Remove(key));

        public void Add(KeyValuePair<TKey, TValue> item) => Add(item.Key, item.Value);

        public void AddRange(IEnumerable<KeyValuePair<TKey, TValue>> items) => _current = _current.AddRange(items);

        public void RemoveRange(IEnumerable<TKey> keys) => _current = _current.RemoveRange(keys);

        public void Clear() => _current = _current.Clear();

        public TValue GetValueOrDefault(TKey key) => _current.GetValueOrDefault(key);

        public TValue GetValueOrDefault(TKey key, TValue defaultValue) => _current.GetValueOrDefault(key, defaultValue);

        public bool ContainsValue(TValue value) => _current.ContainsValue(value);

        public bool ContainsKey(TKey key) => _current.ContainsKey(key);

        public bool TryGetValue(TKey key, out TValue value) => _current.TryGetValue(key, out value);

        public ImmutableSortedDictionary<TKey, TValue> ToImmutable() => _current;

        public Enumerator GetEnumerator() => _current.GetEnumerator();

        IEnumerator<KeyValuePair<TKey, TValue>> IEnumerable<KeyValuePair<TKey, TValue>>.GetEnumerator() => GetEnumerator();

        IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
    }

    public struct Enumerator : IEnumerator<KeyValuePair<TKey, TValue>>
    {
        private readonly PersistentMap<TKey, TValue> _map;
        private int _index;

        internal Enumerator(ImmutableSortedDictionary<TKey, TValue> owner)
        {
            _map = owner._map;
            _index = -1;
        }

        public KeyValuePair<TKey, TValue> Current => _map.At(_index);

        object IEnumerator.Current => Current;

        public bool MoveNext() => ++_index < _map.Count;

        public void Reset() => _index = -1;

        public void Dispose() { }
    }
}
