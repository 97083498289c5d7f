using Minics;
using Minics.Linq;

namespace System.Collections.Generic;

public partial class Dictionary<TKey, TValue>
{
    public sealed class KeyCollection : IDictionaryView<TKey>, ICollection<TKey>, IPushable<TKey>
    {
        private readonly Dictionary<TKey, TValue> _dictionary;

        public KeyCollection(Dictionary<TKey, TValue> dictionary) =>
            _dictionary = dictionary ?? throw new ArgumentNullException(nameof(dictionary));

        public int Count => _dictionary.Count;

        object ICollection.SyncRoot => _dictionary;

        public bool Contains(TKey item) => _dictionary.ContainsKey(item);

        public void CopyTo(TKey[] array, int index) => Copying.ToArray(this, Count, array, index, CopyChecks.None);

        public Enumerator GetEnumerator() => new Enumerator(_dictionary);

        bool IPushable<TKey>.PushInto<TSink>(ref TSink sink) =>
            Push.From<TKey, Enumerator, TSink>(GetEnumerator(), ref sink);

        IEnumerator<TKey> IEnumerable<TKey>.GetEnumerator() => GetEnumerator();

        public struct Enumerator : IEnumerator<TKey>
        {
            private Dictionary<TKey, TValue>.Enumerator _pairs;

            internal Enumerator(Dictionary<TKey, TValue> dictionary) => _pairs = dictionary.GetEnumerator();

            public TKey Current => _pairs.Current.Key;

            object IEnumerator.Current => _pairs.HasCurrent ? Current : throw Errors.NoCurrent();

            public bool MoveNext() => _pairs.MoveNext();

            public void Dispose() { }

            void IEnumerator.Reset() => Untyped.Reset(ref _pairs);
        }
    }

    public sealed class ValueCollection : IDictionaryView<TValue>, ICollection<TValue>, IPushable<TValue>
    {
        private readonly Dictionary<TKey, TValue> _dictionary;

        public ValueCollection(Dictionary<TKey, TValue> dictionary) =>
            _dictionary = dictionary ?? throw new ArgumentNullException(nameof(dictionary));

        public int Count => _dictionary.Count;

        object ICollection.SyncRoot => _dictionary;

        bool ICollection<TValue>.Contains(TValue item) => _dictionary.ContainsValue(item);

        public void CopyTo(TValue[] array, int index) => Copying.ToArray(this, Count, array, index, CopyChecks.None);

        public Enumerator GetEnumerator() => new Enumerator(_dictionary);

        bool IPushable<TValue>.PushInto<TSink>(ref TSink sink) =>
            Push.From<TValue, Enumerator, TSink>(GetEnumerator(), ref sink);

        IEnumerator<TValue> IEnumerable<TValue>.GetEnumerator() => GetEnumerator();

        public struct Enumerator : IEnumerator<TValue>
        {
            private Dictionary<TKey, TValue>.Enumerator _pairs;

            internal Enumerator(Dictionary<TKey, TValue> dictionary) => _pairs = dictionary.GetEnumerator();

            public TValue Current => _pairs.Current.Value;

            object IEnumerator.Current => _pairs.HasCurrent ? Current : throw Errors.NoCurrent();

            public bool MoveNext() => _pairs.MoveNext();

            public void Dispose() { }

            void IEnumerator.Reset() => Untyped.Reset(ref _pairs);
        }
    }
}
