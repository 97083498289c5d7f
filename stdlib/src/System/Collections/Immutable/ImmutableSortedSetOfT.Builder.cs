using System.Collections.Generic;
using Minics;

namespace System.Collections.Immutable;

public sealed partial class ImmutableSortedSet<T>
{
    public sealed class Builder : ISet<T>, IReadOnlyCollection<T>, ICopyable<T>
    {
        private readonly BuilderVersion _version = new BuilderVersion();
        private PersistentMap<T, bool> _draft;
        private ImmutableSortedSet<T> _frozen;

        internal Builder(ImmutableSortedSet<T> start) => Current = start;

        public int Count => _draft.Count;
        public T Min => Count == 0 ? default : this[0];
        public T Max => Count == 0 ? default : this[Count - 1];

        public IComparer<T> KeyComparer
        {
            get => Current.KeyComparer;
            set => Become(Current.WithComparer(value ?? throw new ArgumentNullException(nameof(value))));
        }

        bool ICollection<T>.IsReadOnly => false;
        object ICollection.SyncRoot => _version;
        CopyChecks ICopyable<T>.Checks => CopyChecks.Immutable;

        /// <summary>The common edits work on the draft. The rest go through this.</summary>
        private ImmutableSortedSet<T> Current
        {
            get => _frozen = _frozen.With(_draft.Frozen());
            set => (_frozen, _draft) = (value, value._map.Draft());
        }

        public T this[int index] => _draft.At(index).Key;

        public ref readonly T ItemRef(int index) => ref Current.ItemRef(index);
        public int IndexOf(T item) => _draft.Find(item);
        public IEnumerable<T> Reverse() => Current.Reverse();

        public bool Add(T item) => Keep(Count, _draft.With(item));
        public bool Remove(T item) => Keep(Count, _draft.Without(item));
        public void Clear() => Become(Current.Clear());
        public void UnionWith(IEnumerable<T> other)
        {
            ArgumentNullException.ThrowIfNull(other, nameof(other));
            foreach (T item in other)
                Add(item);
        }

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

        public ImmutableSortedSet<T> ToImmutable() => Current;
        public Enumerator GetEnumerator() => new Enumerator(Current._map.Cursor(_version));

        void ICollection<T>.Add(T item) => Add(item);
        void ICollection<T>.CopyTo(T[] array, int arrayIndex) => ((ICollection<T>)Current).CopyTo(array, arrayIndex);
        IEnumerator<T> IEnumerable<T>.GetEnumerator() => GetEnumerator();
        IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

        private void Become(ImmutableSortedSet<T> next)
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
