using System.Collections.Generic;
using Minics;

namespace System.Collections.ObjectModel;

public class ReadOnlyDictionary<TKey, TValue> : IFixedDictionary<TKey, TValue>
{
    public ReadOnlyDictionary(IDictionary<TKey, TValue> dictionary)
    {
        ArgumentNullException.ThrowIfNull(dictionary, nameof(dictionary));
        Dictionary = dictionary;
    }

    Exception IFixedCollection<KeyValuePair<TKey, TValue>>.Refusal => Errors.ReadOnly();

    public static ReadOnlyDictionary<TKey, TValue> Empty { get; } =
        new ReadOnlyDictionary<TKey, TValue>(new Dictionary<TKey, TValue>());

    public int Count => Dictionary.Count;

    public KeyCollection Keys => field ??= new KeyCollection(Dictionary.Keys);

    public ValueCollection Values => field ??= new ValueCollection(Dictionary.Values);

    protected IDictionary<TKey, TValue> Dictionary { get; }

    CopyChecks ICopyable<KeyValuePair<TKey, TValue>>.Checks => CopyChecks.NamesArray;
    object ICollection.SyncRoot => (Dictionary as ICollection)?.SyncRoot ?? this;
    ICollection<TKey> IDictionary<TKey, TValue>.Keys => Keys;
    ICollection<TValue> IDictionary<TKey, TValue>.Values => Values;
    IEnumerable<TKey> IReadOnlyDictionary<TKey, TValue>.Keys => Keys;

    IEnumerable<TValue> IReadOnlyDictionary<TKey, TValue>.Values => Values;

    public TValue this[TKey key] => Dictionary[key];

    public bool ContainsKey(TKey key) => Dictionary.ContainsKey(key);

    public bool TryGetValue(TKey key, out TValue value) => Dictionary.TryGetValue(key, out value);

    public IEnumerator<KeyValuePair<TKey, TValue>> GetEnumerator() => Dictionary.GetEnumerator();

    public sealed class KeyCollection : IFixedCollection<TKey>
    {
        private readonly ICollection<TKey> _items;

        Exception IFixedCollection<TKey>.Refusal => Errors.ReadOnly();

        internal KeyCollection(ICollection<TKey> items) => _items = items;

        public int Count => _items.Count;

        CopyChecks ICopyable<TKey>.Checks => CopyChecks.RankNamesArray;
        object ICollection.SyncRoot => (_items as ICollection)?.SyncRoot ?? this;

        public void CopyTo(TKey[] array, int arrayIndex) => _items.CopyTo(array, arrayIndex);

        public IEnumerator<TKey> GetEnumerator() => _items.GetEnumerator();

        public bool Contains(TKey item) => _items.Contains(item);
    }

    public sealed class ValueCollection : IFixedCollection<TValue>
    {
        private readonly ICollection<TValue> _items;

        Exception IFixedCollection<TValue>.Refusal => Errors.ReadOnly();

        internal ValueCollection(ICollection<TValue> items) => _items = items;

        public int Count => _items.Count;

        CopyChecks ICopyable<TValue>.Checks => CopyChecks.RankNamesArray;
        object ICollection.SyncRoot => (_items as ICollection)?.SyncRoot ?? this;

        public void CopyTo(TValue[] array, int arrayIndex) => _items.CopyTo(array, arrayIndex);

        public IEnumerator<TValue> GetEnumerator() => _items.GetEnumerator();

        bool ICollection<TValue>.Contains(TValue item) => _items.Contains(item);
    }
}
