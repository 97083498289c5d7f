using System;
using System.Collections;

namespace Minics;

/// <summary>The keys or the values of a non-generic dictionary.</summary>
internal class CollectionView(ICollection owner, Func<IEnumerator> walk) : ICollection
{
    public int Count => owner.Count;

    public bool IsSynchronized => false;

    public object SyncRoot => owner.SyncRoot;

    public void CopyTo(Array array, int index) =>
        Copying.ToAnyArray<object>(this, array, index, CopyChecks.Untyped | CopyChecks.ArrayIndex);

    public IEnumerator GetEnumerator() => walk();
}
