using System.Collections.Generic;

namespace System.Linq;

public static partial class ParallelEnumerable
{
    public static TSource Aggregate<TSource>(
        this ParallelQuery<TSource> source, Func<TSource, TSource, TSource> func) =>
        Results(source).Aggregate(Within(source, func));

    public static TAccumulate Aggregate<TSource, TAccumulate>(
        this ParallelQuery<TSource> source, TAccumulate seed, Func<TAccumulate, TSource, TAccumulate> func) =>
        Results(source).Aggregate(seed, Within(source, func));

    public static TResult Aggregate<TSource, TAccumulate, TResult>(
        this ParallelQuery<TSource> source,
        TAccumulate seed,
        Func<TAccumulate, TSource, TAccumulate> func,
        Func<TAccumulate, TResult> resultSelector) =>
        Results(source).Aggregate(seed, Within(source, func), Within(source, resultSelector));

    public static bool All<TSource>(this ParallelQuery<TSource> source, Func<TSource, bool> predicate) =>
        Results(source).All(Within(source, predicate));

    public static bool Any<TSource>(this ParallelQuery<TSource> source) => Results(source).Any();

    public static bool Any<TSource>(this ParallelQuery<TSource> source, Func<TSource, bool> predicate) =>
        Results(source).Any(Within(source, predicate));

    public static bool Contains<TSource>(this ParallelQuery<TSource> source, TSource value) =>
        Checked(source).Run(() => source._source.Contains(value));

    public static bool Contains<TSource>(
        this ParallelQuery<TSource> source, TSource value, IEqualityComparer<TSource> comparer) =>
        Checked(source).Run(() => source._source.Contains(value, comparer));

    public static int Count<TSource>(this ParallelQuery<TSource> source) => Results(source).Count();

    public static int Count<TSource>(this ParallelQuery<TSource> source, Func<TSource, bool> predicate) =>
        Results(source).Count(Within(source, predicate));

    public static TSource ElementAt<TSource>(this ParallelQuery<TSource> source, int index) =>
        Results(source).ElementAt(index);

    public static TSource ElementAtOrDefault<TSource>(this ParallelQuery<TSource> source, int index) =>
        Results(source).ElementAtOrDefault(index);

    public static TSource First<TSource>(this ParallelQuery<TSource> source) => Results(source).First();

    public static TSource First<TSource>(this ParallelQuery<TSource> source, Func<TSource, bool> predicate) =>
        Results(source).First(Within(source, predicate));

    public static TSource FirstOrDefault<TSource>(this ParallelQuery<TSource> source) =>
        Results(source).FirstOrDefault();

    public static TSource FirstOrDefault<TSource>(this ParallelQuery<TSource> source, Func<TSource, bool> predicate) =>
        Results(source).FirstOrDefault(Within(source, predicate));

    public static TSource Last<TSource>(this ParallelQuery<TSource> source) => Results(source).Last();

    public static TSource Last<TSource>(this ParallelQuery<TSource> source, Func<TSource, bool> predicate) =>
        Results(source).Last(Within(source, predicate));

    public static TSource LastOrDefault<TSource>(this ParallelQuery<TSource> source) => Results(source).LastOrDefault();

    public static TSource LastOrDefault<TSource>(this ParallelQuery<TSource> source, Func<TSource, bool> predicate) =>
        Results(source).LastOrDefault(Within(source, predicate));

    public static long LongCount<TSource>(this ParallelQuery<TSource> source) => Results(source).LongCount();

    public static long LongCount<TSource>(this ParallelQuery<TSource> source, Func<TSource, bool> predicate) =>
        Results(source).LongCount(Within(source, predicate));

    public static bool SequenceEqual<TSource>(this ParallelQuery<TSource> first, ParallelQuery<TSource> second) =>
        first.SequenceEqual(second, null);

    public static bool SequenceEqual<TSource>(
        this ParallelQuery<TSource> first, ParallelQuery<TSource> second, IEqualityComparer<TSource> comparer)
    {
        IEnumerable<TSource> left = Items(first);
        IEnumerable<TSource> right = Items(second);
        return first.Run(() => left.SequenceEqual(right, comparer));
    }

    public static TSource Single<TSource>(this ParallelQuery<TSource> source) => Results(source).Single();

    public static TSource Single<TSource>(this ParallelQuery<TSource> source, Func<TSource, bool> predicate) =>
        Results(source).Single(Within(source, predicate));

    public static TSource SingleOrDefault<TSource>(this ParallelQuery<TSource> source) =>
        Results(source).SingleOrDefault();

    public static TSource SingleOrDefault<TSource>(this ParallelQuery<TSource> source, Func<TSource, bool> predicate) =>
        Results(source).SingleOrDefault(Within(source, predicate));

    public static TSource[] ToArray<TSource>(this ParallelQuery<TSource> source) => Results(source).ToArray();

    public static Dictionary<TKey, TSource> ToDictionary<TSource, TKey>(
        this ParallelQuery<TSource> source, Func<TSource, TKey> keySelector) =>
        source.ToDictionary(keySelector, item => item, null);

    public static Dictionary<TKey, TSource> ToDictionary<TSource, TKey>(
        this ParallelQuery<TSource> source, Func<TSource, TKey> keySelector, IEqualityComparer<TKey> comparer) =>
        source.ToDictionary(keySelector, item => item, comparer);

    public static Dictionary<TKey, TElement> ToDictionary<TSource, TKey, TElement>(
        this ParallelQuery<TSource> source, Func<TSource, TKey> keySelector, Func<TSource, TElement> elementSelector) =>
        source.ToDictionary(keySelector, elementSelector, null);

    public static Dictionary<TKey, TElement> ToDictionary<TSource, TKey, TElement>(
        this ParallelQuery<TSource> source,
        Func<TSource, TKey> keySelector,
        Func<TSource, TElement> elementSelector,
        IEqualityComparer<TKey> comparer)
    {
        IEnumerable<TSource> items = Items(source);
        ArgumentNullException.ThrowIfNull(keySelector, nameof(keySelector));
        ArgumentNullException.ThrowIfNull(elementSelector, nameof(elementSelector));
        return source.Run(() => items.ToDictionary(keySelector, elementSelector, comparer));
    }

    public static List<TSource> ToList<TSource>(this ParallelQuery<TSource> source) => Results(source).ToList();

    public static ILookup<TKey, TSource> ToLookup<TSource, TKey>(
        this ParallelQuery<TSource> source, Func<TSource, TKey> keySelector) =>
        source.ToLookup(keySelector, item => item, null);

    public static ILookup<TKey, TSource> ToLookup<TSource, TKey>(
        this ParallelQuery<TSource> source, Func<TSource, TKey> keySelector, IEqualityComparer<TKey> comparer) =>
        source.ToLookup(keySelector, item => item, comparer);

    public static ILookup<TKey, TElement> ToLookup<TSource, TKey, TElement>(
        this ParallelQuery<TSource> source, Func<TSource, TKey> keySelector, Func<TSource, TElement> elementSelector) =>
        source.ToLookup(keySelector, elementSelector, null);

    public static ILookup<TKey, TElement> ToLookup<TSource, TKey, TElement>(
        this ParallelQuery<TSource> source,
        Func<TSource, TKey> keySelector,
        Func<TSource, TElement> elementSelector,
        IEqualityComparer<TKey> comparer)
    {
        IEnumerable<TSource> items = Items(source);
        ArgumentNullException.ThrowIfNull(keySelector, nameof(keySelector));
        ArgumentNullException.ThrowIfNull(elementSelector, nameof(elementSelector));
        return source.Run(() => items.ToLookup(keySelector, elementSelector, comparer));
    }
}
