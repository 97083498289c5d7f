using System.Collections.Generic;

namespace Minics;

internal interface IFixedList<T> : IFixedCollection<T>, IList<T>, IReadOnlyList<T>
{
    T IList<T>.this[int index]
    {
        get => ((IReadOnlyList<T>)this)[index];
        set => throw Errors.ReadOnly();
    }

    void IList<T>.Insert(int index, T item) => throw Errors.ReadOnly();

    void IList<T>.RemoveAt(int index) => throw Errors.ReadOnly();
}
