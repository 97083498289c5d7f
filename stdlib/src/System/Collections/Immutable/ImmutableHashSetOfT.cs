using System.Collections.Generic;
using System.Linq;
using System.Runtime.CompilerServices;
using Minics;

namespace System.Collections.Immutable;

[CollectionBuilder(typeof(ImmutableHashSet), "Create")]
public sealed class ImmutableHashSet<T> : IImmutableSet<T>, IFixedSet<T>
{
    public static readonly ImmutableHashSet<T> Empty = new ImmutableHashSet<T>(null);
    private readonly PersistentMap<T, bool> _map;

    internal ImmutableHashSet(IEqualityComparer<T> comparer) => _map = new PersistentMap<T, bool>(comparer);

    private ImmutableHashSet(PersistentMap<T, bool> map) => _map = map;

    public int Count => _map.Count;

    public bool IsEmpty => Count == 0;

    public IEqualityComparer<T> KeyComparer => _map.Equality;

    public ImmutableHashSet<T> Add(T item)
    {
        int found = _map.Find(item);
        return found >= 0 ? this : new ImmutableHashSet<T>(_map.Put(found, item, true));
    }

    public ImmutableHashSet<T> Remove(T item)
    {
        int found = _map.Find(item);
        return found < 0 ? this : new ImmutableHashSet<T>(_map.RemoveAt(found));
    }

    public ImmutableHashSet<T> Clear() => IsEmpty ? this : new ImmutableHashSet<T>(_map.Cleared());

    public bool Contains(T item) => _map.Find(item) >= 0;

    public bool TryGetValue(T equalValue, out T actualValue)
    {
        int found = _map.Find(equalValue);
        actualValue = found < 0 ? equalValue : _map.At(found).Key;
        return found >= 0;
    }

    public ImmutableHashSet<T> Union(IEnumerable<T> other) => other.Aggregate(this, (set, item) => set.Add(item));

    public ImmutableHashSet<T> Except(IEnumerable<T> other) => other.Aggregate(this, (set, item) => set.Remove(item));

    public ImmutableHashSet<T> Intersect(IEnumerable<T> other) => Alike(other.Where(Contains));

    public ImmutableHashSet<T> SymmetricExcept(IEnumerable<T> other) =>
        Alike(other).Aggregate(this, (set, item) => Contains(item) ? set.Remove(item) : set.Add(item));

    public ImmutableHashSet<T> WithComparer(IEqualityComparer<T> equalityComparer) =>
        new ImmutableHashSet<T>(equalityComparer).Union(this);

    public bool IsSubsetOf(IEnumerable<T> other) => Sets.Includes(Alike(other), this);

    public bool IsProperSubsetOf(IEnumerable<T> other) => Sets.IncludesWithMore(Alike(other), this);

    public bool IsSupersetOf(IEnumerable<T> other) => Sets.Includes(this, other);

    public bool IsProperSupersetOf(IEnumerable<T> other) => Sets.IncludesWithMore(this, Alike(other));

    public bool Overlaps(IEnumerable<T> other) => Sets.Overlap(this, other);

    public bool SetEquals(IEnumerable<T> other) => Sets.AreEqual(this, Alike(other));

    public Enumerator GetEnumerator() => new Enumerator(this);

    public Builder ToBuilder() => new Builder(this);

    IEnumerator<T> IEnumerable<T>.GetEnumerator() => GetEnumerator();

    IImmutableSet<T> IImmutableSet<T>.Add(T value) => Add(value);

    IImmutableSet<T> IImmutableSet<T>.Remove(T value) => Remove(value);

    IImmutableSet<T> IImmutableSet<T>.Clear() => Clear();

    IImmutableSet<T> IImmutableSet<T>.Union(IEnumerable<T> other) => Union(other);

    IImmutableSet<T> IImmutableSet<T>.Intersect(IEnumerable<T> other) => Intersect(other);

    IImmutableSet<T> IImmutableSet<T>.Except(IEnumerable<T> other) => Except(other);

    private ImmutableHashSet<T> Alike(IEnumerable<T> other) => Clear().Union(other);

    public sealed class Builder : IReadOnlyCollection<T>
    {
        private ImmutableHashSet<T> _current;

        internal Builder(ImmutableHashSet<T> start) => _current = start;

        public int Count => _current.Count;

        public bool Add(T item) => _current != (_current = _current.Add(item));

        public bool Remove(T item) => _current != (_current = _current.Remove(item));

        public bool Contains(T item) => _current.Contains(item);

        public void UnionWith(IEnumerable<T> other) => _current = _current.Union(other);

        public void ExceptWith(IEnumerable<T> other) => _current = _current.Except(other);

        public void IntersectWith(IEnumerable<T> other) => _current = _current.Intersect(other);

        public void Clear() => _current = _current.Clear();

        public ImmutableHashSet<T> ToImmutable() => _current;

        public Enumerator GetEnumerator() => _current.GetEnumerator();

        IEnumerator<T> IEnumerable<T>.GetEnumerator() => GetEnumerator();

        IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
    }

    public struct Enumerator : IEnumerator<T>
    {
        private readonly ImmutableHashSet<T> _set;
        private int _index;

        internal Enumerator(ImmutableHashSet<T> set)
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
