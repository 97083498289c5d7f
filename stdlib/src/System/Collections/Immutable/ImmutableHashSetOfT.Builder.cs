using System.Collections.Generic;
using Minics;

namespace System.Collections.Immutable;

public sealed partial class ImmutableHashSet<T>
{
    public sealed class Builder : ISet<T>, IReadOnlyCollection<T>
    {
        private readonly BuilderVersion _version = new BuilderVersion();
        private PersistentMap<T, bool> _draft;
        private ImmutableHashSet<T> _frozen;

        internal Builder(ImmutableHashSet<T> start) => Current = start;

        public int Count => _draft.Count;

        public IEqualityComparer<T> KeyComparer
        {
            get => Current.KeyComparer;
            set => Become(Current.WithComparer(value ?? throw new ArgumentNullException(nameof(value))));
        }

        bool ICollection<T>.IsReadOnly => false;

        /// <summary>The common edits work on the draft. The rest go through this.</summary>
        private ImmutableHashSet<T> Current
        {
            get => _frozen = _frozen.With(_draft.Frozen());
            set => (_frozen, _draft) = (value, value._map.Draft());
        }

        public bool Add(T item) => Keep(Count, _draft.With(item));
        public bool Remove(T item) => Keep(Count, _draft.Without(item));
        public void Clear() => Become(Current.Clear());
        public void UnionWith(IEnumerable<T> other) => Become(Current.Union(other));
        public void IntersectWith(IEnumerable<T> other) => Become(Current.Intersect(other));
        public void ExceptWith(IEnumerable<T> other) => Become(Current.Except(other));
        public void SymmetricExceptWith(IEnumerable<T> other) => Become(Current.SymmetricExcept(other));

        public bool Contains(T item) => _draft.Has(item);
        public bool TryGetValue(T equalValue, out T actualValue) => Current.TryGetValue(equalValue, out actualValue);
        public bool IsSubsetOf(IEnumerable<T> other) => Current.IsSubsetOf(other);
        public bool IsProperSubsetOf(IEnumerable<T> other) => Current.IsProperSubsetOf(other);
        public bool IsSupersetOf(IEnumerable<T> other) => Current.IsSupersetOf(other);
        public bool IsProperSupersetOf(IEnumerable<T> other) => Current.IsProperSupersetOf(other);
        public bool Overlaps(IEnumerable<T> other) => Current.Overlaps(other);
        public bool SetEquals(IEnumerable<T> other) => Current.SetEquals(other);

        public ImmutableHashSet<T> ToImmutable() => Current;
        public Enumerator GetEnumerator() => new Enumerator(Current._map.Cursor(_version));

        void ICollection<T>.Add(T item) => Add(item);
        void ICollection<T>.CopyTo(T[] array, int arrayIndex) => ((ICollection<T>)Current).CopyTo(array, arrayIndex);
        IEnumerator<T> IEnumerable<T>.GetEnumerator() => GetEnumerator();
        IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

        private void Become(ImmutableHashSet<T> next)
        {
            Current = next;
            _version.Changes++;
        }

        /// <summary>Gives whether the count changed. An enumeration ends either way.</summary>
        private bool Keep(int countBefore, PersistentMap<T, bool> edited)
        {
            _draft = edited;
            _version.Changes++;
            return edited.Count != countBefore;
        }
    }
}
