using System.Collections.Generic;

namespace System.Linq;

public static partial class ParallelEnumerable
{
    public static TSource Aggregate<TSource>(
        this ParallelQuery<TSource> source, Func<TSource, TSource, TSource> func) =>
        Items(source).Aggregate(func);

    public static TAccumulate Aggregate<TSource, TAccumulate>(
        this ParallelQuery<TSource> source, TAccumulate seed, Func<TAccumulate, TSource, TAccumulate> func) =>
        Items(source).Aggregate(seed, func);

    public static TResult Aggregate<TSource, TAccumulate, TResult>(
        this ParallelQuery<TSource> source,
        TAccumulate seed,
        Func<TAccumulate, TSource, TAccumulate> func,
        Func<TAccumulate, TResult> resultSelector) =>
        Items(source).Aggregate(seed, func, resultSelector);

    public static bool All<TSource>(this ParallelQuery<TSource> source, Func<TSource, bool> predicate) =>
        Items(source).All(predicate);

    public static bool Any<TSource>(this ParallelQuery<TSource> source) => Items(source).Any();

    public static bool Any<TSource>(this ParallelQuery<TSource> source, Func<TSource, bool> predicate) =>
        Items(source).Any(predicate);

    public static bool Contains<TSource>(this ParallelQuery<TSource> source, TSource value) =>
        Items(source).Contains(value);

    public static bool Contains<TSource>(
        this ParallelQuery<TSource> source, TSource value, IEqualityComparer<TSource> comparer) =>
        Items(source).Contains(value, comparer);

    public static int Count<TSource>(this ParallelQuery<TSource> source) => Items(source).Count();

    public static int Count<TSource>(this ParallelQuery<TSource> source, Func<TSource, bool> predicate) =>
        Items(source).Count(predicate);

    public static TSource ElementAt<TSource>(this ParallelQuery<TSource> source, int index) =>
        Items(source).ElementAt(index);

    public static TSource ElementAtOrDefault<TSource>(this ParallelQuery<TSource> source, int index) =>
        Items(source).ElementAtOrDefault(index);

    public static TSource First<TSource>(this ParallelQuery<TSource> source) => Items(source).First();

    public static TSource First<TSource>(this ParallelQuery<TSource> source, Func<TSource, bool> predicate) =>
        Items(source).First(predicate);

    public static TSource FirstOrDefault<TSource>(this ParallelQuery<TSource> source) => Items(source).FirstOrDefault();

    public static TSource FirstOrDefault<TSource>(this ParallelQuery<TSource> source, Func<TSource, bool> predicate) =>
        Items(source).FirstOrDefault(predicate);

    public static TSource Last<TSource>(this ParallelQuery<TSource> source) => Items(source).Last();

    public static TSource Last<TSource>(this ParallelQuery<TSource> source, Func<TSource, bool> predicate) =>
        Items(source).Last(predicate);

    public static TSource LastOrDefault<TSource>(this ParallelQuery<TSource> source) => Items(source).LastOrDefault();

    public static TSource LastOrDefault<TSource>(this ParallelQuery<TSource> source, Func<TSource, bool> predicate) =>
        Items(source).LastOrDefault(predicate);

    public static long LongCount<TSource>(this ParallelQuery<TSource> source) => Items(source).LongCount();

    public static long LongCount<TSource>(this ParallelQuery<TSource> source, Func<TSource, bool> predicate) =>
        Items(source).LongCount(predicate);

    public static bool SequenceEqual<TSource>(this ParallelQuery<TSource> first, ParallelQuery<TSource> second) =>
        Items(first).SequenceEqual(Items(second));

    public static bool SequenceEqual<TSource>(
        this ParallelQuery<TSource> first, ParallelQuery<TSource> second, IEqualityComparer<TSource> comparer) =>
        Items(first).SequenceEqual(Items(second), comparer);

    public static TSource Single<TSource>(this ParallelQuery<TSource> source) => Items(source).Single();

    public static TSource Single<TSource>(this ParallelQuery<TSource> source, Func<TSource, bool> predicate) =>
        Items(source).Single(predicate);

    public static TSource SingleOrDefault<TSource>(this ParallelQuery<TSource> source) =>
        Items(source).SingleOrDefault();

    public static TSource SingleOrDefault<TSource>(this ParallelQuery<TSource> source, Func<TSource, bool> predicate) =>
        Items(source).SingleOrDefault(predicate);

    public static TSource[] ToArray<TSource>(this ParallelQuery<TSource> source) => Items(source).ToArray();

    public static Dictionary<TKey, TSource> ToDictionary<TSource, TKey>(
        this ParallelQuery<TSource> source, Func<TSource, TKey> keySelector) =>
        Items(source).ToDictionary(keySelector);

    public static Dictionary<TKey, TSource> ToDictionary<TSource, TKey>(
        this ParallelQuery<TSource> source, Func<TSource, TKey> keySelector, IEqualityComparer<TKey> comparer) =>
        Items(source).ToDictionary(keySelector, comparer);

    public static Dictionary<TKey, TElement> ToDictionary<TSource, TKey, TElement>(
        this ParallelQuery<TSource> source, Func<TSource, TKey> keySelector, Func<TSource, TElement> elementSelector) =>
        Items(source).ToDictionary(keySelector, elementSelector);

    public static Dictionary<TKey, TElement> ToDictionary<TSource, TKey, TElement>(
        this ParallelQuery<TSource> source,
        Func<TSource, TKey> keySelector,
        Func<TSource, TElement> elementSelector,
        IEqualityComparer<TKey> comparer) =>
        Items(source).ToDictionary(keySelector, elementSelector, comparer);

    public static List<TSource> ToList<TSource>(this ParallelQuery<TSource> source) => Items(source).ToList();

    public static ILookup<TKey, TSource> ToLookup<TSource, TKey>(
        this ParallelQuery<TSource> source, Func<TSource, TKey> keySelector) =>
        Items(source).ToLookup(keySelector);

    public static ILookup<TKey, TSource> ToLookup<TSource, TKey>(
        this ParallelQuery<TSource> source, Func<TSource, TKey> keySelector, IEqualityComparer<TKey> comparer) =>
        Items(source).ToLookup(keySelector, comparer);

    public static ILookup<TKey, TElement> ToLookup<TSource, TKey, TElement>(
        this ParallelQuery<TSource> source, Func<TSource, TKey> keySelector, Func<TSource, TElement> elementSelector) =>
        Items(source).ToLookup(keySelector, elementSelector);

    public static ILookup<TKey, TElement> ToLookup<TSource, TKey, TElement>(
        this ParallelQuery<TSource> source,
        Func<TSource, TKey> keySelector,
        Func<TSource, TElement> elementSelector,
        IEqualityComparer<TKey> comparer) =>
        Items(source).ToLookup(keySelector, elementSelector, comparer);
}
