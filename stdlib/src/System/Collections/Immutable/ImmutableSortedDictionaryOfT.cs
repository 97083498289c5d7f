using System.Collections.Generic;
using Minics;

namespace System.Collections.Immutable;

public sealed partial class ImmutableSortedDictionary<TKey, TValue>
    : IImmutableDictionary<TKey, TValue>, IPersistentDictionary<TKey, TValue>
{
    public static readonly ImmutableSortedDictionary<TKey, TValue> Empty = new(new((IComparer<TKey>)null, null));

    private readonly PersistentMap<TKey, TValue> _map;

    private ImmutableSortedDictionary(PersistentMap<TKey, TValue> map) => _map = map;

    public int Count => _map.Count;
    public bool IsEmpty => Count == 0;
    public IComparer<TKey> KeyComparer => _map.Order;
    public IEqualityComparer<TValue> ValueComparer => _map.ValueEquality;

    public IEnumerable<TKey> Keys => Projected(this, pair => pair.Key);
    public IEnumerable<TValue> Values => Projected(this, pair => pair.Value);

    public TValue this[TKey key] => TryGetValue(key, out TValue value) ? value : throw Errors.KeyNotFound(key);

    public bool ContainsKey(TKey key) => _map.TryGetValue(key, out _);
    public bool ContainsValue(TValue value) => _map.ContainsValue(value);
    public bool Contains(KeyValuePair<TKey, TValue> pair) => _map.Contains(pair);
    public bool TryGetValue(TKey key, out TValue value) => _map.TryGetValue(key, out value);

    public bool TryGetKey(TKey equalKey, out TKey actualKey) =>
        _map.TryGetKey(_map.FindKey(equalKey, nameof(equalKey)), equalKey, out actualKey);

    public ImmutableSortedDictionary<TKey, TValue> Add(TKey key, TValue value) =>
        With(_map.Add(_map.FindKey(key), key, value));

    public ImmutableSortedDictionary<TKey, TValue> SetItem(TKey key, TValue value) =>
        With(_map.Put(_map.FindKey(key), key, value));

    public ImmutableSortedDictionary<TKey, TValue> Remove(TKey value) =>
        With(_map.Remove(_map.FindKey(value, nameof(value))));

    public ImmutableSortedDictionary<TKey, TValue> Clear() => With(_map.Cleared());

    public ImmutableSortedDictionary<TKey, TValue> AddRange(IEnumerable<KeyValuePair<TKey, TValue>> items)
    {
        ArgumentNullException.ThrowIfNull(items, nameof(items));
        return IsEmpty && items is ImmutableSortedDictionary<TKey, TValue> other
            ? other.WithComparers(KeyComparer, ValueComparer)
            : With(_map.PutAll(items, mayReplace: false));
    }

    public ImmutableSortedDictionary<TKey, TValue> SetItems(IEnumerable<KeyValuePair<TKey, TValue>> items) =>
        With(_map.PutAll(items ?? throw new ArgumentNullException(nameof(items)), mayReplace: true));

    public ImmutableSortedDictionary<TKey, TValue> RemoveRange(IEnumerable<TKey> keys) =>
        With(_map.RemoveAll(keys ?? throw new ArgumentNullException(nameof(keys)), refusesNull: true));

    public ImmutableSortedDictionary<TKey, TValue> WithComparers(IComparer<TKey> keyComparer) =>
        WithComparers(keyComparer, ValueComparer);

    public ImmutableSortedDictionary<TKey, TValue> WithComparers(
        IComparer<TKey> keyComparer, IEqualityComparer<TValue> valueComparer) =>
        With(_map.MovedTo(new PersistentMap<TKey, TValue>(keyComparer, valueComparer)));

    public Builder ToBuilder() => new Builder(this);
    public Enumerator GetEnumerator() => new Enumerator(_map.Cursor(null));

    IEnumerator<KeyValuePair<TKey, TValue>> IEnumerable<KeyValuePair<TKey, TValue>>.GetEnumerator() => GetEnumerator();

    IImmutableDictionary<TKey, TValue> IImmutableDictionary<TKey, TValue>.Add(TKey key, TValue value) =>
        Add(key, value);

    IImmutableDictionary<TKey, TValue> IImmutableDictionary<TKey, TValue>.AddRange(
        IEnumerable<KeyValuePair<TKey, TValue>> pairs) =>
        AddRange(pairs);

    IImmutableDictionary<TKey, TValue> IImmutableDictionary<TKey, TValue>.SetItem(TKey key, TValue value) =>
        SetItem(key, value);

    IImmutableDictionary<TKey, TValue> IImmutableDictionary<TKey, TValue>.SetItems(
        IEnumerable<KeyValuePair<TKey, TValue>> items) =>
        SetItems(items);

    IImmutableDictionary<TKey, TValue> IImmutableDictionary<TKey, TValue>.Remove(TKey key) => Remove(key);

    IImmutableDictionary<TKey, TValue> IImmutableDictionary<TKey, TValue>.RemoveRange(IEnumerable<TKey> keys) =>
        RemoveRange(keys);

    IImmutableDictionary<TKey, TValue> IImmutableDictionary<TKey, TValue>.Clear() => Clear();

    private static IEnumerable<T> Projected<T>(
        IEnumerable<KeyValuePair<TKey, TValue>> pairs, Func<KeyValuePair<TKey, TValue>, T> part)
    {
        foreach (KeyValuePair<TKey, TValue> pair in pairs)
            yield return part(pair);
    }

    private ImmutableSortedDictionary<TKey, TValue> With(PersistentMap<TKey, TValue> map) =>
        map.IsSame(_map) ? this : map.IsSame(Empty._map) ? Empty : new(map);

    public struct Enumerator : IEnumerator<KeyValuePair<TKey, TValue>>
    {
        private TreeCursor<PersistentMap<TKey, TValue>.Entry> _cursor;

        internal Enumerator(TreeCursor<PersistentMap<TKey, TValue>.Entry> cursor) => _cursor = cursor;

        public KeyValuePair<TKey, TValue> Current => _cursor.Current.Pair;

        object IEnumerator.Current => Current;

        public bool MoveNext() => _cursor.MoveNext();
        public void Reset() => _cursor.Reset();
        public void Dispose() => _cursor.Dispose();
    }
}
