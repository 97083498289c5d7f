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

    public static IEnumerable<TSource> AsEnumerable<TSource>(this ParallelQuery<TSource> source) => Items(source);

    private static IEnumerable<T> Items<T>(ParallelQuery<T> query, [CallerArgumentExpression("query")] string name = "")
    {
        ArgumentNullException.ThrowIfNull(query, name);
        return query._source;
    }
}
