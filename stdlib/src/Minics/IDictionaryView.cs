using System;
using System.Collections;
using System.Collections.Generic;

namespace Minics;

/// <summary>The keys or the values of a dictionary, which cannot be changed through the view.</summary>
internal interface IDictionaryView<T> : ICollection<T>, IReadOnlyCollection<T>, ICollection
{
    bool ICollection<T>.IsReadOnly => true;

    bool ICollection.IsSynchronized => false;

    object ICollection.SyncRoot => this;

    void ICollection<T>.Add(T item) => throw Errors.DictionaryView();

    bool ICollection<T>.Remove(T item) => throw Errors.DictionaryView();

    void ICollection<T>.Clear() => throw Errors.DictionaryView();

    void ICollection.CopyTo(Array array, int index) => Untyped.CopyTo((ICollection)this, array, index);

    IEnumerator IEnumerable.GetEnumerator() => ((IEnumerable<T>)this).GetEnumerator();
}
