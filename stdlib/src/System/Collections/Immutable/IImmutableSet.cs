using System.Collections.Generic;

namespace System.Collections.Immutable;

public interface IImmutableSet<T> : IReadOnlyCollection<T>
{
    IImmutableSet<T> Add(T value);
    IImmutableSet<T> Remove(T value);
    IImmutableSet<T> Clear();
    bool Contains(T value);
    bool TryGetValue(T equalValue, out T actualValue);
    IImmutableSet<T> Union(IEnumerable<T> other);
    IImmutableSet<T> Intersect(IEnumerable<T> other);
    IImmutableSet<T> Except(IEnumerable<T> other);
    IImmutableSet<T> SymmetricExcept(IEnumerable<T> other);
    bool IsSubsetOf(IEnumerable<T> other);
    bool IsProperSubsetOf(IEnumerable<T> other);
    bool IsSupersetOf(IEnumerable<T> other);
    bool IsProperSupersetOf(IEnumerable<T> other);
    bool Overlaps(IEnumerable<T> other);
    bool SetEquals(IEnumerable<T> other);
}
