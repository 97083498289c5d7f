using System;
using System.Collections;
using System.Collections.Generic;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;

namespace Minics.Linq;

/// <summary>Questions about any sequence, answered with as little enumeration as it allows.</summary>
internal static class Sequences
{
    /// <summary>The length of a sequence whose elements can be reached by index, or -1.</summary>
    public static int Length<T>(IEnumerable<T> source) => source switch
    {
        _ when AsPlainList(source) is { } list => list.Count,
        Stage<T> stage => stage.Length,
        T[] array => array.Length,
        IList<T> other => other.Count,
        _ => -1,
    };

    public static T At<T>(IEnumerable<T> source, int index) => source switch
    {
        _ when AsPlainList(source) is { } list => list[index],
        Stage<T> stage => stage.At(index),
        T[] array => array[index],
        _ => ((IList<T>)source)[index],
    };

    /// <summary>Null for a subclass, which may enumerate its elements in a way of its own.</summary>
    public static List<T> AsPlainList<T>(IEnumerable<T> source) =>
        source != null && Intrinsics.TypeOf(source) == Intrinsics.HandleOf<List<T>>() ? Unsafe.As<List<T>>(source) : null;

    /// <summary>Where and Select read any list directly, unlike the other operators.</summary>
    public static IEnumerable<T> Unmasked<T>(IEnumerable<T> source) =>
        source is List<T> list && AsPlainList(list) == null ? new ListItself<T>(list) : source;

    /// <summary>An empty array stays empty, so most operators give an empty array for one, and make no query.</summary>
    public static bool IsEmptyArray<T>(IEnumerable<T> source) => source is T[] { Length: 0 };

    /// <summary>The elements as they are now, if there are any and they lie side by side.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static bool TrySpan<T>(IEnumerable<T> source, out ReadOnlySpan<T> items)
    {
        T[] array = null;
        int count = 0;
        if (source is Stage<T> stage)
        {
            items = stage.Span;
            return items.Length != 0;
        }
        if (AsPlainList(source) is { } list)
        {
            array = list._items;
            count = list._size;
        }
        else if (source is T[] whole)
        {
            array = whole;
            count = whole.Length;
        }
        else if (source is Group<T> group)
        {
            array = group.Elements;
            count = group.Count;
        }
        else if (Intrinsics.Same<T, char>() && (object)source is string text)
        {
            items = new ReadOnlySpan<T>(ref Unsafe.As<char, T>(ref text._firstChar), text.Length);
            return text.Length != 0;
        }
        if (count == 0)
        {
            items = default;
            return false;
        }
        if ((uint)count > (uint)array.Length)
            Throw.Raced();
        items = new ReadOnlySpan<T>(ref MemoryMarshal.GetArrayDataReference(array), count);
        return true;
    }

    /// <summary>The list is one that no callback can see.</summary>
    public static void AddTo<T>(IEnumerable<T> source, List<T> list)
    {
        if (source is Stage<T> stage)
            stage.AddTo(list);
        else if (TrySpan(source, out ReadOnlySpan<T> items))
            items.CopyTo(list.Extend(items.Length));
        else
            list.AddRange(source);
    }

    /// <summary>The number of elements, or -1.</summary>
    public static int KnownCount<T>(IEnumerable<T> source) => source switch
    {
        Stage<T> stage => stage.KnownCount,
        _ when AsPlainList(source) is { } list => list.Count,
        Array array => array.Length,
        ICollection<T> typed => typed.Count,
        ICollection untyped => untyped.Count,
        _ => -1,
    };

    public static bool TryAt<T>(IEnumerable<T> source, int index, out T found) =>
        source is Stage<T> stage ? stage.TryAt(index, out found) : TryReach(source, index, out found);

    public static bool TryLast<T>(IEnumerable<T> source, out T found) =>
        source is Stage<T> stage ? stage.TryLast(out found) : TryReachLast(source, out found);

    /// <summary>Goes by index if the sequence has a length, and otherwise through the elements before.</summary>
    public static bool TryReach<T>(IEnumerable<T> source, int index, out T found)
    {
        int length = Length(source);
        if (length < 0)
            return TryWalk(source, ref index, out found);
        found = index < length ? At(source, index) : default;
        return index < length;
    }

    public static bool TryReachLast<T>(IEnumerable<T> source, out T found)
    {
        int length = Length(source);
        found = length > 0 ? At(source, length - 1) : default;
        if (length >= 0)
            return length > 0;
        bool isFound = false;
        foreach (T item in new Cursor<T>(source))
            (found, isFound) = (item, true);
        return isFound;
    }

    /// <summary>For a sequence with a length.</summary>
    public static bool TryFindBackwards<T>(IEnumerable<T> source, Func<T, bool> predicate, out T found)
    {
        for (int i = Length(source) - 1; i >= 0; i--)
        {
            T item = At(source, i);
            if (predicate(item))
            {
                found = item;
                return true;
            }
        }
        found = default;
        return false;
    }

    /// <summary>If the sequence is too short, the index is left less by its length.</summary>
    public static bool TryWalk<T>(IEnumerable<T> source, ref int index, out T found)
    {
        foreach (T item in new Cursor<T>(source))
        {
            if (index-- == 0)
            {
                found = item;
                return true;
            }
        }
        found = default;
        return false;
    }

    public static IEnumerable<T> Slice<T>(IEnumerable<T> source, int skip, long limit)
    {
        int most = (int)Math.Min(limit, int.MaxValue);
        bool isFixed = source is Counter or Repetition<T>;
        if (limit == 0 || IsEmptyArray(source) || (isFixed && skip >= Length(source)))
            return Array.Empty<T>();
        if (source is Counter counter)
            return (IEnumerable<T>)(object)new Counter(counter.At(skip), Math.Min(counter.Length - skip, most));
        if (source is Repetition<T> repeated)
            return new Repetition<T>(repeated.Item, Math.Min(repeated.Length - skip, most));
        if (source is IndexedWindow<T> window)
            return window.Narrowed(skip, most);
        if (source is Window<T> unindexed)
            return unindexed.Narrowed(skip, limit);
        if (Length(source) >= 0)
            return new IndexedWindow<T>(source, skip, most);
        return new Window<T>(source, skip, limit);
    }
}
