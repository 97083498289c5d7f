using System.Collections.Generic;
using System.Runtime.CompilerServices;
using Minics;

namespace System.Collections.Immutable;

[CollectionBuilder(typeof(ImmutableHashSet), "Create")]
public sealed partial class ImmutableHashSet<T> : IImmutableSet<T>, IFixedSet<T>
{
    public static readonly ImmutableHashSet<T> Empty = new(new((IEqualityComparer<T>)null, null));

    private readonly PersistentMap<T, bool> _map;

    private ImmutableHashSet(PersistentMap<T, bool> map) => _map = map;

    public int Count => _map.Count;
    public bool IsEmpty => Count == 0;
    public IEqualityComparer<T> KeyComparer => _map.Equality;

    CopyChecks ICopyable<T>.Checks => CopyChecks.Immutable;
    bool ICollection.IsSynchronized => true;

    public bool Contains(T item) => _map.Has(item);

    public bool TryGetValue(T equalValue, out T actualValue) =>
        _map.TryGetKey(_map.Find(equalValue), equalValue, out actualValue);

    public ImmutableHashSet<T> Add(T item) => With(_map.With(item));
    public ImmutableHashSet<T> Remove(T item) => With(_map.Without(item));
    public ImmutableHashSet<T> Clear() => IsEmpty ? this : Empty.WithComparer(KeyComparer);
    public ImmutableHashSet<T> Except(IEnumerable<T> other) => With(_map.Except(other));
    public ImmutableHashSet<T> Intersect(IEnumerable<T> other) => With(_map.Intersect(other));
    public ImmutableHashSet<T> SymmetricExcept(IEnumerable<T> other) => With(_map.SymmetricExcept(other));

    public ImmutableHashSet<T> Union(IEnumerable<T> other) =>
        IsEmpty && other is ImmutableHashSet<T> set ? set.WithComparer(KeyComparer) : With(_map.Union(other));

    public ImmutableHashSet<T> WithComparer(IEqualityComparer<T> equalityComparer) =>
        With(_map.MovedTo(new PersistentMap<T, bool>(equalityComparer, null)));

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

    private ImmutableHashSet<T> Alike(IEnumerable<T> other) => Clear().Union(other);

    private ImmutableHashSet<T> With(PersistentMap<T, bool> map) => map.IsSame(_map) ? this : new(map);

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
