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
        set => throw Refusal;
    }

    object IList.this[int index]
    {
        get => ((IReadOnlyList<T>)this)[index];
        set => throw Refusal;
    }

    bool IList.Contains(object value) => Untyped.Fits<T>(value) && ((IList<T>)this).Contains((T)value);
    int IList.IndexOf(object value) => Untyped.Fits<T>(value) ? ((IList<T>)this).IndexOf((T)value) : -1;

    void IList<T>.Insert(int index, T item) => throw Refusal;
    void IList<T>.RemoveAt(int index) => throw Refusal;
    int IList.Add(object value) => throw Refusal;
    void IList.Insert(int index, object value) => throw Refusal;
    void IList.Remove(object value) => throw Refusal;
    void IList.RemoveAt(int index) => throw Refusal;
    void IList.Clear() => throw Refusal;
}
