using System.Collections.Generic;
using System.Runtime.CompilerServices;
using System.Threading;

namespace System.Linq;

/// <summary>Each operator runs in order, as that of Enumerable does.</summary>
public static partial class ParallelEnumerable
{
    public static ParallelQuery<TSource> AsParallel<TSource>(this IEnumerable<TSource> source)
    {
        ArgumentNullException.ThrowIfNull(source, nameof(source));
        return new ParallelQuery<TSource>(source) { _isStart = true };
    }

    public static IEnumerable<TSource> AsSequential<TSource>(this ParallelQuery<TSource> source) => Items(source);

    public static ParallelQuery<TSource> AsOrdered<TSource>(this ParallelQuery<TSource> source) =>
        (source ?? throw new ArgumentNullException(nameof(source)))._isStart
            ? Query(source._source)
            : throw new InvalidOperationException(
                "AsOrdered may only be called on the result of AsParallel, ParallelEnumerable.Range, or "
                + "ParallelEnumerable.Repeat.");

    public static ParallelQuery<TSource> AsUnordered<TSource>(this ParallelQuery<TSource> source) =>
        Query(Items(source));

    public static ParallelQuery<TSource> WithDegreeOfParallelism<TSource>(
        this ParallelQuery<TSource> source, int degreeOfParallelism)
    {
        const int MostThreads = 512;
        IEnumerable<TSource> items = Items(source);
        return degreeOfParallelism is >= 1 and <= MostThreads
            ? Query(items)
            : throw new ArgumentOutOfRangeException(nameof(degreeOfParallelism));
    }

    public static ParallelQuery<TSource> WithCancellation<TSource>(
        this ParallelQuery<TSource> source, CancellationToken cancellationToken) =>
        Query(Watched(Items(source), cancellationToken));

    public static ParallelQuery<int> Range(int start, int count) => Enumerable.Range(start, count).AsParallel();

    public static void ForAll<TSource>(this ParallelQuery<TSource> source, Action<TSource> action)
    {
        IEnumerable<TSource> items = Items(source);
        ArgumentNullException.ThrowIfNull(action, nameof(action));
        foreach (TSource item in items)
            action(item);
    }

    public static IEnumerable<TSource> AsEnumerable<TSource>(this ParallelQuery<TSource> source) => Items(source);

    private static IEnumerable<T> Items<T>(ParallelQuery<T> query, [CallerArgumentExpression("query")] string name = "")
    {
        ArgumentNullException.ThrowIfNull(query, name);
        return query._source;
    }

    private static ParallelQuery<T> Query<T>(IEnumerable<T> items) => new ParallelQuery<T>(items);

    private static IEnumerable<T> Watched<T>(IEnumerable<T> items, CancellationToken token)
    {
        token.ThrowIfCancellationRequested();
        foreach (T item in items)
        {
            token.ThrowIfCancellationRequested();
            yield return item;
        }
    }
}
