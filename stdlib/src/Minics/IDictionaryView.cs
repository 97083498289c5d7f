using System.Collections;
using System.Collections.Generic;

namespace Minics;

/// <summary>The keys or the values of a dictionary, which cannot be changed through the view.</summary>
internal interface IDictionaryView<T> : ICollection<T>, IReadOnlyCollection<T>, ICopyable<T>
{
    bool ICollection<T>.IsReadOnly => true;

    void ICollection<T>.Add(T item) => throw Errors.DictionaryView();
    bool ICollection<T>.Remove(T item) => throw Errors.DictionaryView();
    void ICollection<T>.Clear() => throw Errors.DictionaryView();

    IEnumerator IEnumerable.GetEnumerator() => ((IEnumerable<T>)this).GetEnumerator();
}
