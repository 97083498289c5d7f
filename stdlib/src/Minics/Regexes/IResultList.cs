using System;
using System.Collections.Generic;

namespace Minics.Regexes;

/// <summary>A list of matches, groups or captures, in which an item is found by its identity.</summary>
internal interface IResultList<T> : IFixedList<T> where T : class
{
    int IList<T>.IndexOf(T item)
    {
        IReadOnlyList<T> list = this;
        for (int i = 0; i < list.Count; i++)
        {
            if (list[i] == item)
                return i;
        }
        return -1;
    }

    Exception IFixedCollection<T>.Refusal => Errors.ReadOnly();

    bool ICollection<T>.Contains(T item) => IndexOf(item) >= 0;
}
