using System.Collections.Generic;
using Minics;

namespace System.Collections.Immutable;

public sealed partial class ImmutableList<T>
{
    public sealed class Builder : IMutableList<T>
    {
        private readonly BuilderVersion _version = new BuilderVersion();
        private ImmutableList<T> _current;

        internal Builder(ImmutableList<T> start) => _current = start;

        public int Count => _current.Count;

        bool ICollection<T>.IsReadOnly => false;
        object ICollection.SyncRoot => _version;
        CopyChecks ICopyable<T>.Checks => CopyChecks.Immutable;

        public T this[int index]
        {
            get => _current[index];
            set => Become(_current.SetItem(index, value));
        }

        public ref readonly T ItemRef(int index) => ref _current.ItemRef(index);

        public void Add(T item) => Become(_current.Add(item));
        public void AddRange(IEnumerable<T> items) => Become(_current.AddRange(items));
        public void Insert(int index, T item) => Become(_current.Insert(index, item));
        public void InsertRange(int index, IEnumerable<T> items) => Become(_current.InsertRange(index, items));
        public void RemoveAt(int index) => Become(_current.RemoveAt(index));
        public void RemoveRange(int index, int count) => Become(_current.RemoveRange(index, count));
        public void RemoveRange(IEnumerable<T> items) => Become(_current.RemoveRange(items));

        public void RemoveRange(IEnumerable<T> items, IEqualityComparer<T> equalityComparer) =>
            Become(_current.RemoveRange(items, equalityComparer));

        public void Replace(T oldValue, T newValue) => Become(_current.Replace(oldValue, newValue));

        public void Replace(T oldValue, T newValue, IEqualityComparer<T> equalityComparer) =>
            Become(_current.Replace(oldValue, newValue, equalityComparer));

        public void Clear() => Become(_current.Clear());
        public void Reverse() => Become(_current.Reverse());
        public void Sort() => Become(_current.Sort());
        public void Sort(IComparer<T> comparer) => Become(_current.Sort(comparer));
        public void Sort(Comparison<T> comparison) => Become(_current.Sort(comparison));
        public void Sort(int index, int count, IComparer<T> comparer) => Become(_current.Sort(index, count, comparer));

        public void Reverse(int index, int count)
        {
            ListSearch.CheckPart(index, count, Count);
            Become(_current.Reverse(index, count));
        }

        public bool Remove(T item) => Remove(item, null);

        public bool Remove(T item, IEqualityComparer<T> equalityComparer)
        {
            int index = IndexOf(item, 0, Count, equalityComparer);
            if (index >= 0)
                RemoveAt(index);
            return index >= 0;
        }

        public int RemoveAll(Predicate<T> match)
        {
            int before = Count;
            Become(_current.RemoveAll(match));
            return before - Count;
        }

        public int IndexOf(T item, int index) => IndexOf(item, index, Count - index, null);
        public int IndexOf(T item, int index, int count) => IndexOf(item, index, count, null);
        public int LastIndexOf(T item) => _current.LastIndexOf(item);
        public int LastIndexOf(T item, int startIndex) => _current.LastIndexOf(item, startIndex);
        public int LastIndexOf(T item, int startIndex, int count) => LastIndexOf(item, startIndex, count, null);

        public bool Contains(T item) => _current.Contains(item);
        public int IndexOf(T item) => _current.IndexOf(item);

        public int IndexOf(T item, int index, int count, IEqualityComparer<T> equalityComparer) =>
            _current.IndexOf(item, index, count, equalityComparer);

        public int LastIndexOf(T item, int startIndex, int count, IEqualityComparer<T> equalityComparer) =>
            _current.LastIndexOf(item, startIndex, count, equalityComparer);

        public bool Exists(Predicate<T> match) => _current.Exists(match);
        public bool TrueForAll(Predicate<T> match) => _current.TrueForAll(match);
        public T Find(Predicate<T> match) => _current.Find(match);
        public T FindLast(Predicate<T> match) => _current.FindLast(match);
        public ImmutableList<T> FindAll(Predicate<T> match) => _current.FindAll(match);
        public int FindIndex(Predicate<T> match) => _current.FindIndex(match);
        public int FindIndex(int startIndex, Predicate<T> match) => _current.FindIndex(startIndex, match);

        public int FindIndex(int startIndex, int count, Predicate<T> match) =>
            _current.FindIndex(startIndex, count, match);

        public int FindLastIndex(Predicate<T> match) => _current.FindLastIndex(match);
        public int FindLastIndex(int startIndex, Predicate<T> match) => _current.FindLastIndex(startIndex, match);

        public int FindLastIndex(int startIndex, int count, Predicate<T> match) =>
            _current.FindLastIndex(startIndex, count, match);

        public int BinarySearch(T item) => _current.BinarySearch(item);
        public int BinarySearch(T item, IComparer<T> comparer) => _current.BinarySearch(item, comparer);

        public int BinarySearch(int index, int count, T item, IComparer<T> comparer) =>
            _current.BinarySearch(index, count, item, comparer);

        public ImmutableList<T> GetRange(int index, int count) => _current.GetRange(index, count);
        public void CopyTo(T[] array) => _current.CopyTo(array);
        public void CopyTo(T[] array, int arrayIndex) => _current.CopyTo(array, arrayIndex);

        public void CopyTo(int index, T[] array, int arrayIndex, int count) =>
            _current.CopyTo(index, array, arrayIndex, count);

        public ImmutableList<TOutput> ConvertAll<TOutput>(Func<T, TOutput> converter) => _current.ConvertAll(converter);

        public void ForEach(Action<T> action)
        {
            ArgumentNullException.ThrowIfNull(action, nameof(action));
            foreach (T item in this)
                action(item);
        }

        public ImmutableList<T> ToImmutable() => _current;
        public Enumerator GetEnumerator() => new Enumerator(new TreeCursor<T>(_current._tree, _version));

        T IMutableList<T>.Element(object value) => (T)value;
        IEnumerator<T> IEnumerable<T>.GetEnumerator() => GetEnumerator();
        IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

        private void Become(ImmutableList<T> next)
        {
            _current = next;
            _version.Changes++;
        }
    }
}
