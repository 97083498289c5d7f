using System.Collections.Generic;
using System.Linq;
using System.Runtime.CompilerServices;
using Minics;

namespace System.Collections.Immutable;

[CollectionBuilder(typeof(ImmutableList), "Create")]
public sealed class ImmutableList<T> : IImmutableList<T>, IFixedList<T>
{
    public static readonly ImmutableList<T> Empty = new ImmutableList<T>(null);
    private readonly Tree<T> _tree;

    private ImmutableList(Tree<T> tree) => _tree = tree;

    public int Count => Tree<T>.Size(_tree);

    public bool IsEmpty => _tree == null;

    public T this[int index] => Tree<T>.At(_tree, index);

    public ImmutableList<T> Add(T value) => Insert(Count, value);

    public ImmutableList<T> Insert(int index, T item) => new ImmutableList<T>(Tree<T>.Insert(_tree, index, item));

    public ImmutableList<T> SetItem(int index, T value) => new ImmutableList<T>(Tree<T>.Replace(_tree, index, value));

    public ImmutableList<T> RemoveAt(int index) => new ImmutableList<T>(Tree<T>.Remove(_tree, index));

    public ImmutableList<T> AddRange(IEnumerable<T> items) =>
        IsEmpty ? new ImmutableList<T>(Tree<T>.Of(items.ToArray())) : InsertRange(Count, items);

    public ImmutableList<T> InsertRange(int index, IEnumerable<T> items) =>
        items.Aggregate(this, (list, item) => list.Insert(index++, item));

    public ImmutableList<T> Remove(T value)
    {
        int index = IndexOf(value);
        return index < 0 ? this : RemoveAt(index);
    }

    public ImmutableList<T> RemoveRange(int index, int count) => Edited(list => list.RemoveRange(index, count));

    public ImmutableList<T> RemoveRange(IEnumerable<T> items) => items.Aggregate(this, (list, item) => list.Remove(item));

    public ImmutableList<T> RemoveAll(Predicate<T> match) => FindAll(item => !match(item));

    public ImmutableList<T> Clear() => Empty;

    public ImmutableList<T> Replace(T oldValue, T newValue) =>
        Contains(oldValue)
            ? SetItem(IndexOf(oldValue), newValue)
            : throw new ArgumentException("Cannot find the old value", nameof(oldValue));

    public ImmutableList<T> Reverse() => Edited(list => list.Reverse());

    public ImmutableList<T> Sort() => Edited(list => list.Sort());

    public ImmutableList<T> Sort(Comparison<T> comparison) => Edited(list => list.Sort(comparison));

    public ImmutableList<T> Sort(IComparer<T> comparer) => Edited(list => list.Sort(comparer));

    public ImmutableList<T> GetRange(int index, int count) => Empty.AddRange(this.ToList().GetRange(index, count));

    public ImmutableList<T> FindAll(Predicate<T> match) => Empty.AddRange(this.Where(item => match(item)));

    public ImmutableList<TOutput> ConvertAll<TOutput>(Func<T, TOutput> converter) => this.Select(converter).ToImmutableList();

    public bool Contains(T value) => IndexOf(value) >= 0;

    public int IndexOf(T value) => FindIndex(item => Equality.Same(item, value));

    public bool Exists(Predicate<T> match) => FindIndex(match) >= 0;

    public bool TrueForAll(Predicate<T> match) => this.All(item => match(item));

    public T Find(Predicate<T> match) => this.FirstOrDefault(item => match(item));

    public T FindLast(Predicate<T> match) => this.LastOrDefault(item => match(item));

    public int FindLastIndex(Predicate<T> match) => this.ToList().FindLastIndex(match);

    public int BinarySearch(T item) => Tree<T>.Search(_tree, other => Order.Compare(item, other));

    public void CopyTo(T[] array) => Untyped.CopyTo<T>(this, array, 0);

    public int FindIndex(Predicate<T> match)
    {
        for (int i = 0; i < Count; i++)
        {
            if (match(this[i]))
                return i;
        }
        return -1;
    }

    public void ForEach(Action<T> action)
    {
        foreach (T item in this)
            action(item);
    }

    public Builder ToBuilder() => new Builder(this);

    public Enumerator GetEnumerator() => new Enumerator(this);

    IEnumerator<T> IEnumerable<T>.GetEnumerator() => GetEnumerator();

    IImmutableList<T> IImmutableList<T>.Add(T value) => Add(value);

    IImmutableList<T> IImmutableList<T>.AddRange(IEnumerable<T> items) => AddRange(items);

    IImmutableList<T> IImmutableList<T>.Insert(int index, T element) => Insert(index, element);

    IImmutableList<T> IImmutableList<T>.SetItem(int index, T value) => SetItem(index, value);

    IImmutableList<T> IImmutableList<T>.RemoveAt(int index) => RemoveAt(index);

    IImmutableList<T> IImmutableList<T>.Clear() => Clear();

    private ImmutableList<T> Edited(Action<List<T>> edit)
    {
        List<T> list = this.ToList();
        edit(list);
        return Empty.AddRange(list);
    }

    public sealed class Builder : IReadOnlyList<T>
    {
        private ImmutableList<T> _current;

        internal Builder(ImmutableList<T> start) => _current = start;

        public int Count => _current.Count;

        public T this[int index]
        {
            get => _current[index];
            set => _current = _current.SetItem(index, value);
        }

        public void Add(T item) => _current = _current.Add(item);

        public void AddRange(IEnumerable<T> items) => _current = _current.AddRange(items);

        public void Insert(int index, T item) => _current = _current.Insert(index, item);

        public bool Remove(T item) => _current != (_current = _current.Remove(item));

        public void RemoveAt(int index) => _current = _current.RemoveAt(index);

        public int RemoveAll(Predicate<T> match) => Count - (_current = _current.RemoveAll(match)).Count;

        public void Clear() => _current = Empty;

        public void Reverse() => _current = _current.Reverse();

        public void Sort() => _current = _current.Sort();

        public bool Contains(T item) => _current.Contains(item);

        public int IndexOf(T item) => _current.IndexOf(item);

        public ImmutableList<T> ToImmutable() => _current;

        public Enumerator GetEnumerator() => _current.GetEnumerator();

        IEnumerator<T> IEnumerable<T>.GetEnumerator() => GetEnumerator();

        IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
    }

    public struct Enumerator : IEnumerator<T>
    {
        private readonly ImmutableList<T> _list;
        private int _index;

        internal Enumerator(ImmutableList<T> list)
        {
            _list = list;
            _index = -1;
        }

        public T Current => _list[_index];

        object IEnumerator.Current => Current;

        public bool MoveNext() => ++_index < _list.Count;

        public void Reset() => _index = -1;

        public void Dispose() { }
    }
}
