using Minics;

namespace System.Collections.Generic;

/// <summary>A view from GetViewBetween shares its tree with the whole set, and has bounds.</summary>
public class SortedSet<T> : ISet<T>, IReadOnlySet<T>, ICollection, ISerializableOnDotNet
{
    private readonly SearchTree<T, Sorting.NoItem> _tree;
    private readonly bool _isView;
    private readonly T _low;
    private readonly T _high;

    public SortedSet() : this((IComparer<T>)null) { }

    public SortedSet(IComparer<T> comparer) => _tree = new SearchTree<T, Sorting.NoItem>(comparer);

    public SortedSet(IEnumerable<T> collection) : this(collection, null) { }

    public SortedSet(IEnumerable<T> collection, IComparer<T> comparer) : this(comparer)
    {
        ArgumentNullException.ThrowIfNull(collection, nameof(collection));
        // Of elements that compare equal, the one that stays is the first after an unstable sort, as on .NET.
        if (collection is SortedSet<T> { _isView: false } set && set._tree.Comparer == _tree.Comparer)
            _tree.Fill(set._tree);
        else
            _tree.Fill(Sorting.SortDistinct(new List<T>(collection).Items, _tree.Comparer));
    }

    private SortedSet(SearchTree<T, Sorting.NoItem> tree, T low, T high)
    {
        _tree = tree;
        _isView = true;
        _low = low;
        _high = high;
    }

    public IComparer<T> Comparer => _tree.Comparer ?? Comparer<T>.Default;

    public int Count
    {
        get
        {
            if (!_isView)
                return _tree.Count;
            var first = End(false);
            return first == null
                ? 0
                : SearchTree<T, Sorting.NoItem>.Rank(End(true)) - SearchTree<T, Sorting.NoItem>.Rank(first) + 1;
        }
    }

    public T Min => KeyOf(End(false));

    public T Max => KeyOf(End(true));

    bool ICollection<T>.IsReadOnly => false;

    bool ICollection.IsSynchronized => false;

    object ICollection.SyncRoot => this;

    void ICollection.CopyTo(Array array, int index) => Copying.ToAnyArray<T>(this, array, index, CopyChecks.Linked);

    public bool Add(T item)
    {
        if (!IsInRange(item))
            Throw.OutOfRange(nameof(item));
        _tree.FindOrAdd(item, out bool added);
        return added;
    }

    public virtual bool Contains(T item) => IsInRange(item) && _tree.Find(item) != null;

    public bool TryGetValue(T equalValue, out T actualValue)
    {
        var node = IsInRange(equalValue) ? _tree.Find(equalValue) : null;
        actualValue = KeyOf(node);
        return node != null;
    }

    public bool Remove(T item) => IsInRange(item) && _tree.Remove(item);

    public int RemoveWhere(Predicate<T> match)
    {
        ArgumentNullException.ThrowIfNull(match, nameof(match));
        int removed = 0;
        foreach (T item in new List<T>(this))
        {
            if (match(item) && Remove(item))
                removed++;
        }
        return removed;
    }

    public virtual void Clear()
    {
        if (_isView)
            RemoveWhere(item => true);
        else
            _tree.Clear();
    }

    public virtual SortedSet<T> GetViewBetween(T lowerValue, T upperValue)
    {
        if (_tree.Compare(lowerValue, upperValue) > 0)
            throw new ArgumentException("Must be less than or equal to upperValue.", nameof(lowerValue));
        if (_isView && _tree.Compare(_low, lowerValue) > 0)
            Throw.OutOfRange(nameof(lowerValue));
        if (_isView && _tree.Compare(_high, upperValue) < 0)
            Throw.OutOfRange(nameof(upperValue));
        return new SortedSet<T>(_tree, lowerValue, upperValue);
    }

    public IEnumerable<T> Reverse()
    {
        var items = new Enumerator(this, false);
        while (items.MoveNext())
            yield return items.Current;
    }

    public void UnionWith(IEnumerable<T> other)
    {
        ArgumentNullException.ThrowIfNull(other, nameof(other));
        if (other != this)
        {
            foreach (T item in other)
                Add(item);
        }
    }

    public virtual void IntersectWith(IEnumerable<T> other)
    {
        ArgumentNullException.ThrowIfNull(other, nameof(other));
        if (Count == 0 || other == this)
            return;
        if (!_isView && other is SortedSet<T> { _isView: false } set && set._tree.Comparer == _tree.Comparer)
        {
            _tree.Fill(new List<T>(this).FindAll(set.Contains).Items);
            return;
        }
        // Of equal elements, it is the other's that stay.
        var shared = new List<T>();
        foreach (T item in other)
        {
            if (Contains(item))
                shared.Add(item);
        }
        Clear();
        foreach (T item in shared)
            Add(item);
    }

    public void ExceptWith(IEnumerable<T> other)
    {
        foreach (T item in Alike(other))
            Remove(item);
    }

    public void SymmetricExceptWith(IEnumerable<T> other) => Sets.Toggle(this, Alike(other));

    public bool IsSubsetOf(IEnumerable<T> other) => Sets.Includes(Alike(other), this);

    public bool IsProperSubsetOf(IEnumerable<T> other) => Sets.IncludesWithMore(Alike(other), this);

    public bool IsSupersetOf(IEnumerable<T> other) => Sets.Includes(this, other);

    public bool IsProperSupersetOf(IEnumerable<T> other) => Sets.IncludesWithMore(this, Alike(other));

    public bool Overlaps(IEnumerable<T> other) => Sets.Overlap(this, other);

    public bool SetEquals(IEnumerable<T> other) => Sets.AreEqual(this, Alike(other));

    public void CopyTo(T[] array) => CopyTo(array, 0, Count);

    public void CopyTo(T[] array, int index) => CopyTo(array, index, Count);

    public void CopyTo(T[] array, int index, int count) => Sets.CopyTo(this, array, index, count, CopyChecks.None);

    public Enumerator GetEnumerator() => new Enumerator(this, true);

    void ICollection<T>.Add(T item) => Add(item);

    IEnumerator<T> IEnumerable<T>.GetEnumerator() => GetEnumerator();

    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

    private static T KeyOf(SearchTree<T, Sorting.NoItem>.Node node) => node == null ? default(T) : node.Key;

    private bool IsInRange(T item) => !_isView || (_tree.Compare(_low, item) <= 0 && _tree.Compare(item, _high) <= 0);

    private SearchTree<T, Sorting.NoItem>.Node End(bool last)
    {
        if (!_isView)
            return last ? _tree.Last : _tree.First;
        var node = _tree.Nearest(last ? _high : _low, !last);
        return node != null && IsInRange(node.Key) ? node : null;
    }

    /// <summary>The other sequence as a set with this one's order, and a tree of its own.</summary>
    private SortedSet<T> Alike(IEnumerable<T> other)
    {
        ArgumentNullException.ThrowIfNull(other, nameof(other));
        if (other is SortedSet<T> set && set._tree != _tree && set._tree.Comparer == _tree.Comparer)
            return set;
        return new SortedSet<T>(other, _tree.Comparer);
    }

    public struct Enumerator : IEnumerator<T>, ISerializableOnDotNet
    {
        private readonly SortedSet<T> _set;
        private readonly int _version;
        private readonly bool _forward;
        private SearchTree<T, Sorting.NoItem>.Node _next;
        private T _current;

        internal Enumerator(SortedSet<T> set, bool forward)
        {
            _set = set;
            _version = set._tree.Version;
            _forward = forward;
            _next = set.End(!forward);
            _current = default(T);
        }

        public T Current => _current;

        internal bool HasCurrent { readonly get; private set; }

        object IEnumerator.Current => HasCurrent ? _current : throw Errors.NoCurrent();

        public bool MoveNext()
        {
            if (_version != _set._tree.Version)
                Throw.ModifiedSinceStart();
            HasCurrent = _next != null && _set.IsInRange(_next.Key);
            if (!HasCurrent)
            {
                _current = default(T);
                return false;
            }
            _current = _next.Key;
            _next = SearchTree<T, Sorting.NoItem>.Step(_next, _forward);
            return true;
        }

        public void Dispose() { }

        void IEnumerator.Reset()
        {
            if (_version != _set._tree.Version)
                Throw.ModifiedSinceStart();
            this = new Enumerator(_set, _forward);
        }
    }
}
