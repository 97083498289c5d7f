using System.Collections.Generic;
using Minics;

namespace System.Collections.Immutable;

public sealed partial class ImmutableSortedDictionary<TKey, TValue>
{
    public sealed class Builder : IMapBuilder<TKey, TValue>, IDictionary<TKey, TValue>
    {
        private readonly BuilderVersion _version = new BuilderVersion();
        private PersistentMap<TKey, TValue> _draft;
        private ImmutableSortedDictionary<TKey, TValue> _frozen;

        internal Builder(ImmutableSortedDictionary<TKey, TValue> start) => Current = start;

        public int Count => _draft.Count;
        public IEnumerable<TKey> Keys => Projected(this, pair => pair.Key);
        public IEnumerable<TValue> Values => Projected(this, pair => pair.Value);

        public IComparer<TKey> KeyComparer
        {
            get => Current.KeyComparer;
            set => Become(Current.WithComparers(value ?? throw new ArgumentNullException(nameof(value))));
        }

        public IEqualityComparer<TValue> ValueComparer
        {
            get => Current.ValueComparer;

            set =>
                Current = Current.WithComparers(KeyComparer, value ?? throw new ArgumentNullException(nameof(value)));
        }

        object ICollection.SyncRoot => _version;

        /// <summary>The common edits work on the draft. The rest go through this.</summary>
        private ImmutableSortedDictionary<TKey, TValue> Current
        {
            get => _frozen = _frozen.With(_draft.Frozen());
            set => (_frozen, _draft) = (value, value._map.Draft());
        }

        public TValue this[TKey key]
        {
            get => TryGetValue(key, out TValue value) ? value : throw Errors.KeyNotFound(key);
            set => Keep(Count, _draft.Put(_draft.FindKey(key), key, value));
        }

        public void Add(TKey key, TValue value) => Keep(Count, _draft.Add(_draft.FindKey(key), key, value));
        public void Add(KeyValuePair<TKey, TValue> item) => Add(item.Key, item.Value);

        public void AddRange(IEnumerable<KeyValuePair<TKey, TValue>> items) =>
            Become(Current.AddRange(items ?? throw new ArgumentNullException(nameof(items))));

        public bool Remove(TKey key) => Keep(Count, _draft.Remove(_draft.FindKey(key)));
        public bool Remove(KeyValuePair<TKey, TValue> item) => Contains(item) && Remove(item.Key);
        public void RemoveRange(IEnumerable<TKey> keys) => Become(Current.RemoveRange(keys));
        public void Clear() => Become(Current.Clear());

        public bool Contains(KeyValuePair<TKey, TValue> item) => _draft.Contains(item);
        public bool ContainsKey(TKey key) => _draft.TryGetValue(key, out _);
        public bool ContainsValue(TValue value) => Current.ContainsValue(value);
        public bool TryGetKey(TKey equalKey, out TKey actualKey) => Current.TryGetKey(equalKey, out actualKey);
        public bool TryGetValue(TKey key, out TValue value) => _draft.TryGetValue(key, out value);
        public TValue GetValueOrDefault(TKey key) => GetValueOrDefault(key, default);
        public TValue GetValueOrDefault(TKey key, TValue defaultValue) =>
            _draft.TryGetValue(key, out TValue value) ? value : defaultValue;

        public ImmutableSortedDictionary<TKey, TValue> ToImmutable() => Current;
        public Enumerator GetEnumerator() => new Enumerator(Current._map.Cursor(_version));

        IEnumerator<KeyValuePair<TKey, TValue>> IEnumerable<KeyValuePair<TKey, TValue>>.GetEnumerator() =>
            GetEnumerator();

        private void Become(ImmutableSortedDictionary<TKey, TValue> next)
        {
            Current = next;
            _version.Changes++;
        }

        /// <summary>Gives whether the count changed. An enumeration ends either way.</summary>
        private bool Keep(int countBefore, PersistentMap<TKey, TValue> edited)
        {
            _draft = edited;
            _version.Changes++;
            return edited.Count != countBefore;
        }
    }
}
