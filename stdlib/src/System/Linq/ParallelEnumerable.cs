using System.Collections.Generic;
using System.Threading;

namespace System.Linq;

/// <summary>The operators that are not here are those of Enumerable, which give the same results.</summary>
public static class ParallelEnumerable
{
    public static ParallelQuery<TSource> AsParallel<TSource>(this IEnumerable<TSource> source)
    {
        ArgumentNullException.ThrowIfNull(source, nameof(source));
        return new ParallelQuery<TSource>(source);
    }

    public static IEnumerable<TSource> AsSequential<TSource>(this ParallelQuery<TSource> source) => source._source;

    public static ParallelQuery<TSource> AsOrdered<TSource>(this ParallelQuery<TSource> source) => source;

    public static ParallelQuery<TSource> AsUnordered<TSource>(this ParallelQuery<TSource> source) => source;

    public static ParallelQuery<TSource> WithDegreeOfParallelism<TSource>(this ParallelQuery<TSource> source, int degreeOfParallelism) => source;

    public static ParallelQuery<TSource> WithCancellation<TSource>(this ParallelQuery<TSource> source, CancellationToken cancellationToken) => source.Where(item =>
    {
        cancellationToken.ThrowIfCancellationRequested();
        return true;
    });

    public static ParallelQuery<int> Range(int start, int count) => Enumerable.Range(start, count).AsParallel();

    public static void ForAll<TSource>(this ParallelQuery<TSource> source, Action<TSource> action)
    {
        foreach (TSource item in source)
            action(item);
    }

    public static ParallelQuery<TSource> Where<TSource>(this ParallelQuery<TSource> source, Func<TSource, bool> predicate) =>
        source._source.Where(predicate).AsParallel();

    public static ParallelQuery<TSource> TakeWhile<TSource>(this ParallelQuery<TSource> source, Func<TSource, bool> predicate) =>
        source._source.TakeWhile(predicate).AsParallel();

    public static ParallelQuery<TSource> SkipWhile<TSource>(this ParallelQuery<TSource> source, Func<TSource, bool> predicate) =>
        source._source.SkipWhile(predicate).AsParallel();

    public static ParallelQuery<TSource> Take<TSource>(this ParallelQuery<TSource> source, int count) => source._source.Take(count).AsParallel();

    public static ParallelQuery<TSource> Skip<TSource>(this ParallelQuery<TSource> source, int count) => source._source.Skip(count).AsParallel();

    public static ParallelQuery<TResult> Select<TSource, TResult>(this ParallelQuery<TSource> source, Func<TSource, TResult> selector) =>
        source._source.Select(selector).AsParallel();

    public static ParallelQuery<TResult> Select<TSource, TResult>(this ParallelQuery<TSource> source, Func<TSource, int, TResult> selector) =>
        source._source.Select(selector).AsParallel();

    public static ParallelQuery<TResult> SelectMany<TSource, TResult>(this ParallelQuery<TSource> source, Func<TSource, IEnumerable<TResult>> selector) =>
        source._source.SelectMany(selector).AsParallel();

    public static ParallelQuery<TSource> Distinct<TSource>(this ParallelQuery<TSource> source) => source._source.Distinct().AsParallel();

    public static ParallelQuery<TSource> Concat<TSource>(this ParallelQuery<TSource> first, ParallelQuery<TSource> second) =>
        first._source.Concat(second._source).AsParallel();

    public static ParallelQuery<IGrouping<TKey, TSource>> GroupBy<TSource, TKey>(this ParallelQuery<TSource> source, Func<TSource, TKey> keySelector) =>
        source._source.GroupBy(keySelector).AsParallel();

    public static OrderedParallelQuery<TSource> OrderBy<TSource, TKey>(this ParallelQuery<TSource> source, Func<TSource, TKey> keySelector) =>
        new OrderedParallelQuery<TSource>(source._source.OrderBy(keySelector));

    public static OrderedParallelQuery<TSource> ThenBy<TSource, TKey>(
        this OrderedParallelQuery<TSource> source, Func<TSource, TKey> keySelector) =>
        new OrderedParallelQuery<TSource>(((IOrderedEnumerable<TSource>)source._source).ThenBy(keySelector));

    public static OrderedParallelQuery<TSource> OrderByDescending<TSource, TKey>(this ParallelQuery<TSource> source, Func<TSource, TKey> keySelector) =>
        new OrderedParallelQuery<TSource>(source._source.OrderByDescending(keySelector));

    public static OrderedParallelQuery<TSource> ThenByDescending<TSource, TKey>(
        this OrderedParallelQuery<TSource> source, Func<TSource, TKey> keySelector) =>
        new OrderedParallelQuery<TSource>(((IOrderedEnumerable<TSource>)source._source).ThenByDescending(keySelector));

    public static TSource[] ToArray<TSource>(this ParallelQuery<TSource> source) => source._source.ToArray();

    public static List<TSource> ToList<TSource>(this ParallelQuery<TSource> source) => source._source.ToList();

    public static int Count<TSource>(this ParallelQuery<TSource> source) => source._source.Count();

    public static int Count<TSource>(this ParallelQuery<TSource> source, Func<TSource, bool> predicate) => source._source.Count(predicate);

    public static int Sum(this ParallelQuery<int> source) => source._source.Sum();

    public static int Sum<TSource>(this ParallelQuery<TSource> source, Func<TSource, int> selector) => source._source.Sum(selector);

    public static long Sum(this ParallelQuery<long> source) => source._source.Sum();

    public static long Sum<TSource>(this ParallelQuery<TSource> source, Func<TSource, long> selector) => source._source.Sum(selector);

    public static double Sum(this ParallelQuery<double> source) => source._source.Sum();

    public static double Sum<TSource>(this ParallelQuery<TSource> source, Func<TSource, double> selector) => source._source.Sum(selector);
}
