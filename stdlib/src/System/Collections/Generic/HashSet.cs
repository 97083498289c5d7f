using System.Runtime.CompilerServices;
using Minics;
using Minics.Linq;

namespace System.Collections.Generic;

public class HashSet<T> : ICollection<T>, ISet<T>, IReadOnlyCollection<T>, IReadOnlySet<T>, ISerializableOnDotNet, IPushable<T>
{
    private HashTable<T, Sorting.NoItem> _table;

    public HashSet() { }

    public HashSet(int capacity) => _table.Reserve(capacity);

    public HashSet(IEqualityComparer<T> comparer) => _table.Comparer = EqualityComparer<T>.UnlessDefault(comparer);

    public HashSet(int capacity, IEqualityComparer<T> comparer) : this(comparer) => _table.Reserve(capacity);

    public HashSet(IEnumerable<T> collection) => Fill(collection);

    public HashSet(IEnumerable<T> collection, IEqualityComparer<T> comparer) : this(comparer) => Fill(collection);

    public int Count => _table.Count;

    public int Capacity => _table.Capacity;

    public IEqualityComparer<T> Comparer => _table.Comparer ?? EqualityComparer<T>.Default;

    bool ICollection<T>.IsReadOnly => false;

    public static IEqualityComparer<HashSet<T>> CreateSetComparer() =>
        EqualityComparer<HashSet<T>>.Create(
            (left, right) => left == right || (left != null && right != null && left.SetEquals(right)), Sets.Hash<T>);

    public bool Add(T item) => _table.FindOrAdd(item) < 0;

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public bool Contains(T item) => _table.FindNullable(item) >= 0;

    public bool TryGetValue(T equalValue, out T actualValue)
    {
        int index = _table.FindNullable(equalValue);
        actualValue = index >= 0 ? _table.Entries[index].Key : default(T);
        return index >= 0;
    }

    public bool Remove(T item)
    {
        int index = _table.FindNullable(item);
        if (index >= 0)
            _table.RemoveAt(index);
        return index >= 0;
    }

    public int RemoveWhere(Predicate<T> match)
    {
        ArgumentNullException.ThrowIfNull(match, nameof(match));
        int removed = 0;
        for (int i = 0; i < _table.Used; i++)
        {
            if (_table.Entries[i].Next < 0)
                continue;
            T item = _table.Entries[i].Key;
            if (match(item) && Remove(item))
                removed++;
        }
        return removed;
    }

    public void Clear() => _table.Clear();

    public int EnsureCapacity(int capacity)
    {
        _table.Reserve(capacity);
        return Capacity;
    }

    public void TrimExcess() => TrimExcess(Count);

    public void TrimExcess(int capacity) => _table.Pack(capacity);

    public void UnionWith(IEnumerable<T> other)
    {
        ArgumentNullException.ThrowIfNull(other, nameof(other));
        var sink = new Adding(this);
        Push.Into(other, ref sink);
    }

    public void IntersectWith(IEnumerable<T> other)
    {
        ArgumentNullException.ThrowIfNull(other, nameof(other));
        if (Count == 0)
            return;
        HashSet<T> kept = Alike(other);
        if (other is ICollection<T> { Count: 0 })
            Clear();
        for (int i = 0; i < _table.Used; i++)
        {
            if (_table.Entries[i].Next >= 0 && !kept.Contains(_table.Entries[i].Key))
                _table.RemoveAt(i);
        }
    }

    public void ExceptWith(IEnumerable<T> other)
    {
        ArgumentNullException.ThrowIfNull(other, nameof(other));
        if (other == this)
            Clear();
        else if (Count > 0)
        {
            var sink = new Removing(this);
            Push.Into(other, ref sink);
        }
    }

    public void SymmetricExceptWith(IEnumerable<T> other)
    {
        ArgumentNullException.ThrowIfNull(other, nameof(other));
        if (other == this)
            Clear();
        else if (other is HashSet<T> set && set._table.Comparer == _table.Comparer)
            Sets.Toggle(this, set);
        else
            ToggleOnce(other);
    }

    public bool IsSubsetOf(IEnumerable<T> other) => Sets.Includes(Alike(other), this);

    public bool IsProperSubsetOf(IEnumerable<T> other) => Sets.IncludesWithMore(Alike(other), this);

    public bool IsSupersetOf(IEnumerable<T> other) => Sets.Includes(this, other);

    public bool IsProperSupersetOf(IEnumerable<T> other) => Sets.IncludesWithMore(this, Alike(other));

    public bool Overlaps(IEnumerable<T> other) => Sets.Overlap(this, other);

    public bool SetEquals(IEnumerable<T> other) => Sets.AreEqual(this, Alike(other));

    public void CopyTo(T[] array) => CopyTo(array, 0, Count);

    public void CopyTo(T[] array, int arrayIndex) => CopyTo(array, arrayIndex, Count);

    public void CopyTo(T[] array, int arrayIndex, int count) =>
        Sets.CopyTo(this, array, arrayIndex, count, CopyChecks.ArrayIndex);

    public Enumerator GetEnumerator() => new Enumerator(this);

    void ICollection<T>.Add(T item) => Add(item);

    bool IPushable<T>.PushInto<TSink>(ref TSink sink) =>
        Push.Of<T, HashSet<T>, Enumerator, TSink>(this, GetEnumerator(), ref sink);

    IEnumerator<T> IEnumerable<T>.GetEnumerator() => GetEnumerator();

    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

    private void Fill(IEnumerable<T> collection)
    {
        ArgumentNullException.ThrowIfNull(collection, nameof(collection));
        if (collection is not HashSet<T> set || set._table.Comparer != _table.Comparer)
        {
            _table.Reserve(collection is ICollection<T> sized ? sized.Count : 0);
            UnionWith(collection);
            if (Count > 0 && Capacity / Count > 3)
                TrimExcess();
        }
        else if (set.Count > 0 && set.Capacity <= Primes.AtLeast(2 * set.Count + 2))
            _table.Copy(set._table);
        else
            _table.Fill(set._table);
    }

    /// <summary>For a sequence that may repeat itself. The removals come last, so no new item takes their places.</summary>
    private void ToggleOnce(IEnumerable<T> other)
    {
        int used = _table.Used;
        var refilled = new HashSet<int>();
        var shared = new List<int>();
        foreach (T item in new Cursor<T>(other))
        {
            int index = _table.FindOrAdd(item);
            if (index < 0 && ~index < used)
                refilled.Add(~index);
            else if (index >= 0 && index < used && !refilled.Contains(index))
                shared.Add(index);
        }
        shared.Sort();
        foreach (int index in shared)
        {
            if (index < _table.Used && _table.Entries[index].Next >= 0)
                _table.RemoveAt(index);
        }
    }

    /// <summary>The other sequence as a set with this one's equality.</summary>
    private HashSet<T> Alike(IEnumerable<T> other)
    {
        ArgumentNullException.ThrowIfNull(other, nameof(other));
        return other is HashSet<T> set && set._table.Comparer == _table.Comparer ? set : new HashSet<T>(other, _table.Comparer);
    }

    private readonly struct Adding(HashSet<T> set) : ISink<T>
    {
        public bool Take(T item)
        {
            set.Add(item);
            return true;
        }
    }

    private readonly struct Removing(HashSet<T> set) : ISink<T>
    {
        public bool Take(T item)
        {
            set.Remove(item);
            return true;
        }
    }

    public struct Enumerator : IEnumerator<T>
    {
        private readonly HashSet<T> _set;
        private readonly int _version;
        private int _next;
        private T _current;

        internal Enumerator(HashSet<T> set)
        {
            _set = set;
            _version = set._table.Version;
            _next = 0;
            _current = default(T);
        }

        public T Current => _current;

        object IEnumerator.Current => _next <= 0 ? throw Errors.NoCurrent() : _current;

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public bool MoveNext()
        {
            int index = _set._table.NextUsed(_next, _version);
            _next = index < 0 ? -1 : index + 1;
            _current = index < 0 ? default(T) : _set._table.Entries[index].Key;
            return index >= 0;
        }

        public void Dispose() { }

        void IEnumerator.Reset()
        {
            if (_version != _set._table.Version)
                Throw.Modified();
            this = new Enumerator(_set);
        }
    }
}
