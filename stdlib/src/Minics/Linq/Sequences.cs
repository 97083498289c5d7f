using System;
using System.Collections;
using System.Collections.Generic;

namespace Minics.Linq;

/// <summary>What can be learnt of a sequence without enumerating it.</summary>
internal static class Sequences
{
    /// <summary>The length of a sequence whose elements can be reached by index, or -1.</summary>
    public static int Length<T>(IEnumerable<T> source) =>
        source is Stage<T> stage ? stage.Length : source is T[] array ? array.Length : source is IList<T> list ? list.Count : -1;

    public static T At<T>(IEnumerable<T> source, int index) =>
        source is Stage<T> stage ? stage.At(index) : source is T[] array ? array[index] : ((IList<T>)source)[index];

    /// <summary>The elements of an array or a list, for a loop that calls nothing which could change them.</summary>
    public static bool TrySpan<T>(IEnumerable<T> source, out ReadOnlySpan<T> items)
    {
        items = source is T[] array ? array : source is List<T> list ? new ReadOnlySpan<T>(list._items, 0, list._size) : default;
        return !items.IsEmpty;
    }

    /// <summary>The number of elements, or -1.</summary>
    public static int KnownCount<T>(IEnumerable<T> source) =>
        source is Stage<T> stage
            ? stage.Length
            : source is ICollection<T> typed
            ? typed.Count
            : source is ICollection untyped
            ? untyped.Count
            : -1;

    public static IEnumerable<T> Slice<T>(IEnumerable<T> source, int skip, long limit)
    {
        int most = (int)Math.Min(limit, int.MaxValue);
        if (source is IndexedWindow<T> window)
            return window.Narrowed(skip, most);
        if (Length(source) >= 0)
            return new IndexedWindow<T>(source, skip, most);
        return new Window<T>(source, skip, limit);
    }
}
