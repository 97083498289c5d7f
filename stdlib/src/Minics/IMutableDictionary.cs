using System;
using System.Collections;
using System.Collections.Generic;

namespace Minics;

/// <summary>The members of a dictionary's interfaces that follow from the others.</summary>
internal interface IMutableDictionary<TKey, TValue> : IDictionary<TKey, TValue>, IDictionary, IReadOnlyDictionary<TKey, TValue>
{
    private IDictionary<TKey, TValue> Typed => this;

    ICollection IDictionary.Keys => (ICollection)Typed.Keys;

    ICollection IDictionary.Values => (ICollection)Typed.Values;

    bool ICollection<KeyValuePair<TKey, TValue>>.IsReadOnly => false;

    bool IDictionary.IsReadOnly => false;

    bool IDictionary.IsFixedSize => false;

    bool ICollection.IsSynchronized => false;

    object ICollection.SyncRoot => this;

    object IDictionary.this[object key]
    {
        get => key is TKey typed && Typed.TryGetValue(typed, out TValue value) ? value : (object)null;
        set => Typed[Untyped.Cast<TKey>(key)] = Untyped.Cast<TValue>(value);
    }

    void ICollection<KeyValuePair<TKey, TValue>>.Add(KeyValuePair<TKey, TValue> pair) => Typed.Add(pair.Key, pair.Value);

    bool ICollection<KeyValuePair<TKey, TValue>>.Contains(KeyValuePair<TKey, TValue> pair) =>
        Typed.TryGetValue(pair.Key, out TValue value) && Equality.Same(value, pair.Value);

    bool ICollection<KeyValuePair<TKey, TValue>>.Remove(KeyValuePair<TKey, TValue> pair) =>
        Typed.Contains(pair) && Typed.Remove(pair.Key);

    void ICollection<KeyValuePair<TKey, TValue>>.CopyTo(KeyValuePair<TKey, TValue>[] array, int index) =>
        Untyped.CopyTo<KeyValuePair<TKey, TValue>>(this, array, index);

    void ICollection.CopyTo(Array array, int index) => Untyped.CopyTo(this, array, index);

    void IDictionary.Add(object key, object value) => Typed.Add(Untyped.Cast<TKey>(key), Untyped.Cast<TValue>(value));

    bool IDictionary.Contains(object key) => key is TKey typed && Typed.ContainsKey(typed);

    void IDictionary.Remove(object key)
    {
        if (key is TKey typed)
            Typed.Remove(typed);
    }

    IEnumerator IEnumerable.GetEnumerator() => Typed.GetEnumerator();

    IDictionaryEnumerator IDictionary.GetEnumerator() => new EntryEnumerator<TKey, TValue>(Typed.GetEnumerator());
}
