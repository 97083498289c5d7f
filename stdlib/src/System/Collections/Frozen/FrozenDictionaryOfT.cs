using System.Collections.Generic;
using System.Collections.Immutable;
using System.Linq;
using Minics;

namespace System.Collections.Frozen;

public abstract class FrozenDictionary<TKey, TValue> : IFixedDictionary<TKey, TValue>
{
    /// <summary>It has no gaps, so an entry has the same index as its key and its value.</summary>
    private readonly Dictionary<TKey, TValue> _entries;

    private readonly FrozenStrings _strings;

    private FrozenDictionary(Dictionary<TKey, TValue> entries)
    {
        _entries = entries;
        Keys = entries.Keys.ToImmutableArray();
        Values = entries.Values.ToImmutableArray();
        _strings = FrozenStrings.Of(Keys.AsSpan(), entries.Comparer);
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
            int index = Find(key);
            if (index < 0)
                Throw.KeyNotFound(key);
            return ref Values.ItemRef(index);
        }
    }

    TValue IReadOnlyDictionary<TKey, TValue>.this[TKey key] => this[key];

    public void CopyTo(Span<KeyValuePair<TKey, TValue>> destination) => _entries.ToArray().CopyTo(destination);

    public void CopyTo(KeyValuePair<TKey, TValue>[] destination, int destinationIndex) =>
        FrozenItems.CopyTo(_entries.ToArray(), destination, destinationIndex);

    public bool ContainsKey(TKey key) => Find(key) >= 0;

    public bool TryGetValue(TKey key, out TValue value)
    {
        int index = Find(key);
        value = index >= 0 ? Values[index] : default;
        return index >= 0;
    }

    public Enumerator GetEnumerator() => new Enumerator(Keys, Values);

    IEnumerator<KeyValuePair<TKey, TValue>> IEnumerable<KeyValuePair<TKey, TValue>>.GetEnumerator() => GetEnumerator();

    internal static FrozenDictionary<TKey, TValue> Of(Dictionary<TKey, TValue> entries) =>
        entries.Count == 0 && entries.Comparer == Empty.Comparer ? Empty : new Instance(entries);

    private int Find(TKey key) =>
        Intrinsics.Same<TKey, string>() && _strings != null && (object)key is string text
            ? _strings.Find(text)
            : _entries.Find(key);

    public struct Enumerator : IEnumerator<KeyValuePair<TKey, TValue>>
    {
        private readonly ImmutableArray<TKey> _keys;
        private readonly ImmutableArray<TValue> _values;
        private int _index;

        internal Enumerator(ImmutableArray<TKey> keys, ImmutableArray<TValue> values)
        {
            _keys = keys;
            _values = values;
            _index = -1;
        }

        public readonly KeyValuePair<TKey, TValue> Current =>
            (uint)_index < (uint)_keys.Length ? new(_keys[_index], _values[_index]) : throw new InvalidOperationException();

        object IEnumerator.Current => Current;

        public bool MoveNext() => _index < _keys.Length && ++_index < _keys.Length;

        void IEnumerator.Reset() => _index = -1;

        void IDisposable.Dispose() { }
    }

    private sealed class Instance : FrozenDictionary<TKey, TValue>
    {
        public Instance(Dictionary<TKey, TValue> entries) : base(entries) { }
    }
}
