using System.Collections.Generic;
using Minics;

namespace System.Collections.Immutable;

public sealed partial class ImmutableDictionary<TKey, TValue>
{
    public sealed class Builder : IMapBuilder<TKey, TValue>, IDictionary<TKey, TValue>
    {
        private readonly BuilderVersion _version = new BuilderVersion();
        private ImmutableDictionary<TKey, TValue> _current;

        internal Builder(ImmutableDictionary<TKey, TValue> start) => _current = start;

        public int Count => _current.Count;
        public IEnumerable<TKey> Keys => Projected(this, pair => pair.Key);
        public IEnumerable<TValue> Values => Projected(this, pair => pair.Value);

        public IEqualityComparer<TKey> KeyComparer
        {
            get => _current.KeyComparer;
            set => Become(_current.WithComparers(value ?? throw new ArgumentNullException(nameof(value))));
        }

        public IEqualityComparer<TValue> ValueComparer
        {
            get => _current.ValueComparer;

            set =>
                _current = _current.WithComparers(KeyComparer, value ?? throw new ArgumentNullException(nameof(value)));
        }

        object ICollection.SyncRoot => _version;

        public TValue this[TKey key]
        {
            get => TryGetValue(key, out TValue value) ? value : throw Errors.KeyNotFound(key);
            set => Become(_current.SetItem(key, value));
        }

        public void Add(TKey key, TValue value) => Become(_current.Add(key, value));
        public void Add(KeyValuePair<TKey, TValue> item) => Add(item.Key, item.Value);

        public void AddRange(IEnumerable<KeyValuePair<TKey, TValue>> items) =>
            Become(_current.AddRange(items ?? throw new ArgumentNullException(nameof(items))));

        public bool Remove(TKey key) => Become(_current.With(_current._map.Remove(_current._map.Find(key))));
        public bool Remove(KeyValuePair<TKey, TValue> item) => Contains(item) && Remove(item.Key);
        public void RemoveRange(IEnumerable<TKey> keys) => Become(_current.RemoveRange(keys));
        public void Clear() => Become(_current.Clear());

        public bool Contains(KeyValuePair<TKey, TValue> item) => _current.Contains(item);
        public bool ContainsKey(TKey key) => _current._map.Find(key) >= 0;
        public bool ContainsValue(TValue value) => _current.ContainsValue(value);
        public bool TryGetKey(TKey equalKey, out TKey actualKey) =>
            _current._map.TryGetKey(_current._map.Find(equalKey), equalKey, out actualKey);

        public bool TryGetValue(TKey key, out TValue value) =>
            _current._map.TryGetValueAt(_current._map.Find(key), out value);

        public TValue GetValueOrDefault(TKey key) => _current.GetValueOrDefault(key);
        public TValue GetValueOrDefault(TKey key, TValue defaultValue) => _current.GetValueOrDefault(key, defaultValue);

        public ImmutableDictionary<TKey, TValue> ToImmutable() => _current;
        public Enumerator GetEnumerator() => new Enumerator(_current._map.Cursor(_version));

        IEnumerator<KeyValuePair<TKey, TValue>> IEnumerable<KeyValuePair<TKey, TValue>>.GetEnumerator() =>
            GetEnumerator();

        void ICollection<KeyValuePair<TKey, TValue>>.CopyTo(KeyValuePair<TKey, TValue>[] array, int arrayIndex)
        {
            ArgumentNullException.ThrowIfNull(array, nameof(array));
            foreach (KeyValuePair<TKey, TValue> pair in this)
                array[arrayIndex++] = pair;
        }

        /// <summary>Gives whether anything changed. An enumeration ends either way.</summary>
        private bool Become(ImmutableDictionary<TKey, TValue> next)
        {
            bool isChanged = next != _current;
            _current = next;
            _version.Changes++;
            return isChanged;
        }
    }
}
