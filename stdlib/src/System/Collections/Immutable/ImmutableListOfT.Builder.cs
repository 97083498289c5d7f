using System.Collections.Generic;
using Minics;

namespace System.Collections.Immutable;

public sealed partial class ImmutableList<T>
{
    public sealed class Builder : IMutableList<T>
    {
        private readonly BuilderVersion _version = new BuilderVersion();
        private Tree<T> _draft;
        private ImmutableList<T> _frozen;

        internal Builder(ImmutableList<T> start) => Current = start;

        public int Count => Tree<T>.Size(_draft);

        bool ICollection<T>.IsReadOnly => false;
        object ICollection.SyncRoot => _version;
        CopyChecks ICopyable<T>.Checks => CopyChecks.Immutable;

        /// <summary>The common edits work on the draft. The rest go through this.</summary>
        private ImmutableList<T> Current
        {
            get => _frozen = _frozen.With(Tree<T>.Freeze(_draft));
            set => (_frozen, _draft) = (value, value._tree);
        }

        public T this[int index]
        {
            get => Tree<T>.At(_draft, index);
            set => Keep(Tree<T>.Replace(_draft, index, value, drafts: true));
        }

        public ref readonly T ItemRef(int index) => ref Current.ItemRef(index);

        public void Add(T item) => Insert(Count, item);
        public void AddRange(IEnumerable<T> items) => Become(Current.AddRange(items));
        public void Insert(int index, T item) => Keep(Tree<T>.Insert(_draft, index, item, drafts: true));
        public void InsertRange(int index, IEnumerable<T> items) => Become(Current.InsertRange(index, items));
        public void RemoveAt(int index) => Keep(Tree<T>.Remove(_draft, index, drafts: true));
        public void RemoveRange(int index, int count) => Become(Current.RemoveRange(index, count));
        public void RemoveRange(IEnumerable<T> items) => Become(Current.RemoveRange(items));

        public void RemoveRange(IEnumerable<T> items, IEqualityComparer<T> equalityComparer) =>
            Become(Current.RemoveRange(items, equalityComparer));

        public void Replace(T oldValue, T newValue) => Become(Current.Replace(oldValue, newValue));

        public void Replace(T oldValue, T newValue, IEqualityComparer<T> equalityComparer) =>
            Become(Current.Replace(oldValue, newValue, equalityComparer));

        public void Clear() => Become(Current.Clear());
        public void Reverse() => Become(Current.Reverse());
        public void Sort() => Become(Current.Sort());
        public void Sort(IComparer<T> comparer) => Become(Current.Sort(comparer));
        public void Sort(Comparison<T> comparison) => Become(Current.Sort(comparison));
        public void Sort(int index, int count, IComparer<T> comparer) => Become(Current.Sort(index, count, comparer));

        public void Reverse(int index, int count)
        {
            ListSearch.CheckPart(index, count, Count);
            Become(Current.Reverse(index, count));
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
            Become(Current.RemoveAll(match));
            return before - Count;
        }

        public int IndexOf(T item, int index) => IndexOf(item, index, Count - index, null);
        public int IndexOf(T item, int index, int count) => IndexOf(item, index, count, null);
        public int LastIndexOf(T item) => Current.LastIndexOf(item);
        public int LastIndexOf(T item, int startIndex) => Current.LastIndexOf(item, startIndex);
        public int LastIndexOf(T item, int startIndex, int count) => LastIndexOf(item, startIndex, count, null);

        public bool Contains(T item) => Current.Contains(item);
        public int IndexOf(T item) => Current.IndexOf(item);

        public int IndexOf(T item, int index, int count, IEqualityComparer<T> equalityComparer) =>
            Current.IndexOf(item, index, count, equalityComparer);

        public int LastIndexOf(T item, int startIndex, int count, IEqualityComparer<T> equalityComparer) =>
            Current.LastIndexOf(item, startIndex, count, equalityComparer);

        public bool Exists(Predicate<T> match) => Current.Exists(match);
        public bool TrueForAll(Predicate<T> match) => Current.TrueForAll(match);
        public T Find(Predicate<T> match) => Current.Find(match);
        public T FindLast(Predicate<T> match) => Current.FindLast(match);
        public ImmutableList<T> FindAll(Predicate<T> match) => Current.FindAll(match);
        public int FindIndex(Predicate<T> match) => Current.FindIndex(match);
        public int FindIndex(int startIndex, Predicate<T> match) => Current.FindIndex(startIndex, match);

        public int FindIndex(int startIndex, int count, Predicate<T> match) =>
            Current.FindIndex(startIndex, count, match);

        public int FindLastIndex(Predicate<T> match) => Current.FindLastIndex(match);
        public int FindLastIndex(int startIndex, Predicate<T> match) => Current.FindLastIndex(startIndex, match);

        public int FindLastIndex(int startIndex, int count, Predicate<T> match) =>
            Current.FindLastIndex(startIndex, count, match);

        public int BinarySearch(T item) => Current.BinarySearch(item);
        public int BinarySearch(T item, IComparer<T> comparer) => Current.BinarySearch(item, comparer);

        public int BinarySearch(int index, int count, T item, IComparer<T> comparer) =>
            Current.BinarySearch(index, count, item, comparer);

        public ImmutableList<T> GetRange(int index, int count) => Current.GetRange(index, count);
        public void CopyTo(T[] array) => Current.CopyTo(array);
        public void CopyTo(T[] array, int arrayIndex) => Current.CopyTo(array, arrayIndex);

        public void CopyTo(int index, T[] array, int arrayIndex, int count) =>
            Current.CopyTo(index, array, arrayIndex, count);

        public ImmutableList<TOutput> ConvertAll<TOutput>(Func<T, TOutput> converter) => Current.ConvertAll(converter);

        public void ForEach(Action<T> action)
        {
            ArgumentNullException.ThrowIfNull(action, nameof(action));
            foreach (T item in this)
                action(item);
        }

        public ImmutableList<T> ToImmutable() => Current;
        public Enumerator GetEnumerator() => new Enumerator(new TreeCursor<T>(Current._tree, _version));

        T IMutableList<T>.Element(object value) => (T)value;
        IEnumerator<T> IEnumerable<T>.GetEnumerator() => GetEnumerator();
        IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

        private void Become(ImmutableList<T> next)
        {
            Current = next;
            _version.Changes++;
        }

        private void Keep(Tree<T> edited)
        {
            _draft = edited;
            _version.Changes++;
        }
    }
}
