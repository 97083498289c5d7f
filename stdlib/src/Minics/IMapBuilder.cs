using System.Collections;
using System.Collections.Generic;

namespace Minics;

/// <summary>
/// The builder of an immutable dictionary, whose `IDictionary` casts keys where others would test them.
/// </summary>
internal interface IMapBuilder<TKey, TValue> : IMutableDictionary<TKey, TValue>
{
    private IDictionary<TKey, TValue> Map => this;
    private IReadOnlyDictionary<TKey, TValue> Readable => this;

    CopyChecks ICopyable<KeyValuePair<TKey, TValue>>.Checks => CopyChecks.Immutable;
    ICollection<TKey> IDictionary<TKey, TValue>.Keys => new List<TKey>(Readable.Keys).ToArray();
    ICollection<TValue> IDictionary<TKey, TValue>.Values => new List<TValue>(Readable.Values).ToArray();

    object IDictionary.this[object key]
    {
        get => Map[(TKey)key];
        set => Map[(TKey)key] = (TValue)value;
    }

    void IDictionary.Add(object key, object value) => Map.Add((TKey)key, (TValue)value);
    bool IDictionary.Contains(object key) => Map.ContainsKey((TKey)key);
    void IDictionary.Remove(object key) => Map.Remove((TKey)key);
}
