using System.Collections.Generic;
using System.Collections.Immutable;
using System.Linq;
using System.Runtime.CompilerServices;
using Minics;

namespace System.Collections.Frozen;

[CollectionBuilder(typeof(FrozenSet), "Create")]
public abstract class FrozenSet<T> : IFixedSet<T>
{
    private readonly HashSet<T> _items;
    private readonly FrozenStrings _strings;

    private FrozenSet(HashSet<T> items)
    {
        _items = FrozenItems.AreSorted(items.Count, items.Comparer) ? items.Order().ToHashSet() : items;
        Items = _items.ToImmutableArray();
        _strings = FrozenStrings.Of(Items.AsSpan(), items.Comparer);
    }

    public static FrozenSet<T> Empty { get; } = new Instance(new HashSet<T>());

    public int Count => _items.Count;

    public IEqualityComparer<T> Comparer => _items.Comparer;
    public ImmutableArray<T> Items { get; }

    public void CopyTo(Span<T> destination) => Items.AsSpan().CopyTo(destination);

    public void CopyTo(T[] destination, int destinationIndex) =>
        FrozenItems.CopyTo(Items.AsSpan(), destination, destinationIndex);

    void ICollection.CopyTo(Array array, int index)
    {
        if (array != null && array.Rank != 1)
            throw Errors.NotVector(nameof(array));
        ((ICollection)Items).CopyTo(array, index);
    }

    public bool Contains(T item) =>
        Intrinsics.Same<T, string>() && _strings != null && (object)item is string text
            ? _strings.Find(text) >= 0
            : _items.Contains(item);

    public bool TryGetValue(T equalValue, out T actualValue) => _items.TryGetValue(equalValue, out actualValue);

    public bool IsSubsetOf(IEnumerable<T> other) => _items.IsSubsetOf(other);

    public bool IsProperSubsetOf(IEnumerable<T> other) => _items.IsProperSubsetOf(other);

    public bool IsSupersetOf(IEnumerable<T> other) => _items.IsSupersetOf(other);

    public bool IsProperSupersetOf(IEnumerable<T> other) => _items.IsProperSupersetOf(other);

    public bool Overlaps(IEnumerable<T> other) => _items.Overlaps(other);

    public bool SetEquals(IEnumerable<T> other) => _items.SetEquals(other);

    public Enumerator GetEnumerator() => new Enumerator(Items);

    IEnumerator<T> IEnumerable<T>.GetEnumerator() => GetEnumerator();

    internal static FrozenSet<T> Of(HashSet<T> items) =>
        items.Count == 0 && items.Comparer == Empty.Comparer ? Empty : new Instance(items);

    public struct Enumerator : IEnumerator<T>
    {
        private readonly ImmutableArray<T> _items;
        private int _index;

        internal Enumerator(ImmutableArray<T> items)
        {
            _items = items;
            _index = -1;
        }

        public readonly T Current =>
            (uint)_index < (uint)_items.Length ? _items[_index] : throw new InvalidOperationException();

        object IEnumerator.Current => Current;

        public bool MoveNext() => _index < _items.Length && ++_index < _items.Length;

        void IEnumerator.Reset() => _index = -1;

        void IDisposable.Dispose() { }
    }

    private sealed class Instance : FrozenSet<T>
    {
        public Instance(HashSet<T> items) : base(items) { }
    }
}
