using System;
using System.Collections;
using System.Collections.Generic;

namespace Minics;

/// <summary>The members with which a collection that never changes refuses to.</summary>
internal interface IFixedCollection<T> : ICollection<T>, IReadOnlyCollection<T>, ICollection
{
    bool ICollection<T>.IsReadOnly => true;

    bool ICollection.IsSynchronized => false;

    object ICollection.SyncRoot => this;

    void ICollection.CopyTo(Array array, int index) => Untyped.CopyTo(this, array, index);

    void ICollection<T>.Add(T item) => throw Errors.ReadOnly();

    bool ICollection<T>.Remove(T item) => throw Errors.ReadOnly();

    void ICollection<T>.Clear() => throw Errors.ReadOnly();

    void ICollection<T>.CopyTo(T[] array, int arrayIndex) => Untyped.CopyTo<T>(this, array, arrayIndex);

    IEnumerator IEnumerable.GetEnumerator() => ((IEnumerable<T>)this).GetEnumerator();
}
