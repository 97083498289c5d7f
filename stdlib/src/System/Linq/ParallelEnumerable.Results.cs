using System.Collections.Generic;
using Minics.Parallelism;

namespace System.Linq;

public static partial class ParallelEnumerable
{
    public static TSource Aggregate<TSource>(
        this ParallelQuery<TSource> source, Func<TSource, TSource, TSource> func)
    {
        Given(source);
        Given(func);
        return Parts(source, items => items.Aggregate(func)).Aggregate(Within(source, func));
    }

    public static TAccumulate Aggregate<TSource, TAccumulate>(
        this ParallelQuery<TSource> source, TAccumulate seed, Func<TAccumulate, TSource, TAccumulate> func) =>
        Results(source).Aggregate(seed, Within(source, func));

    public static TResult Aggregate<TSource, TAccumulate, TResult>(
        this ParallelQuery<TSource> source,
        TAccumulate seed,
        Func<TAccumulate, TSource, TAccumulate> func,
        Func<TAccumulate, TResult> resultSelector)
    {
        Given(resultSelector);
        TAccumulate total = source.Aggregate(seed, func);
        return source.Settings.Guard(() => resultSelector(total));
    }

    public static TResult Aggregate<TSource, TAccumulate, TResult>(
        this ParallelQuery<TSource> source,
        TAccumulate seed,
        Func<TAccumulate, TSource, TAccumulate> updateAccumulatorFunc,
        Func<TAccumulate, TAccumulate, TAccumulate> combineAccumulatorsFunc,
        Func<TAccumulate, TResult> resultSelector) =>
        source.Aggregate(seedFactory: () => seed, updateAccumulatorFunc, combineAccumulatorsFunc, resultSelector);

    public static TResult Aggregate<TSource, TAccumulate, TResult>(
        this ParallelQuery<TSource> source,
        Func<TAccumulate> seedFactory,
        Func<TAccumulate, TSource, TAccumulate> updateAccumulatorFunc,
        Func<TAccumulate, TAccumulate, TAccumulate> combineAccumulatorsFunc,
        Func<TAccumulate, TResult> resultSelector)
    {
        Given(source);
        Given(seedFactory);
        Given(updateAccumulatorFunc);
        Given(combineAccumulatorsFunc);
        Given(resultSelector);
        TAccumulate[] parts = Parts(source, items => items.Aggregate(seedFactory(), updateAccumulatorFunc));
        return source.Settings.Guard(
            () => resultSelector(parts.Length == 0 ? seedFactory() : parts.Aggregate(combineAccumulatorsFunc)));
    }

    public static bool All<TSource>(this ParallelQuery<TSource> source, Func<TSource, bool> predicate)
    {
        Given(predicate);
        return !source.Any(item => !predicate(item));
    }

    public static bool Any<TSource>(this ParallelQuery<TSource> source) => Leading(source, 1).Any();

    public static bool Any<TSource>(this ParallelQuery<TSource> source, Func<TSource, bool> predicate) =>
        Leading(source.Where(predicate), 1).Any();

    public static bool Contains<TSource>(this ParallelQuery<TSource> source, TSource value) =>
        source.Contains(value, null);

    public static bool Contains<TSource>(
        this ParallelQuery<TSource> source, TSource value, IEqualityComparer<TSource> comparer)
    {
        comparer ??= EqualityComparer<TSource>.Default;
        return source.Any(item => comparer.Equals(item, value));
    }

    public static int Count<TSource>(this ParallelQuery<TSource> source)
    {
        long count = source.LongCount();
        return source.Settings.Guard(() => checked((int)count));
    }

    public static int Count<TSource>(this ParallelQuery<TSource> source, Func<TSource, bool> predicate) =>
        source.Where(predicate).Count();

    public static TSource ElementAt<TSource>(this ParallelQuery<TSource> source, int index) =>
        Results(source).ElementAt(index);

    public static TSource ElementAtOrDefault<TSource>(this ParallelQuery<TSource> source, int index) =>
        Results(source).ElementAtOrDefault(index);

    public static TSource First<TSource>(this ParallelQuery<TSource> source) => Leading(source, 1).First();

    public static TSource First<TSource>(this ParallelQuery<TSource> source, Func<TSource, bool> predicate) =>
        Leading(source.Where(predicate), 1).First();

    public static TSource FirstOrDefault<TSource>(this ParallelQuery<TSource> source) =>
        Leading(source, 1).FirstOrDefault();

    public static TSource FirstOrDefault<TSource>(this ParallelQuery<TSource> source, Func<TSource, bool> predicate) =>
        Leading(source.Where(predicate), 1).FirstOrDefault();

    public static TSource Last<TSource>(this ParallelQuery<TSource> source) => Parts(source, items => items[^1]).Last();

    public static TSource Last<TSource>(this ParallelQuery<TSource> source, Func<TSource, bool> predicate) =>
        Parts(source.Where(predicate), items => items[^1]).Last();

    public static TSource LastOrDefault<TSource>(this ParallelQuery<TSource> source) =>
        Parts(source, items => items[^1]).LastOrDefault();

    public static TSource LastOrDefault<TSource>(this ParallelQuery<TSource> source, Func<TSource, bool> predicate) =>
        Parts(source.Where(predicate), items => items[^1]).LastOrDefault();

    public static long LongCount<TSource>(this ParallelQuery<TSource> source) =>
        Given(source).Fold(source.Settings, Enumerable.LongCount).Sum();

    public static long LongCount<TSource>(this ParallelQuery<TSource> source, Func<TSource, bool> predicate) =>
        source.Where(predicate).LongCount();

    public static bool SequenceEqual<TSource>(this ParallelQuery<TSource> first, ParallelQuery<TSource> second) =>
        first.SequenceEqual(second, null);

    public static bool SequenceEqual<TSource>(
        this ParallelQuery<TSource> first, ParallelQuery<TSource> second, IEqualityComparer<TSource> comparer)
    {
        QuerySettings settings = Given(first).Settings.And(Given(second).Settings);
        return settings.Guard(() => first.Stream(settings).SequenceEqual(second.Stream(settings), comparer));
    }

    public static TSource Single<TSource>(this ParallelQuery<TSource> source) => Leading(source, 2).Single();

    public static TSource Single<TSource>(this ParallelQuery<TSource> source, Func<TSource, bool> predicate) =>
        Leading(source.Where(predicate), 2).Single();

    public static TSource SingleOrDefault<TSource>(this ParallelQuery<TSource> source) =>
        Leading(source, 2).SingleOrDefault();

    public static TSource SingleOrDefault<TSource>(this ParallelQuery<TSource> source, Func<TSource, bool> predicate) =>
        Leading(source.Where(predicate), 2).SingleOrDefault();

    public static TSource[] ToArray<TSource>(this ParallelQuery<TSource> source) =>
        Given(source).Collect(source.Settings);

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
        var pairs = Keyed(source, keySelector, elementSelector).ToArray();
        return source.Settings.Guard(() => pairs.ToDictionary(pair => pair.Key, pair => pair.Element, comparer));
    }

    public static List<TSource> ToList<TSource>(this ParallelQuery<TSource> source) => new(source.ToArray());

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
        var pairs = Keyed(source, keySelector, elementSelector).ToArray();
        return source.Settings.Guard(() => pairs.ToLookup(pair => pair.Key, pair => pair.Element, comparer));
    }
}
