using System.Collections.Generic;
using System.Runtime.CompilerServices;
using Minics;

namespace System.Collections.Immutable;

[CollectionBuilder(typeof(ImmutableSortedSet), "Create")]
public sealed partial class ImmutableSortedSet<T> : IImmutableSet<T>, IFixedSet<T>, IFixedList<T>
{
    public static readonly ImmutableSortedSet<T> Empty = new(new((IComparer<T>)null, null));

    private readonly PersistentMap<T, bool> _map;

    private ImmutableSortedSet(PersistentMap<T, bool> map) => _map = map;

    public int Count => _map.Count;
    public bool IsEmpty => Count == 0;
    public IComparer<T> KeyComparer => _map.Order;
    public T Min => IsEmpty ? default : this[0];
    public T Max => IsEmpty ? default : this[Count - 1];

    CopyChecks ICopyable<T>.Checks => CopyChecks.Immutable;
    bool ICollection.IsSynchronized => true;

    public T this[int index] => ItemRef(index);

    public ref readonly T ItemRef(int index) => ref _map.At(index).Key;
    public int IndexOf(T item) => _map.Find(item);

    public IEnumerable<T> Reverse()
    {
        for (int i = Count - 1; i >= 0; i--)
            yield return this[i];
    }

    public bool Contains(T value) => _map.Has(value);

    public bool TryGetValue(T equalValue, out T actualValue) =>
        _map.TryGetKey(_map.Find(equalValue), equalValue, out actualValue);

    public ImmutableSortedSet<T> Add(T value) => With(_map.With(value));
    public ImmutableSortedSet<T> Remove(T value) => With(_map.Without(value));
    public ImmutableSortedSet<T> Clear() => With(_map.Cleared());
    public ImmutableSortedSet<T> Except(IEnumerable<T> other) => With(_map.Except(other));
    public ImmutableSortedSet<T> Intersect(IEnumerable<T> other) => With(_map.Intersect(other));
    public ImmutableSortedSet<T> SymmetricExcept(IEnumerable<T> other) => With(_map.SymmetricExcept(other));

    public ImmutableSortedSet<T> Union(IEnumerable<T> other) =>
        IsEmpty && other is ImmutableSortedSet<T> set ? set.WithComparer(KeyComparer) : With(_map.Union(other));

    public ImmutableSortedSet<T> WithComparer(IComparer<T> comparer) =>
        With(_map.MovedTo(new PersistentMap<T, bool>(comparer, null)));

    public bool IsSubsetOf(IEnumerable<T> other) => Sets.Includes(Alike(other), this);
    public bool IsProperSubsetOf(IEnumerable<T> other) => Sets.IncludesWithMore(Alike(other), this);
    public bool IsSupersetOf(IEnumerable<T> other) => Sets.Includes(this, other);
    public bool IsProperSupersetOf(IEnumerable<T> other) => Sets.IncludesWithMore(this, Alike(other));
    public bool Overlaps(IEnumerable<T> other) => Sets.Overlap(this, other);
    public bool SetEquals(IEnumerable<T> other) => Sets.AreEqual(this, Alike(other));

    public Builder ToBuilder() => new Builder(this);
    public Enumerator GetEnumerator() => new Enumerator(_map.Cursor(null));

    IEnumerator<T> IEnumerable<T>.GetEnumerator() => GetEnumerator();
    IImmutableSet<T> IImmutableSet<T>.Add(T value) => Add(value);
    IImmutableSet<T> IImmutableSet<T>.Remove(T value) => Remove(value);
    IImmutableSet<T> IImmutableSet<T>.Clear() => Clear();
    IImmutableSet<T> IImmutableSet<T>.Union(IEnumerable<T> other) => Union(other);
    IImmutableSet<T> IImmutableSet<T>.Intersect(IEnumerable<T> other) => Intersect(other);
    IImmutableSet<T> IImmutableSet<T>.Except(IEnumerable<T> other) => Except(other);
    IImmutableSet<T> IImmutableSet<T>.SymmetricExcept(IEnumerable<T> other) => SymmetricExcept(other);

    private ImmutableSortedSet<T> Alike(IEnumerable<T> other) => Clear().Union(other);

    private ImmutableSortedSet<T> With(PersistentMap<T, bool> map) =>
        map.IsSame(_map) ? this : map.IsSame(Empty._map) ? Empty : new(map);

    public struct Enumerator : IEnumerator<T>
    {
        private TreeCursor<PersistentMap<T, bool>.Entry> _cursor;

        internal Enumerator(TreeCursor<PersistentMap<T, bool>.Entry> cursor) => _cursor = cursor;

        public T Current => _cursor.Current.Key;

        object IEnumerator.Current => Current;

        public bool MoveNext() => _cursor.MoveNext();
        public void Reset() => _cursor.Reset();
        public void Dispose() => _cursor.Dispose();
    }
}
