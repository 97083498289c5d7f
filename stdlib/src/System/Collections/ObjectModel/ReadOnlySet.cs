using System.Collections.Generic;
using Minics;

namespace System.Collections.ObjectModel;

public class ReadOnlySet<T> : IFixedSet<T>
{
    public ReadOnlySet(ISet<T> set)
    {
        ArgumentNullException.ThrowIfNull(set, nameof(set));
        Set = set;
    }

    public static ReadOnlySet<T> Empty { get; } = new ReadOnlySet<T>(new HashSet<T>());

    public int Count => Set.Count;

    protected ISet<T> Set { get; }

    CopyChecks ICopyable<T>.Checks => CopyChecks.NamesArray;

    void ICollection<T>.CopyTo(T[] array, int arrayIndex) => Set.CopyTo(array, arrayIndex);

    public bool Contains(T item) => Set.Contains(item);

    public bool IsSubsetOf(IEnumerable<T> other) => Set.IsSubsetOf(other);

    public bool IsProperSubsetOf(IEnumerable<T> other) => Set.IsProperSubsetOf(other);

    public bool IsSupersetOf(IEnumerable<T> other) => Set.IsSupersetOf(other);

    public bool IsProperSupersetOf(IEnumerable<T> other) => Set.IsProperSupersetOf(other);

    public bool Overlaps(IEnumerable<T> other) => Set.Overlaps(other);

    public bool SetEquals(IEnumerable<T> other) => Set.SetEquals(other);

    public IEnumerator<T> GetEnumerator() => Set.GetEnumerator();
}
