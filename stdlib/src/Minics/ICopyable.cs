using System;
using System.Collections;

namespace Minics;

/// <summary>The members of `ICollection` that follow from a count and an enumerator.</summary>
internal interface ICopyable<T> : ICollection
{
    /// <summary>For the `CopyTo` of `ICollection`.</summary>
    CopyChecks Checks => CopyChecks.None;

    bool ICollection.IsSynchronized => false;
    object ICollection.SyncRoot => this;

    void ICollection.CopyTo(Array array, int index) => Copying.ToAnyArray<T>(this, array, index, Checks);
}
