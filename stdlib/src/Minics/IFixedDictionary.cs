using System.Collections.Generic;

namespace Minics;

internal interface IFixedDictionary<TKey, TValue>
    : IFixedCollection<KeyValuePair<TKey, TValue>>, IDictionary<TKey, TValue>, IReadOnlyDictionary<TKey, TValue>
{
    private IReadOnlyDictionary<TKey, TValue> Readable => this;

    ICollection<TKey> IDictionary<TKey, TValue>.Keys => new List<TKey>(Readable.Keys).AsReadOnly();

    ICollection<TValue> IDictionary<TKey, TValue>.Values => new List<TValue>(Readable.Values).AsReadOnly();

    TValue IDictionary<TKey, TValue>.this[TKey key]
    {
        get => Readable[key];
        set => throw Errors.ReadOnly();
    }

    void IDictionary<TKey, TValue>.Add(TKey key, TValue value) => throw Errors.ReadOnly();

    bool IDictionary<TKey, TValue>.Remove(TKey key) => throw Errors.ReadOnly();

    bool ICollection<KeyValuePair<TKey, TValue>>.Contains(KeyValuePair<TKey, TValue> item) =>
        Readable.TryGetValue(item.Key, out TValue value) && Equality.Same(value, item.Value);
}
