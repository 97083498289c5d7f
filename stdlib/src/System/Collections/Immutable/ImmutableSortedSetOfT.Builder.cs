using System.Collections.Generic;
using Minics;

namespace System.Collections.Immutable;

public sealed partial class ImmutableSortedSet<T>
{
    public sealed class Builder : ISet<T>, IReadOnlyCollection<T>, ICopyable<T>
    {
        private readonly BuilderVersion _version = new BuilderVersion();
        private ImmutableSortedSet<T> _current;

        internal Builder(ImmutableSortedSet<T> start) => _current = start;

        public int Count => _current.Count;
        public T Min => _current.Min;
        public T Max => _current.Max;

        public IComparer<T> KeyComparer
        {
            get => _current.KeyComparer;
            set => Become(_current.WithComparer(value ?? throw new ArgumentNullException(nameof(value))));
        }

        bool ICollection<T>.IsReadOnly => false;
        object ICollection.SyncRoot => _version;
        CopyChecks ICopyable<T>.Checks => CopyChecks.Immutable;

        public T this[int index] => _current[index];

        public ref readonly T ItemRef(int index) => ref _current.ItemRef(index);
        public int IndexOf(T item) => _current.IndexOf(item);
        public IEnumerable<T> Reverse() => _current.Reverse();

        public bool Add(T item) => Become(_current.Add(item));
        public bool Remove(T item) => Become(_current.Remove(item));
        public void Clear() => Become(_current.Clear());
        public void UnionWith(IEnumerable<T> other) => Become(_current.Union(other));
        public void IntersectWith(IEnumerable<T> other) => Become(_current.Intersect(other));
        public void ExceptWith(IEnumerable<T> other) => Become(_current.Except(other));
        public void SymmetricExceptWith(IEnumerable<T> other) => Become(_current.SymmetricExcept(other));

        public bool Contains(T item) => _current.Contains(item);
        public bool TryGetValue(T equalValue, out T actualValue) => _current.TryGetValue(equalValue, out actualValue);
        public bool IsSubsetOf(IEnumerable<T> other) => _current.IsSubsetOf(other);
        public bool IsProperSubsetOf(IEnumerable<T> other) => _current.IsProperSubsetOf(other);
        public bool IsSupersetOf(IEnumerable<T> other) => _current.IsSupersetOf(other);
        public bool IsProperSupersetOf(IEnumerable<T> other) => _current.IsProperSupersetOf(other);
        public bool Overlaps(IEnumerable<T> other) => _current.Overlaps(other);
        public bool SetEquals(IEnumerable<T> other) => _current.SetEquals(other);

        public ImmutableSortedSet<T> ToImmutable() => _current;
        public Enumerator GetEnumerator() => new Enumerator(_current._map.Cursor(_version));

        void ICollection<T>.Add(T item) => Add(item);
        void ICollection<T>.CopyTo(T[] array, int arrayIndex) => ((ICollection<T>)_current).CopyTo(array, arrayIndex);
        IEnumerator<T> IEnumerable<T>.GetEnumerator() => GetEnumerator();
        IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

        /// <summary>Gives whether anything changed. An enumeration ends either way.</summary>
        private bool Become(ImmutableSortedSet<T> next)
        {
            bool isChanged = next != _current;
            _current = next;
            _version.Changes++;
            return isChanged;
        }
    }
}
