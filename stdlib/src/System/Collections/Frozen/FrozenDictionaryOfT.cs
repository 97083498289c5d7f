using System.Collections.Generic;
using System.Collections.Immutable;
using System.Linq;
using Minics;

namespace System.Collections.Frozen;

public abstract class FrozenDictionary<TKey, TValue> : IFixedDictionary<TKey, TValue>
{
    private readonly Dictionary<TKey, TValue> _entries;

    private FrozenDictionary(Dictionary<TKey, TValue> entries)
    {
        _entries = entries;
        Keys = entries.Keys.ToImmutableArray();
        Values = entries.Values.ToImmutableArray();
    }

    public static FrozenDictionary<TKey, TValue> Empty { get; } = new Instance(new Dictionary<TKey, TValue>());

    public int Count => _entries.Count;

    public IEqualityComparer<TKey> Comparer => _entries.Comparer;

    public ImmutableArray<TKey> Keys { get; }

    public ImmutableArray<TValue> Values { get; }

    CopyChecks ICopyable<KeyValuePair<TKey, TValue>>.Checks => CopyChecks.NamesArray | CopyChecks.RoomNamesArray;
    IEnumerable<TKey> IReadOnlyDictionary<TKey, TValue>.Keys => Keys;

    IEnumerable<TValue> IReadOnlyDictionary<TKey, TValue>.Values => Values;

    public ref readonly TValue this[TKey key]
    {
        get
        {
            int index = _entries.Find(key);
            if (index < 0)
                Throw.KeyNotFound(key);
            return ref _entries._table.Entries[index].Value;
        }
    }

    TValue IReadOnlyDictionary<TKey, TValue>.this[TKey key] => this[key];

    public void CopyTo(Span<KeyValuePair<TKey, TValue>> destination) => _entries.ToArray().CopyTo(destination);

    public void CopyTo(KeyValuePair<TKey, TValue>[] destination, int destinationIndex) =>
        FrozenItems.CopyTo(_entries.ToArray(), destination, destinationIndex);

    public bool ContainsKey(TKey key) => _entries.ContainsKey(key);

    public bool TryGetValue(TKey key, out TValue value) => _entries.TryGetValue(key, out value);

    IEnumerator<KeyValuePair<TKey, TValue>> IEnumerable<KeyValuePair<TKey, TValue>>.GetEnumerator() => _entries.GetEnumerator();

    internal static FrozenDictionary<TKey, TValue> Of(Dictionary<TKey, TValue> entries) =>
        entries.Count == 0 && entries.Comparer == Empty.Comparer ? Empty : new Instance(entries);

    private sealed class Instance : FrozenDictionary<TKey, TValue>
    {
        public Instance(Dictionary<TKey, TValue> entries) : base(entries) { }
    }
}
