using System;
using System.Collections;

namespace Minics;

/// <summary>The keys or the values of a non-generic dictionary.</summary>
internal class CollectionView(ICollection owner, Func<IEnumerable> items) : ICollection
{
    public int Count => owner.Count;

    public bool IsSynchronized => false;

    public object SyncRoot => owner.SyncRoot;

    public void CopyTo(Array array, int index) => Untyped.CopyTo(this, array, index);

    public IEnumerator GetEnumerator() => items().GetEnumerator();
}
