using System.Collections;
using System.Collections.Generic;

namespace Minics;

/// <summary>The members of `IList` that follow from those of the generic list.</summary>
internal interface IMutableList<T> : IList<T>, IReadOnlyList<T>, IList, ICopyable<T>
{
    private IList<T> Typed => this;

    bool IList.IsReadOnly => false;
    bool IList.IsFixedSize => false;

    object IList.this[int index]
    {
        get => Typed[index];
        set => Typed[index] = Element(value);
    }

    /// <summary>A value that is to be stored.</summary>
    T Element(object value);

    int IList.Add(object value)
    {
        Typed.Add(Element(value));
        return Typed.Count - 1;
    }

    void IList.Insert(int index, object value) => Typed.Insert(index, Element(value));
    bool IList.Contains(object value) => Untyped.Fits<T>(value) && Typed.Contains((T)value);
    int IList.IndexOf(object value) => Untyped.Fits<T>(value) ? Typed.IndexOf((T)value) : -1;

    void IList.Remove(object value)
    {
        if (Untyped.Fits<T>(value))
            Typed.Remove((T)value);
    }
}
