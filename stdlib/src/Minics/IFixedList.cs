using System.Collections;
using System.Collections.Generic;

namespace Minics;

internal interface IFixedList<T> : IFixedCollection<T>, IList<T>, IReadOnlyList<T>, IList
{
    bool IList.IsReadOnly => true;
    bool IList.IsFixedSize => true;

    T IList<T>.this[int index]
    {
        get => ((IReadOnlyList<T>)this)[index];
        set => throw Errors.ReadOnly();
    }

    object IList.this[int index]
    {
        get => ((IReadOnlyList<T>)this)[index];
        set => throw Errors.ReadOnly();
    }

    bool IList.Contains(object value) => Untyped.Fits<T>(value) && ((IList<T>)this).Contains((T)value);
    int IList.IndexOf(object value) => Untyped.Fits<T>(value) ? ((IList<T>)this).IndexOf((T)value) : -1;

    void IList<T>.Insert(int index, T item) => throw Errors.ReadOnly();
    void IList<T>.RemoveAt(int index) => throw Errors.ReadOnly();
    int IList.Add(object value) => throw Errors.ReadOnly();
    void IList.Insert(int index, object value) => throw Errors.ReadOnly();
    void IList.Remove(object value) => throw Errors.ReadOnly();
    void IList.RemoveAt(int index) => throw Errors.ReadOnly();
    void IList.Clear() => throw Errors.ReadOnly();
}
