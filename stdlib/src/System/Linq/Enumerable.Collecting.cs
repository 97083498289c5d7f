using System.Collections.Generic;
using Minics;
using Minics.Linq;

namespace System.Linq;

public static partial class Enumerable
{
    public static TSource[] ToArray<TSource>(this IEnumerable<TSource> source)
    {
        if (Sequences.TrySpan(source, out ReadOnlySpan<TSource> items))
            return items.ToArray();
        List<TSource> list = source.ToList();
        return list._size == list._items.Length && list._size > 0 ? list._items : list.ToArray();
    }

    public static List<TSource> ToList<TSource>(this IEnumerable<TSource> source)
    {
        ArgumentNullException.ThrowIfNull(source, nameof(source));
        if (source is not Stage<TSource> stage)
            return new List<TSource>(source);
        var list = new List<TSource>();
        stage.AddTo(list);
        list.Capacity = list.Count;
        return list;
    }

    public static HashSet<TSource> ToHashSet<TSource>(this IEnumerable<TSource> source) => source.ToHashSet(null);

    public static HashSet<TSource> ToHashSet<TSource>(this IEnumerable<TSource> source, IEqualityComparer<TSource> comparer)
    {
        ArgumentNullException.ThrowIfNull(source, nameof(source));
        return new HashSet<TSource>(source, comparer);
    }

    public static Dictionary<TKey, TValue> ToDictionary<TKey, TValue>(this IEnumerable<KeyValuePair<TKey, TValue>> source) =>
        source.ToDictionary((IEqualityComparer<TKey>)null);

    public static Dictionary<TKey, TValue> ToDictionary<TKey, TValue>(
        this IEnumerable<KeyValuePair<TKey, TValue>> source, IEqualityComparer<TKey> comparer)
    {
        ArgumentNullException.ThrowIfNull(source, nameof(source));
        return new Dictionary<TKey, TValue>(source, comparer);
    }

    public static Dictionary<TKey, TValue> ToDictionary<TKey, TValue>(this IEnumerable<(TKey Key, TValue Value)> source) =>
        source.ToDictionary((IEqualityComparer<TKey>)null);

    public static Dictionary<TKey, TValue> ToDictionary<TKey, TValue>(
        this IEnumerable<(TKey Key, TValue Value)> source, IEqualityComparer<TKey> comparer) =>
        source.ToDictionary(pair => pair.Key, pair => pair.Value, comparer);

    public static Dictionary<TKey, TSource> ToDictionary<TSource, TKey>(
        this IEnumerable<TSource> source, Func<TSource, TKey> keySelector) =>
        source.ToDictionary(keySelector, (IEqualityComparer<TKey>)null);

    public static Dictionary<TKey, TSource> ToDictionary<TSource, TKey>(
        this IEnumerable<TSource> source, Func<TSource, TKey> keySelector, IEqualityComparer<TKey> comparer)
    {
        ArgumentNullException.ThrowIfNull(source, nameof(source));
        ArgumentNullException.ThrowIfNull(keySelector, nameof(keySelector));
        var dictionary = new Dictionary<TKey, TSource>(Math.Max(Sequences.KnownCount(source), 0), comparer);
        var sink = new Sinks.Entering<TSource, TKey, TSource>(dictionary, keySelector, null);
        Push.Into(source, ref sink, mindsChanges: false);
        return dictionary;
    }

    public static Dictionary<TKey, TElement> ToDictionary<TSource, TKey, TElement>(
        this IEnumerable<TSource> source, Func<TSource, TKey> keySelector, Func<TSource, TElement> elementSelector) =>
        source.ToDictionary(keySelector, elementSelector, null);

    public static Dictionary<TKey, TElement> ToDictionary<TSource, TKey, TElement>(
        this IEnumerable<TSource> source,
        Func<TSource, TKey> keySelector,
        Func<TSource, TElement> elementSelector,
        IEqualityComparer<TKey> comparer)
    {
        ArgumentNullException.ThrowIfNull(source, nameof(source));
        ArgumentNullException.ThrowIfNull(keySelector, nameof(keySelector));
        ArgumentNullException.ThrowIfNull(elementSelector, nameof(elementSelector));
        var dictionary = new Dictionary<TKey, TElement>(Math.Max(Sequences.KnownCount(source), 0), comparer);
        var sink = new Sinks.Entering<TSource, TKey, TElement>(dictionary, keySelector, elementSelector);
        Push.Into(source, ref sink, mindsChanges: false);
        return dictionary;
    }

    public static bool TryGetNonEnumeratedCount<TSource>(this IEnumerable<TSource> source, out int count)
    {
        ArgumentNullException.ThrowIfNull(source, nameof(source));
        int known = Sequences.KnownCount(source);
        count = Math.Max(known, 0);
        return known >= 0;
    }

    public static int Count<TSource>(this IEnumerable<TSource> source)
    {
        ArgumentNullException.ThrowIfNull(source, nameof(source));
        if (source is Stage<TSource> stage)
            return stage.Count();
        int count = Sequences.KnownCount(source);
        return count >= 0 ? count : checked((int)source.LongCount());
    }

    public static int Count<TSource>(this IEnumerable<TSource> source, Func<TSource, bool> predicate) =>
        checked((int)CountWhere(source, predicate, mindsChanges: false));

    public static long LongCount<TSource>(this IEnumerable<TSource> source)
    {
        ArgumentNullException.ThrowIfNull(source, nameof(source));
        long count = 0;
        using (IEnumerator<TSource> items = source.GetEnumerator())
        {
            while (items.MoveNext())
                count++;
        }
        return count;
    }

    public static long LongCount<TSource>(this IEnumerable<TSource> source, Func<TSource, bool> predicate) =>
        CountWhere(source, predicate, mindsChanges: true);

    public static TSource Aggregate<TSource>(this IEnumerable<TSource> source, Func<TSource, TSource, TSource> func)
    {
        ArgumentNullException.ThrowIfNull(source, nameof(source));
        ArgumentNullException.ThrowIfNull(func, nameof(func));
        var sink = new Sinks.Reducing<TSource>(func);
        Push.Into(source, ref sink, mindsChanges: false);
        return sink.HasBegun ? sink.Total : throw Errors.NoElements();
    }

    public static TAccumulate Aggregate<TSource, TAccumulate>(
        this IEnumerable<TSource> source, TAccumulate seed, Func<TAccumulate, TSource, TAccumulate> func)
    {
        ArgumentNullException.ThrowIfNull(source, nameof(source));
        ArgumentNullException.ThrowIfNull(func, nameof(func));
        var sink = new Sinks.Folding<TSource, TAccumulate>(func, seed);
        Push.Into(source, ref sink, mindsChanges: false);
        return sink.Total;
    }

    public static TResult Aggregate<TSource, TAccumulate, TResult>(
        this IEnumerable<TSource> source,
        TAccumulate seed,
        Func<TAccumulate, TSource, TAccumulate> func,
        Func<TAccumulate, TResult> resultSelector)
    {
        ArgumentNullException.ThrowIfNull(source, nameof(source));
        ArgumentNullException.ThrowIfNull(func, nameof(func));
        ArgumentNullException.ThrowIfNull(resultSelector, nameof(resultSelector));
        return resultSelector(source.Aggregate(seed, func));
    }

    private static long CountWhere<TSource>(IEnumerable<TSource> source, Func<TSource, bool> predicate, bool mindsChanges)
    {
        ArgumentNullException.ThrowIfNull(source, nameof(source));
        ArgumentNullException.ThrowIfNull(predicate, nameof(predicate));
        var sink = new Sinks.Filtering<TSource, Sinks.Counting<TSource>>(predicate, default);
        Push.Into(source, ref sink, mindsChanges);
        return sink.Next.Count;
    }
}
