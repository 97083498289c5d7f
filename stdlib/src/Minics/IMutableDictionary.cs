using System.Collections;
using System.Collections.Generic;

namespace Minics;

/// <summary>The members of a dictionary's interfaces that follow from the others.</summary>
internal interface IMutableDictionary<TKey, TValue>
    : IDictionary<TKey, TValue>, IDictionary, IReadOnlyDictionary<TKey, TValue>,
    ICopyable<KeyValuePair<TKey, TValue>>
{
    private IDictionary<TKey, TValue> Typed => this;

    ICollection IDictionary.Keys => (ICollection)Typed.Keys;
    ICollection IDictionary.Values => (ICollection)Typed.Values;
    bool ICollection<KeyValuePair<TKey, TValue>>.IsReadOnly => false;
    bool IDictionary.IsReadOnly => false;
    bool IDictionary.IsFixedSize => false;

    object IDictionary.this[object key]
    {
        get => Untyped.Key(key) is TKey typed && Typed.TryGetValue(typed, out TValue value) ? value : null;
        set => Typed[Cast<TKey>(Untyped.Key(key), nameof(key))] = Cast<TValue>(value, nameof(value));
    }

    /// <summary>A key or a value that is to be stored, given as the parameter of that name.</summary>
    T Cast<T>(object value, string name) => Untyped.Cast<T>(value, name);

    void ICollection<KeyValuePair<TKey, TValue>>.Add(KeyValuePair<TKey, TValue> pair) =>
        Typed.Add(pair.Key, pair.Value);

    bool ICollection<KeyValuePair<TKey, TValue>>.Contains(KeyValuePair<TKey, TValue> pair) =>
        Typed.TryGetValue(pair.Key, out TValue value) && Equality.Same(value, pair.Value);

    bool ICollection<KeyValuePair<TKey, TValue>>.Remove(KeyValuePair<TKey, TValue> pair) =>
        Typed.Contains(pair) && Typed.Remove(pair.Key);

    void ICollection<KeyValuePair<TKey, TValue>>.CopyTo(KeyValuePair<TKey, TValue>[] array, int index) =>
        Copying.ToArray(Typed, Typed.Count, array, index, Checks);

    void IDictionary.Add(object key, object value) =>
        Typed.Add(Cast<TKey>(Untyped.Key(key), nameof(key)), Cast<TValue>(value, nameof(value)));

    bool IDictionary.Contains(object key) => Untyped.Key(key) is TKey typed && Typed.ContainsKey(typed);

    void IDictionary.Remove(object key)
    {
        if (Untyped.Key(key) is TKey typed)
            Typed.Remove(typed);
    }

    IEnumerator IEnumerable.GetEnumerator() => Typed.GetEnumerator();
    IDictionaryEnumerator IDictionary.GetEnumerator() => new EntryEnumerator<TKey, TValue>(Typed.GetEnumerator());
}
