using System.Collections.Generic;
using System.Linq;
using System.Runtime.CompilerServices;
using Minics;

namespace System.Collections.Immutable;

[CollectionBuilder(typeof(ImmutableSortedSet), "Create")]
public sealed class ImmutableSortedSet<T> : IImmutableSet<T>, IFixedSet<T>
{
    public static readonly ImmutableSortedSet<T> Empty = new ImmutableSortedSet<T>(null);
    private readonly PersistentMap<T, bool> _map;

    internal ImmutableSortedSet(IComparer<T> comparer) => _map = new PersistentMap<T, bool>(comparer);

    private ImmutableSortedSet(PersistentMap<T, bool> map) => _map = map;

    public int Count => _map.Count;

    public bool IsEmpty => Count == 0;

    public IComparer<T> KeyComparer => _map.Order;

    public T Min => IsEmpty ? default(T) : this[0];

    public T Max => IsEmpty ? default(T) : this[Count - 1];

    public T this[int index] => _map.At(index).Key;

    public int IndexOf(T item) => _map.Find(item);

    public IEnumerable<T> Reverse() => Enumerable.Reverse(this);

    public ImmutableSortedSet<T> Add(T value)
    {
        int found = _map.Find(value);
        return found >= 0 ? this : new ImmutableSortedSet<T>(_map.Put(found, value, true));
    }

    public ImmutableSortedSet<T> Remove(T value)
    {
        int found = _map.Find(value);
        return found < 0 ? this : new ImmutableSortedSet<T>(_map.RemoveAt(found));
    }

    public ImmutableSortedSet<T> Clear() => IsEmpty ? this : new ImmutableSortedSet<T>(_map.Cleared());

    public bool Contains(T value) => _map.Find(value) >= 0;

    public bool TryGetValue(T equalValue, out T actualValue)
    {
        int found = _map.Find(equalValue);
        actualValue = found < 0 ? equalValue : _map.At(found).Key;
        return found >= 0;
    }

    public ImmutableSortedSet<T> Union(IEnumerable<T> other) => other.Aggregate(this, (set, item) => set.Add(item));

    public ImmutableSortedSet<T> Except(IEnumerable<T> other) => other.Aggregate(this, (set, item) => set.Remove(item));

    public ImmutableSortedSet<T> Intersect(IEnumerable<T> other) => Alike(other.Where(Contains));

    public ImmutableSortedSet<T> SymmetricExcept(IEnumerable<T> other) =>
        Alike(other).Aggregate(this, (set, item) => Contains(item) ? set.Remove(item) : set.Add(item));

    public ImmutableSortedSet<T> WithComparer(IComparer<T> comparer) => new ImmutableSortedSet<T>(comparer).Union(this);

    public bool IsSubsetOf(IEnumerable<T> other) => Sets.Includes(Alike(other), this);

    public bool IsProperSubsetOf(IEnumerable<T> other) => Sets.IncludesWithMore(Alike(other), this);

    public bool IsSupersetOf(IEnumerable<T> other) => Sets.Includes(this, other);

    public bool IsProperSupersetOf(IEnumerable<T> other) => Sets.IncludesWithMore(this, Alike(other));

    public bool Overlaps(IEnumerable<T> other) => Sets.Overlap(this, other);

    public bool SetEquals(IEnumerable<T> other) => Sets.AreEqual(this, Alike(other));

    public Enumerator GetEnumerator() => new Enumerator(this);

    IEnumerator<T> IEnumerable<T>.GetEnumerator() => GetEnumerator();

    IImmutableSet<T> IImmutableSet<T>.Add(T value) => Add(value);

    IImmutableSet<T> IImmutableSet<T>.Remove(T value) => Remove(value);

    IImmutableSet<T> IImmutableSet<T>.Clear() => Clear();

    IImmutableSet<T> IImmutableSet<T>.Union(IEnumerable<T> other) => Union(other);

    IImmutableSet<T> IImmutableSet<T>.Intersect(IEnumerable<T> other) => Intersect(other);

    IImmutableSet<T> IImmutableSet<T>.Except(IEnumerable<T> other) => Except(other);

    private ImmutableSortedSet<T> Alike(IEnumerable<T> other) => Clear().Union(other);

    public struct Enumerator : IEnumerator<T>
    {
        private readonly ImmutableSortedSet<T> _set;
        private int _index;

        internal Enumerator(ImmutableSortedSet<T> set)
        {
            _set = set;
            _index = -1;
        }

        public T Current => _set._map.At(_index).Key;

        object IEnumerator.Current => Current;

        public bool MoveNext() => ++_index < _set.Count;

        public void Reset() => _index = -1;

        public void Dispose() { }
    }
}
