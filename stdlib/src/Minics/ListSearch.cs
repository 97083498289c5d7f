using System;
using System.Collections.Generic;

namespace Minics;

/// <summary>The range checks and the searches of immutable lists and arrays, and of their builders.</summary>
internal static class ListSearch
{
    public static void CheckRange(
        int index, int count, int length, string indexName = "index", string countName = "count")
    {
        if ((uint)index > (uint)length)
            Throw.OutOfRange(indexName);
        if ((uint)count > (uint)(length - index))
            Throw.OutOfRange(countName);
    }

    /// <summary>
    /// For a part of a list, where one that runs past the end is the fault of the parameter named last.
    /// </summary>
    public static void CheckPart(int index, int count, int length, string indexName = "index", string tooLong = "count")
    {
        if ((index | count) < 0 || count > length - index)
            Throw.OutOfRange(index < 0 ? indexName : count < 0 ? nameof(count) : tooLong);
    }

    public static int IndexOf<T>(
        ReadOnlySpan<T> items, T item, int startIndex, int count, IEqualityComparer<T> comparer)
    {
        if (startIndex == 0 && count == 0)
            return -1;
        if ((uint)startIndex >= (uint)items.Length)
            Throw.OutOfRange(nameof(startIndex));
        CheckRange(startIndex, count, items.Length);
        int found = items.Slice(startIndex, count).IndexOf(item, comparer);
        return found < 0 ? -1 : startIndex + found;
    }

    public static int LastIndexOf<T>(
        ReadOnlySpan<T> items, T item, int startIndex, int count, IEqualityComparer<T> comparer)
    {
        if (startIndex == 0 && count == 0)
            return -1;
        if ((uint)startIndex >= (uint)items.Length)
            Throw.OutOfRange(nameof(startIndex));
        CheckRange(0, count, startIndex + 1);
        int first = startIndex + 1 - count;
        int found = items.Slice(first, count).LastIndexOf(item, comparer);
        return found < 0 ? -1 : first + found;
    }

    public static Exception NoOldValue() => new ArgumentException("Cannot find the old value", "oldValue");
}
