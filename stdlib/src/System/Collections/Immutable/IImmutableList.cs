using System.Collections.Generic;

namespace System.Collections.Immutable;

public interface IImmutableList<T> : IReadOnlyList<T>
{
    IImmutableList<T> Add(T value);

    IImmutableList<T> AddRange(IEnumerable<T> items);

    IImmutableList<T> Insert(int index, T element);

    IImmutableList<T> SetItem(int index, T value);

    IImmutableList<T> RemoveAt(int index);

    IImmutableList<T> Clear();
}
