using System.Collections.Generic;
using System.Linq;
using System.Runtime.InteropServices;
using Minics;

namespace System.Collections.Immutable;

public readonly partial struct ImmutableArray<T>
{
    public sealed class Builder : IList<T>, IReadOnlyList<T>
    {
        private readonly List<T> _list;

        internal Builder(List<T> list) => _list = list;

        public int Count
        {
            get => _list.Count;
            set
            {
                ListSearch.CheckRange(0, value, int.MaxValue, countName: nameof(value));
                int before = Count;
                Reserve(value);
                CollectionsMarshal.SetCount(_list, value);
                _list.Items.Slice(Math.Min(before, value)).Clear();
            }
        }

        public int Capacity
        {
            get => _list.Capacity;
            set => _list.Capacity = value >= Count
                ? value
                : throw new ArgumentException("Capacity was less than the current Count of elements.", nameof(value));
        }

        bool ICollection<T>.IsReadOnly => false;

        private ReadOnlySpan<T> Items => _list.Items;

        public T this[int index]
        {
            get => _list.Items[index];
            set => _list.Items[index] = value;
        }

        public ref readonly T ItemRef(int index) => ref _list.Items[index];

        public void Add(T item)
        {
            Reserve(Count + 1);
            _list.Add(item);
        }

        public void AddRange(IEnumerable<T> items) => InsertRange(Count, items);
        public void AddRange(params T[] items) => InsertRange(Count, items);
        public void AddRange(Builder items) => InsertRange(Count, items);
        public void AddRange(ImmutableArray<T> items) => AddRange(items.Items);
        public void AddRange(ImmutableArray<T> items, int length) => AddRange(Empty.AddRange(items, length));
        public void AddRange(T[] items, int length) => AddRange(Empty.AddRange(items, length));
        public void AddRange(params ReadOnlySpan<T> items) => Insert(Count, items);
        public void AddRange<TDerived>(TDerived[] items) where TDerived : T => AddRange(Empty.AddRange(items));

        public void AddRange<TDerived>(ImmutableArray<TDerived> items) where TDerived : T =>
            AddRange(Empty.AddRange(items));

        public void AddRange<TDerived>(params ReadOnlySpan<TDerived> items) where TDerived : T =>
            AddRange(items.ToArray());

        public void AddRange<TDerived>(ImmutableArray<TDerived>.Builder items) where TDerived : T =>
            AddRange(items?.ToArray());

        public void Insert(int index, T item) => Insert(index, new ReadOnlySpan<T>(in item));
        public void InsertRange(int index, ImmutableArray<T> items) => Insert(index, items.Items);

        public void InsertRange(int index, IEnumerable<T> items)
        {
            ListSearch.CheckRange(index, 0, Count);
            Insert(index, ImmutableArray.CreateRange(items).Items);
        }

        public void Clear() => _list.Clear();
        public void RemoveAll(Predicate<T> match) => _list.RemoveAll(item => match(item));
        public bool Remove(T element) => Remove(element, null);

        public bool Remove(T element, IEqualityComparer<T> equalityComparer)
        {
            int index = IndexOf(element, 0, equalityComparer);
            if (index >= 0)
                RemoveAt(index);
            return index >= 0;
        }

        public void RemoveAt(int index) => _list.RemoveAt(index);

        public void RemoveRange(int index, int length)
        {
            ListSearch.CheckRange(index, length, Count, countName: nameof(length));
            _list.RemoveRange(index, length);
        }

        public void RemoveRange(IEnumerable<T> items) => RemoveRange(items, null);

        public void RemoveRange(IEnumerable<T> items, IEqualityComparer<T> equalityComparer)
        {
            ArgumentNullException.ThrowIfNull(items, nameof(items));
            foreach (T item in items.ToArray())
                Remove(item, equalityComparer);
        }

        public void Replace(T oldValue, T newValue) => Replace(oldValue, newValue, null);

        public void Replace(T oldValue, T newValue, IEqualityComparer<T> equalityComparer)
        {
            if (IndexOf(oldValue, 0, equalityComparer) is >= 0 and var index)
                this[index] = newValue;
        }

        public void Reverse() => _list.Reverse();
        public void Sort() => _list.Sort();
        public void Sort(Comparison<T> comparison) => _list.Sort(comparison);
        public void Sort(IComparer<T> comparer) => _list.Sort(comparer);

        public void Sort(int index, int count, IComparer<T> comparer)
        {
            ListSearch.CheckPart(index, count, Count);
            _list.Sort(index, count, comparer);
        }

        public bool Contains(T item) => IndexOf(item) >= 0;
        public int IndexOf(T item) => IndexOf(item, 0, Count, null);
        public int IndexOf(T item, int startIndex) => IndexOf(item, startIndex, Count - startIndex, null);
        public int IndexOf(T item, int startIndex, int count) => IndexOf(item, startIndex, count, null);

        public int IndexOf(T item, int startIndex, IEqualityComparer<T> equalityComparer) =>
            IndexOf(item, startIndex, Count - startIndex, equalityComparer);

        public int IndexOf(T item, int startIndex, int count, IEqualityComparer<T> equalityComparer) =>
            ListSearch.IndexOf(Items, item, startIndex, count, equalityComparer);

        public int LastIndexOf(T item) => Count == 0 ? -1 : LastIndexOf(item, Count - 1, Count, null);

        public int LastIndexOf(T item, int startIndex) =>
            Count == 0 && startIndex == 0 ? -1 : LastIndexOf(item, startIndex, startIndex + 1, null);

        public int LastIndexOf(T item, int startIndex, int count) => LastIndexOf(item, startIndex, count, null);

        public int LastIndexOf(T item, int startIndex, int count, IEqualityComparer<T> equalityComparer) =>
            ListSearch.LastIndexOf(Items, item, startIndex, count, equalityComparer);

        public void CopyTo(T[] array, int index) => Copying.ToArray(_list, Count, array, index, CopyChecks.RoomIsRange);

        public void CopyTo(T[] destination) =>
            _list.CopyTo(destination ?? throw new ArgumentNullException(nameof(destination)));

        public void CopyTo(Span<T> destination) => ToImmutable().CopyTo(destination);

        public void CopyTo(int sourceIndex, T[] destination, int destinationIndex, int length)
        {
            ArgumentNullException.ThrowIfNull(destination, nameof(destination));
            ArgumentOutOfRangeException.ThrowIfNegative(length, nameof(length));
            ListSearch.CheckRange(sourceIndex, length, Count, nameof(sourceIndex), nameof(sourceIndex));
            const string Name = nameof(destinationIndex);
            ListSearch.CheckRange(destinationIndex, length, destination.Length, Name, Name);
            Array.Copy(_list._items, sourceIndex, destination, destinationIndex, length);
        }

        public T[] ToArray() => _list.ToArray();
        public ImmutableArray<T> ToImmutable() => ImmutableArray.Owning(ToArray());

        public ImmutableArray<T> MoveToImmutable() =>
            Count == Capacity
                ? DrainToImmutable()

                : throw new InvalidOperationException(
                    "MoveToImmutable can only be performed when Count equals Capacity.");

        public ImmutableArray<T> DrainToImmutable()
        {
            ImmutableArray<T> all = ToImmutable();
            Clear();
            Capacity = 0;
            return all;
        }

        public IEnumerator<T> GetEnumerator()
        {
            for (int i = 0; i < Count; i++)
                yield return this[i];
        }

        IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

        /// <summary>Unlike ToArray, this never gives the shared empty array.</summary>
        internal T[] ToNewArray() => Blocks.Resized(_list._items, Count, Count);

        private void Insert(int index, ReadOnlySpan<T> items)
        {
            ListSearch.CheckRange(index, 0, Count);
            Reserve(Count + items.Length);
            _list.InsertRange(index, items);
        }

        /// <summary>Doubles even from a capacity of one, which decides when MoveToImmutable works.</summary>
        private void Reserve(int capacity)
        {
            if (capacity > Capacity)
                Capacity = Math.Max(capacity, 2 * Capacity);
        }
    }
}
