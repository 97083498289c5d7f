using System.Collections.Generic;
using Minics;
using Minics.Linq;

namespace System.Linq;

public static partial class Enumerable
{
    public static IEnumerable<TSource> Skip<TSource>(this IEnumerable<TSource> source, int count)
    {
        ArgumentNullException.ThrowIfNull(source, nameof(source));
        if (count <= 0 && source is Stage<TSource>)
            return source;
        return Sequences.Slice(source, Math.Max(count, 0), Window<TSource>.Unlimited);
    }

    public static IEnumerable<TSource> Take<TSource>(this IEnumerable<TSource> source, int count)
    {
        ArgumentNullException.ThrowIfNull(source, nameof(source));
        return Sequences.Slice(source, 0, Math.Max(count, 0));
    }

    public static IEnumerable<TSource> Take<TSource>(this IEnumerable<TSource> source, Range range)
    {
        ArgumentNullException.ThrowIfNull(source, nameof(source));
        Index start = range.Start, end = range.End;
        if (Sequences.IsEmptyArray(source))
            return [];
        if (start.IsFromEnd && (start.Value == 0 || (end.IsFromEnd && end.Value >= start.Value)))
            return [];
        if (start.IsFromEnd)
            return Tail(source, start.Value, end);
        if (end.IsFromEnd)
            return Delayed(source, start.Value, end.Value);
        return Sequences.Slice(source, start.Value, Math.Max(end.Value - start.Value, 0));
    }

    public static IEnumerable<TSource> TakeLast<TSource>(this IEnumerable<TSource> source, int count)
    {
        ArgumentNullException.ThrowIfNull(source, nameof(source));
        return count <= 0 || Sequences.IsEmptyArray(source) ? [] : Tail(source, count, System.Index.End);
    }

    public static IEnumerable<TSource> SkipLast<TSource>(this IEnumerable<TSource> source, int count)
    {
        ArgumentNullException.ThrowIfNull(source, nameof(source));
        if (Sequences.IsEmptyArray(source))
            return [];
        return count <= 0 ? source.Skip(0) : Delayed(source, 0, count);
    }

    public static IEnumerable<TSource> TakeWhile<TSource>(this IEnumerable<TSource> source, Func<TSource, bool> predicate)
    {
        ArgumentNullException.ThrowIfNull(source, nameof(source));
        ArgumentNullException.ThrowIfNull(predicate, nameof(predicate));
        if (Sequences.IsEmptyArray(source))
            return [];
        return new Stepping<TSource, TSource, Rules.Passing<TSource>>(source, new(new(predicate, null), Verdict.Stop));
    }

    public static IEnumerable<TSource> TakeWhile<TSource>(this IEnumerable<TSource> source, Func<TSource, int, bool> predicate)
    {
        ArgumentNullException.ThrowIfNull(source, nameof(source));
        ArgumentNullException.ThrowIfNull(predicate, nameof(predicate));
        if (Sequences.IsEmptyArray(source))
            return [];
        return new Stepping<TSource, TSource, Rules.Passing<TSource>>(source, new(new(null, predicate), Verdict.Stop));
    }

    public static IEnumerable<TSource> SkipWhile<TSource>(this IEnumerable<TSource> source, Func<TSource, bool> predicate)
    {
        ArgumentNullException.ThrowIfNull(source, nameof(source));
        ArgumentNullException.ThrowIfNull(predicate, nameof(predicate));
        if (Sequences.IsEmptyArray(source))
            return [];
        return new Stepping<TSource, TSource, Rules.Skipping<TSource>>(source, new(new(predicate, null)));
    }

    public static IEnumerable<TSource> SkipWhile<TSource>(this IEnumerable<TSource> source, Func<TSource, int, bool> predicate)
    {
        ArgumentNullException.ThrowIfNull(source, nameof(source));
        ArgumentNullException.ThrowIfNull(predicate, nameof(predicate));
        if (Sequences.IsEmptyArray(source))
            return [];
        return new Stepping<TSource, TSource, Rules.Skipping<TSource>>(source, new(new(null, predicate)));
    }

    public static IEnumerable<TSource[]> Chunk<TSource>(this IEnumerable<TSource> source, int size)
    {
        ArgumentNullException.ThrowIfNull(source, nameof(source));
        if (size < 1)
            Throw.OutOfRange(nameof(size));
        if (Sequences.IsEmptyArray(source))
            return [];
        return source is TSource[] array ? Chunks(array, size) : Chunks(source, size);
    }

    private static IEnumerable<TSource> Tail<TSource>(IEnumerable<TSource> source, int count, Index end)
    {
        int length = Sequences.KnownCount(source);
        if (length >= 0)
        {
            int start = Math.Max(length - count, 0);
            foreach (TSource item in new Cursor<TSource>(source.Take(start..Math.Max(end.GetOffset(length), 0))))
                yield return item;
            yield break;
        }
        var last = new Queue<TSource>();
        length = 0;
        if (count > 0)
        {
            foreach (TSource item in new Cursor<TSource>(source))
            {
                if (last.Count == count)
                    last.Dequeue();
                last.Enqueue(item);
                length++;
            }
        }
        for (int i = length - last.Count; i < Math.Min(end.GetOffset(length), length); i++)
            yield return last.Dequeue();
    }

    private static IEnumerable<TSource> Delayed<TSource>(IEnumerable<TSource> source, int skip, int count)
    {
        int length = Sequences.KnownCount(source);
        if (length >= 0)
        {
            foreach (TSource item in new Cursor<TSource>(source.Take(skip..Math.Max(length - count, 0))))
                yield return item;
            yield break;
        }
        var held = new List<TSource>();
        int oldest = 0;
        foreach (TSource item in new Cursor<TSource>(source))
        {
            if (skip > 0)
                skip--;
            else if (count == 0)
                yield return item;
            else if (held.Count < count)
                held.Add(item);
            else
            {
                TSource released = held[oldest];
                held[oldest] = item;
                oldest = oldest + 1 == count ? 0 : oldest + 1;
                yield return released;
            }
        }
    }

    private static IEnumerable<TSource[]> Chunks<TSource>(TSource[] items, int size)
    {
        for (int start = 0, length; start < items.Length; start += length)
        {
            length = Math.Min(size, items.Length - start);
            yield return new ReadOnlySpan<TSource>(items, start, length).ToArray();
        }
    }

    private static IEnumerable<TSource[]> Chunks<TSource>(IEnumerable<TSource> source, int size)
    {
        var chunk = new List<TSource>();
        foreach (TSource item in new Cursor<TSource>(source))
        {
            chunk.Add(item);
            if (chunk.Count < size)
                continue;
            yield return chunk.ToArray();
            chunk.Clear();
        }
        if (chunk.Count > 0)
            yield return chunk.ToArray();
    }
}
