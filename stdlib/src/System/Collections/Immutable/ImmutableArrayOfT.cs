using System.Collections.Generic;
using System.Linq;
using System.Runtime.CompilerServices;
using Minics;

namespace System.Collections.Immutable;

[CollectionBuilder(typeof(ImmutableArray), "Create")]
public readonly partial struct ImmutableArray<T>
    : IImmutableList<T>, IFixedList<T>, IEquatable<ImmutableArray<T>>, IArrayHolder, IStructuralEquatable,
    IStructuralComparable
{
    public static readonly ImmutableArray<T> Empty = new ImmutableArray<T>(Array.Empty<T>());

    internal readonly T[] _items;

    internal ImmutableArray(T[] items) => _items = items;

    public int Length => _items.Length;
    public bool IsEmpty => _items.Length == 0;
    public bool IsDefault => _items == null;
    public bool IsDefaultOrEmpty => _items == null || _items.Length == 0;

    int ICollection<T>.Count => Made.Length;
    int IReadOnlyCollection<T>.Count => Made.Length;
    int ICollection.Count => Made.Length;
    bool ICollection.IsSynchronized => true;
    object ICollection.SyncRoot => throw new NotSupportedException();
    Array IArrayHolder.Array => _items;

    bool IList.Contains(object value) => ((IList)this).IndexOf(value) >= 0;
    int IList.IndexOf(object value) => Untyped.Fits<T>(value) ? Made.IndexOf((T)value) : -1;

    /// <summary>The elements. Unlike AsSpan, this fails for an array that was never made.</summary>
    private ReadOnlySpan<T> Items => new ReadOnlySpan<T>(_items, 0, _items.Length);

    /// <summary>This array. Through an interface, one that was never made gives a clearer error.</summary>
    private ImmutableArray<T> Made => IsDefault
        ? throw new InvalidOperationException(
            "This operation cannot be performed on a default instance of ImmutableArray<T>.  Consider initializing "
            + "the array, or checking the ImmutableArray<T>.IsDefault property.")
        : this;

    public T this[int index] => _items[index];

    T IReadOnlyList<T>.this[int index] => Made[index];

    T IList<T>.this[int index]
    {
        get => Made[index];
        set => throw new NotSupportedException();
    }

    public static bool operator ==(ImmutableArray<T> left, ImmutableArray<T> right) => left.Equals(right);
    public static bool operator !=(ImmutableArray<T> left, ImmutableArray<T> right) => !left.Equals(right);
    public static bool operator ==(ImmutableArray<T>? left, ImmutableArray<T>? right) => left?._items == right?._items;
    public static bool operator !=(ImmutableArray<T>? left, ImmutableArray<T>? right) => left?._items != right?._items;

    public static ImmutableArray<T> CastUp<TDerived>(ImmutableArray<TDerived> items) where TDerived : class, T =>
        new ImmutableArray<T>((T[])(object)items._items);

    public ImmutableArray<TOther> As<TOther>() where TOther : class => new(_items as TOther[]);
    public ImmutableArray<TOther> CastArray<TOther>() where TOther : class => new((TOther[])(object)_items);
    public IEnumerable<TResult> OfType<TResult>() => IsDefaultOrEmpty ? [] : _items.OfType<TResult>();

    public ref readonly T ItemRef(int index) => ref Items[index];
    public ReadOnlySpan<T> AsSpan() => new ReadOnlySpan<T>(_items);
    public ReadOnlySpan<T> AsSpan(int start, int length) => AsSpan().Slice(start, length);
    public ReadOnlyMemory<T> AsMemory() => _items;
    public ImmutableArray<T> Slice(int start, int length) => ImmutableArray.Create(this, start, length);

    public ReadOnlySpan<T> AsSpan(Range range)
    {
        (int start, int length) = range.GetOffsetAndLength(Length);
        return AsSpan(start, length);
    }

    public bool Contains(T item, IEqualityComparer<T> equalityComparer) =>
        Made.IndexOf(item, 0, equalityComparer) >= 0;

    public bool Contains(T item) => IndexOf(item) >= 0;
    public int IndexOf(T item) => IndexOf(item, 0, Length, null);
    public int IndexOf(T item, int startIndex) => IndexOf(item, startIndex, Length - startIndex, null);
    public int IndexOf(T item, int startIndex, int count) => IndexOf(item, startIndex, count, null);

    public int IndexOf(T item, int startIndex, IEqualityComparer<T> equalityComparer) =>
        IndexOf(item, startIndex, Length - startIndex, equalityComparer);

    public int IndexOf(T item, int startIndex, int count, IEqualityComparer<T> equalityComparer) =>
        ListSearch.IndexOf(Items, item, startIndex, count, equalityComparer);

    public int LastIndexOf(T item) => Length == 0 ? -1 : LastIndexOf(item, Length - 1, Length, null);

    public int LastIndexOf(T item, int startIndex) =>
        Length == 0 && startIndex == 0 ? -1 : LastIndexOf(item, startIndex, startIndex + 1, null);

    public int LastIndexOf(T item, int startIndex, int count) => LastIndexOf(item, startIndex, count, null);

    public int LastIndexOf(T item, int startIndex, int count, IEqualityComparer<T> equalityComparer) =>
        ListSearch.LastIndexOf(Items, item, startIndex, count, equalityComparer);

    public void CopyTo(T[] destination) => CopyTo(destination, 0);
    public void CopyTo(T[] destination, int destinationIndex) => CopyTo(0, destination, destinationIndex, Length);

    public void CopyTo(int sourceIndex, T[] destination, int destinationIndex, int length) =>
        Array.Copy(_items ?? throw new NullReferenceException(), sourceIndex, destination, destinationIndex, length);

    public void CopyTo(Span<T> destination)
    {
        ListSearch.CheckRange(0, Length, destination.Length, countName: nameof(destination));
        Items.CopyTo(destination);
    }

    public bool Equals(ImmutableArray<T> other) => _items == other._items;
    public override bool Equals(object obj) => obj is IArrayHolder other && other.Array == _items;
    public override int GetHashCode() => _items == null ? 0 : _items.GetHashCode();

    public Builder ToBuilder() => IsEmpty ? new Builder(new List<T>(8)) : new Builder(new List<T>(_items));
    public Enumerator GetEnumerator() => new Enumerator(_items ?? throw new NullReferenceException());

    IEnumerator<T> IEnumerable<T>.GetEnumerator() => ((IEnumerable<T>)Made._items).GetEnumerator();
    void ICollection.CopyTo(Array array, int index) => Array.Copy(Made._items, 0, array, index, Length);

    bool IStructuralEquatable.Equals(object other, IEqualityComparer comparer)
    {
        Array others = other as Array ?? (other as IArrayHolder)?.Array;
        if (_items == null && other is IArrayHolder)
            return others == null;
        return ((IStructuralEquatable)_items).Equals(others, comparer);
    }

    int IStructuralEquatable.GetHashCode(IEqualityComparer comparer) =>
        ((IStructuralEquatable)_items)?.GetHashCode(comparer) ?? 0;

    int IStructuralComparable.CompareTo(object other, IComparer comparer)
    {
        Array others = other as Array ?? (other as IArrayHolder)?.Array;
        if (other is IArrayHolder && _items == null && others == null)
            return 0;
        return _items != null && others != null
            ? ((IStructuralComparable)_items).CompareTo(others, comparer)
            : throw new ArgumentException(
                "Object is not an array with the same number of elements as the array to compare it to.",
                nameof(other));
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
