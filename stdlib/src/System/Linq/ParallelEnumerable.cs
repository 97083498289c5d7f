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
        return new ParallelQuery<TSource>(source, CancellationToken.None) { _isStart = true };
    }

    public static IEnumerable<TSource> AsSequential<TSource>(this ParallelQuery<TSource> source) =>
        Checked(source)._isStart ? source._source : source.Results();

    public static ParallelQuery<TSource> AsOrdered<TSource>(this ParallelQuery<TSource> source) =>
        Checked(source)._isStart
            ? Query(source, source._source)
            : throw new InvalidOperationException(
                "AsOrdered may only be called on the result of AsParallel, ParallelEnumerable.Range, or "
                + "ParallelEnumerable.Repeat.");

    public static ParallelQuery<TSource> AsUnordered<TSource>(this ParallelQuery<TSource> source) =>
        Query(source, Items(source));

    public static ParallelQuery<TSource> WithDegreeOfParallelism<TSource>(
        this ParallelQuery<TSource> source, int degreeOfParallelism)
    {
        const int MostThreads = 512;
        IEnumerable<TSource> items = Items(source);
        return degreeOfParallelism is >= 1 and <= MostThreads
            ? Query(source, items)
            : throw new ArgumentOutOfRangeException(nameof(degreeOfParallelism));
    }

    public static ParallelQuery<TSource> WithCancellation<TSource>(
        this ParallelQuery<TSource> source, CancellationToken cancellationToken) =>
        new ParallelQuery<TSource>(Watched(Items(source), cancellationToken), cancellationToken);

    public static ParallelQuery<int> Range(int start, int count) => Enumerable.Range(start, count).AsParallel();

    public static void ForAll<TSource>(this ParallelQuery<TSource> source, Action<TSource> action)
    {
        ArgumentNullException.ThrowIfNull(source, nameof(source));
        ArgumentNullException.ThrowIfNull(action, nameof(action));
        source.All(item =>
        {
            action(item);
            return true;
        });
    }

    public static IEnumerable<TSource> AsEnumerable<TSource>(this ParallelQuery<TSource> source) =>
        source.AsSequential();

    private static IEnumerable<T> Items<T>(ParallelQuery<T> query, [CallerArgumentExpression("query")] string name = "")
    {
        ArgumentNullException.ThrowIfNull(query, name);
        return query._source;
    }

    private static ParallelQuery<T> Checked<T>(ParallelQuery<T> source) =>
        source ?? throw new ArgumentNullException(nameof(source));

    private static IEnumerable<T> Results<T>(ParallelQuery<T> source) => Checked(source).Results();

    private static ParallelQuery<T> Query<T>(ParallelQuery before, IEnumerable<T> items) =>
        new ParallelQuery<T>(items, before._token);

    /// <summary>The callback as a part of the query. A null stays, for the operator to refuse.</summary>
    private static Func<T, TResult> Within<T, TResult>(ParallelQuery query, Func<T, TResult> callback) =>
        callback == null ? null : item => query.Run(() => callback(item));

    private static Func<T1, T2, TResult> Within<T1, T2, TResult>(ParallelQuery query, Func<T1, T2, TResult> callback) =>
        callback == null ? null : (first, second) => query.Run(() => callback(first, second));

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
