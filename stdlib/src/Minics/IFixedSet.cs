using System.Collections.Generic;

namespace Minics;

internal interface IFixedSet<T> : IFixedCollection<T>, ISet<T>, IReadOnlySet<T>
{
    bool ISet<T>.Add(T item) => throw Refusal;

    void ISet<T>.UnionWith(IEnumerable<T> other) => throw Refusal;

    void ISet<T>.IntersectWith(IEnumerable<T> other) => throw Refusal;

    void ISet<T>.ExceptWith(IEnumerable<T> other) => throw Refusal;

    void ISet<T>.SymmetricExceptWith(IEnumerable<T> other) => throw Refusal;
}
