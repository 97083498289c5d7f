using System.Collections;
using System.Collections.Generic;

namespace System.Linq;

/// <summary>A list that its users can only read.</summary>
internal sealed class Grouping<TKey, TElement>(TKey key) : IGrouping<TKey, TElement>, IList<TElement>
{
    internal readonly List<TElement> _elements = new List<TElement>();

    public TKey Key => key;
    public int Count => _elements.Count;
    public bool IsReadOnly => true;

    public TElement this[int index]
    {
        get => _elements[index];
        set => throw new NotSupportedException();
    }

    public bool Contains(TElement item) => _elements.Contains(item);
    public int IndexOf(TElement item) => _elements.IndexOf(item);
    public void CopyTo(TElement[] array, int arrayIndex) => _elements.CopyTo(array, arrayIndex);
    public IEnumerator<TElement> GetEnumerator() => _elements.GetEnumerator();
    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

    public void Add(TElement item) => throw new NotSupportedException();
    public void Insert(int index, TElement item) => throw new NotSupportedException();
    public bool Remove(TElement item) => throw new NotSupportedException();
    public void RemoveAt(int index) => throw new NotSupportedException();
    public void Clear() => throw new NotSupportedException();
}
