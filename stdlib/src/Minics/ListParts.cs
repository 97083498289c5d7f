using System;
using System.Collections.Generic;

namespace Minics;

/// <summary>A part of each item of a list, such as the key of each pair.</summary>
internal readonly struct ListParts<TItem, T>(List<TItem> list, Func<TItem, T> part) : IIndexed<T>
{
    public int Count => list.Count;

    public int Version => list._version;

    public T At(int index) => part(list[index]);

    public IEnumerator<T> GetEnumerator() => new IndexEnumerator<T, ListParts<TItem, T>>(this);
}
