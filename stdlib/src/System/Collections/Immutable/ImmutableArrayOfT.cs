using System.Collections.Generic;
using System.Linq;
using System.Runtime.CompilerServices;
using Minics;

namespace System.Collections.Immutable;

[CollectionBuilder(typeof(ImmutableArray), "Create")]
public readonly struct ImmutableArray<T> : IImmutableList<T>, IFixedList<T>, IEquatable<ImmutableArray<T>>
{
    public static readonly ImmutableArray<T> Empty = new ImmutableArray<T>(Array.Empty<T>());
    internal readonly T[] _items;

    internal ImmutableArray(T[] items) => _items = items;

    public int Length => _items.Length;

    public bool IsEmpty => _items.Length == 0;

    public bool IsDefault => _items == null;

    public bool IsDefaultOrEmpty => _items == null || _items.Length == 0;

    public T this[int index] => _items[index];

    int ICollection<T>.Count => Length;

    int IReadOnlyCollection<T>.Count => Length;

    int ICollection.Count => Length;

    public static bool operator ==(ImmutableArray<T> left, ImmutableArray<T> right) => left.Equals(right);
    public static bool operator !=(ImmutableArray<T> left, ImmutableArray<T> right) => !left.Equals(right);

    public ReadOnlySpan<T> AsSpan() => new ReadOnlySpan<T>(_items);

    public ImmutableArray<T> Slice(int start, int length) => new ImmutableArray<T>(AsSpan().Slice(start, length).ToArray());

    public ImmutableArray<T> Add(T item) => Insert(Length, item);

    public ImmutableArray<T> Insert(int index, T item) => Edited(list => list.Insert(index, item));

    public ImmutableArray<T> AddRange(IEnumerable<T> items) => Edited(list => list.AddRange(items));

    public ImmutableArray<T> AddRange(params T[] items) => AddRange((IEnumerable<T>)items);

    public ImmutableArray<T> SetItem(int index, T item) => Edited(list => list[index] = item);

    public ImmutableArray<T> Remove(T item) => Contains(item) ? RemoveAt(IndexOf(item)) : this;

    public ImmutableArray<T> RemoveAt(int index) => Edited(list => list.RemoveAt(index));

    public ImmutableArray<T> RemoveRange(int index, int length) => Edited(list => list.RemoveRange(index, length));

    public ImmutableArray<T> RemoveAll(Predicate<T> match) => Edited(list => list.RemoveAll(match));

    public ImmutableArray<T> Clear() => Empty;

    public ImmutableArray<T> Sort() => Edited(list => list.Sort());

    public ImmutableArray<T> Sort(Comparison<T> comparison) => Edited(list => list.Sort(comparison));

    public ImmutableArray<T> Sort(IComparer<T> comparer) => Edited(list => list.Sort(comparer));

    public bool Contains(T item) => IndexOf(item) >= 0;

    public int IndexOf(T item) => Array.IndexOf(_items, item);

    public int IndexOf(T item, int startIndex) => Array.IndexOf(_items, item, startIndex);

    public int LastIndexOf(T item) => Array.LastIndexOf(_items, item);

    public ImmutableArray<T> AddRange(ImmutableArray<T> items) => AddRange(items._items);

    public ImmutableArray<T> InsertRange(int index, IEnumerable<T> items) => Edited(list => list.InsertRange(index, items));

    public ImmutableArray<T> RemoveRange(IEnumerable<T> items) => items.Aggregate(this, (array, item) => array.Remove(item));

    public ImmutableArray<T> Replace(T oldValue, T newValue) =>
        Contains(oldValue)
            ? SetItem(IndexOf(oldValue), newValue)
            : throw new ArgumentException("Cannot find the old value", nameof(oldValue));

    public ReadOnlySpan<T> AsSpan(int start, int length) => AsSpan().Slice(start, length);

    public ReadOnlyMemory<T> AsMemory() => _items;

    public void CopyTo(T[] destination) => _items.CopyTo(destination, 0);

    public bool Equals(ImmutableArray<T> other) => _items == other._items;

    public override bool Equals(object obj) => obj is ImmutableArray<T> other && Equals(other);

    public override int GetHashCode() => _items == null ? 0 : _items.GetHashCode();

    public Builder ToBuilder() => new Builder(new List<T>(_items));

    public Enumerator GetEnumerator() => new Enumerator(_items);

    IEnumerator<T> IEnumerable<T>.GetEnumerator() => ((IEnumerable<T>)_items).GetEnumerator();

    IImmutableList<T> IImmutableList<T>.Add(T value) => Add(value);

    IImmutableList<T> IImmutableList<T>.AddRange(IEnumerable<T> items) => AddRange(items);

    IImmutableList<T> IImmutableList<T>.Insert(int index, T element) => Insert(index, element);

    IImmutableList<T> IImmutableList<T>.SetItem(int index, T value) => SetItem(index, value);

    IImmutableList<T> IImmutableList<T>.RemoveAt(int index) => RemoveAt(index);

    IImmutableList<T> IImmutableList<T>.Clear() => Clear();

    private ImmutableArray<T> Edited(Action<List<T>> edit)
    {
        var list = new List<T>(_items);
        edit(list);
        return new ImmutableArray<T>(list.ToArray());
    }

    public sealed class Builder : IReadOnlyList<T>
    {
        private readonly List<T> _items;

        internal Builder(List<T> items) => _items = items;

        public int Count => _items.Count;

        public T this[int index]
        {
            get => _items[index];
            set => _items[index] = value;
        }

        public void Add(T item) => _items.Add(item);

        public void AddRange(IEnumerable<T> items) => _items.AddRange(items);

        public void Insert(int index, T item) => _items.Insert(index, item);

        public void RemoveAt(int index) => _items.RemoveAt(index);

        public void Clear() => _items.Clear();

        public bool Remove(T element) => _items.Remove(element);

        public bool Contains(T item) => _items.Contains(item);

        public int IndexOf(T item) => _items.IndexOf(item);

        public void AddRange(params T[] items) => _items.AddRange((IEnumerable<T>)items);

        public void Reverse() => _items.Reverse();

        public void Sort() => _items.Sort();

        public void Sort(Comparison<T> comparison) => _items.Sort(comparison);

        public void Sort(IComparer<T> comparer) => _items.Sort(comparer);

        public T[] ToArray() => _items.ToArray();

        public ImmutableArray<T> MoveToImmutable() =>
            Count == _items.Capacity
                ? DrainToImmutable()
                : throw new InvalidOperationException("MoveToImmutable can only be performed when Count equals Capacity.");

        public ImmutableArray<T> DrainToImmutable()
        {
            ImmutableArray<T> all = ToImmutable();
            _items.Clear();
            _items.Capacity = 0;
            return all;
        }

        public ImmutableArray<T> ToImmutable() => new ImmutableArray<T>(_items.ToArray());

        public IEnumerator<T> GetEnumerator() => _items.GetEnumerator();

        IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
    }

    public struct Enumerator
    {
        private readonly T[] _items;
        private int _index;

        internal Enumerator(T[] items)
        {
            _items = items;
            _index = -1;
        }

        public T Current => _items[_index];

        public bool MoveNext() => ++_index < _items.Length;
    }
}
