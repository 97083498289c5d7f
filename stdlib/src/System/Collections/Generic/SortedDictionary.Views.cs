using Minics;

namespace System.Collections.Generic;

public partial class SortedDictionary<TKey, TValue>
{
    public sealed class KeyCollection : IDictionaryView<TKey>, ICollection<TKey>
    {
        private readonly SortedDictionary<TKey, TValue> _dictionary;

        public KeyCollection(SortedDictionary<TKey, TValue> dictionary) =>
            _dictionary = dictionary ?? throw new ArgumentNullException(nameof(dictionary));

        public int Count => _dictionary.Count;

        object ICollection.SyncRoot => _dictionary;

        void ICollection.CopyTo(Array array, int index)
        {
            Copying.CheckRoom(array, index, Count, CopyChecks.Linked);
            Copying.ToAnyArray<TKey>(this, array as TKey[] ?? (Array)(object[])array, index, CopyChecks.Linked);
        }

        public bool Contains(TKey item) => _dictionary.ContainsKey(item);

        public void CopyTo(TKey[] array, int index) =>
            Copying.ToArray(this, Count, array, index, CopyChecks.PastEndLacksRoom);

        public Enumerator GetEnumerator() => new Enumerator(_dictionary);

        IEnumerator<TKey> IEnumerable<TKey>.GetEnumerator() => GetEnumerator();

        public struct Enumerator : IEnumerator<TKey>
        {
            private SortedDictionary<TKey, TValue>.Enumerator _pairs;

            internal Enumerator(SortedDictionary<TKey, TValue> dictionary) => _pairs = dictionary.GetEnumerator();

            public TKey Current => _pairs.Current.Key;

            object IEnumerator.Current => _pairs.HasCurrent ? Current : throw Errors.NoCurrent();

            public bool MoveNext() => _pairs.MoveNext();

            public void Dispose() { }

            void IEnumerator.Reset() => Untyped.Reset(ref _pairs);
        }
    }

    public sealed class ValueCollection : IDictionaryView<TValue>, ICollection<TValue>
    {
        private readonly SortedDictionary<TKey, TValue> _dictionary;

        public ValueCollection(SortedDictionary<TKey, TValue> dictionary) =>
            _dictionary = dictionary ?? throw new ArgumentNullException(nameof(dictionary));

        public int Count => _dictionary.Count;

        object ICollection.SyncRoot => _dictionary;

        void ICollection.CopyTo(Array array, int index)
        {
            Copying.CheckRoom(array, index, Count, CopyChecks.Linked);
            Copying.ToAnyArray<TValue>(this, array as TValue[] ?? (Array)(object[])array, index, CopyChecks.Linked);
        }

        bool ICollection<TValue>.Contains(TValue item) => _dictionary.ContainsValue(item);

        public void CopyTo(TValue[] array, int index) =>
            Copying.ToArray(this, Count, array, index, CopyChecks.PastEndLacksRoom);

        public Enumerator GetEnumerator() => new Enumerator(_dictionary);

        IEnumerator<TValue> IEnumerable<TValue>.GetEnumerator() => GetEnumerator();

        public struct Enumerator : IEnumerator<TValue>
        {
            private SortedDictionary<TKey, TValue>.Enumerator _pairs;

            internal Enumerator(SortedDictionary<TKey, TValue> dictionary) => _pairs = dictionary.GetEnumerator();

            public TValue Current => _pairs.Current.Value;

            object IEnumerator.Current => _pairs.HasCurrent ? Current : throw Errors.NoCurrent();

            public bool MoveNext() => _pairs.MoveNext();

            public void Dispose() { }

            void IEnumerator.Reset() => Untyped.Reset(ref _pairs);
        }
    }
}
