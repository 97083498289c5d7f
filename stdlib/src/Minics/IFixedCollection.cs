using System;
using System.Collections;
using System.Collections.Generic;

namespace Minics;

/// <summary>The members with which a collection that never changes refuses to.</summary>
internal interface IFixedCollection<T> : ICollection<T>, IReadOnlyCollection<T>, ICopyable<T>
{
    Exception Refusal => new NotSupportedException();

    bool ICollection<T>.IsReadOnly => true;

    void ICollection<T>.Add(T item) => throw Refusal;
    bool ICollection<T>.Remove(T item) => throw Refusal;
    void ICollection<T>.Clear() => throw Refusal;

    void ICollection<T>.CopyTo(T[] array, int arrayIndex) =>
        Copying.ToArray(this, ((ICollection<T>)this).Count, array, arrayIndex, Checks);

    IEnumerator IEnumerable.GetEnumerator() => ((IEnumerable<T>)this).GetEnumerator();
}
