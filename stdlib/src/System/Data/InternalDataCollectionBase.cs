using System.Collections;
using System.Collections.Generic;
using Minics;

namespace System.Data;

public class InternalDataCollectionBase : ICollection
{
    internal readonly List<object> _items = new List<object>();

    public virtual int Count => _items.Count;
    public bool IsSynchronized => false;
    public object SyncRoot => this;

    public virtual void CopyTo(Array ar, int index) => Copying.ToAnyArray<object>(this, ar, index, CopyChecks.Untyped);

    public virtual IEnumerator GetEnumerator() => _items.GetEnumerator();
}
