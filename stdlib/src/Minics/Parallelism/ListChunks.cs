using System;
using System.Collections.Generic;

namespace Minics.Parallelism;

/// <summary>
/// The pieces of a source that can be sliced. They shorten near the end, so that all threads finish together.
/// </summary>
internal sealed class ListChunks<T>(int count, Func<int, int, IEnumerable<T>> slice, int degree) : Chunks<T>
{
    private const int MostDoublings = 14;

    private volatile int _start;
    private long _taken;

    public ListChunks(IList<T> list, int degree)
        : this(list.Count, (start, length) => Copy(list, start, length), degree) { }

    public override bool HasMore => _start < count;

    public override IEnumerable<T> Take(out long number)
    {
        int start, length;
        lock (this)
        {
            number = _taken++;
            start = _start;
            if (start == count)
                return null;
            length = Math.Min(Length(number, degree, MostDoublings), (count - start - 1) / (OfEachLength * degree) + 1);
            _start = start + length;
        }
        return slice(start, length);
    }

    /// <summary>The operators of LINQ are fastest on an array.</summary>
    private static T[] Copy(IList<T> list, int start, int length)
    {
        var items = new T[length];
        if (list is T[] array)
            new ReadOnlySpan<T>(array, start, length).CopyTo(items);
        else
        {
            for (int i = 0; i < length; i++)
                items[i] = list[start + i];
        }
        return items;
    }
}
