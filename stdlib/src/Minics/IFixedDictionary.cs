using System.Collections;
using System.Collections.Generic;

namespace Minics;

internal interface IFixedDictionary<TKey, TValue>
    : IFixedCollection<KeyValuePair<TKey, TValue>>, IDictionary<TKey, TValue>, IReadOnlyDictionary<TKey, TValue>,
    IDictionary
{
    private IReadOnlyDictionary<TKey, TValue> Readable => this;

    ICollection<TKey> IDictionary<TKey, TValue>.Keys => new List<TKey>(Readable.Keys).AsReadOnly();

    ICollection<TValue> IDictionary<TKey, TValue>.Values => new List<TValue>(Readable.Values).AsReadOnly();

    TValue IDictionary<TKey, TValue>.this[TKey key]
    {
        get => Readable[key];
        set => throw Refusal;
    }

    ICollection IDictionary.Keys => (ICollection)((IDictionary<TKey, TValue>)this).Keys;
    ICollection IDictionary.Values => (ICollection)((IDictionary<TKey, TValue>)this).Values;
    bool IDictionary.IsReadOnly => true;
    bool IDictionary.IsFixedSize => true;

    object IDictionary.this[object key]
    {
        get => Untyped.Key(key) is TKey typed && Readable.TryGetValue(typed, out TValue value) ? value : null;
        set => throw Refusal;
    }

    bool IDictionary.Contains(object key) => Untyped.Key(key) is TKey typed && Readable.ContainsKey(typed);
    IDictionaryEnumerator IDictionary.GetEnumerator() => new EntryEnumerator<TKey, TValue>(Readable.GetEnumerator());

    void IDictionary.Add(object key, object value) => throw Refusal;
    void IDictionary.Remove(object key) => throw Refusal;
    void IDictionary.Clear() => throw Refusal;
    void IDictionary<TKey, TValue>.Add(TKey key, TValue value) => throw Refusal;

    bool IDictionary<TKey, TValue>.Remove(TKey key) => throw Refusal;

    bool ICollection<KeyValuePair<TKey, TValue>>.Contains(KeyValuePair<TKey, TValue> item) =>
        Readable.TryGetValue(item.Key, out TValue value) && Equality.Same(value, item.Value);
}
