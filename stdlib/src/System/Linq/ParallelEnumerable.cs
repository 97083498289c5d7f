using System.Collections;
using System.Collections.Concurrent;
using System.Collections.Generic;
using System.Runtime.CompilerServices;
using System.Threading;
using Minics.Parallelism;

namespace System.Linq;

/// <summary>
/// Where a query starts, its settings, and the ways in which operators are made from those of Enumerable.
/// </summary>
public static partial class ParallelEnumerable
{
    public static ParallelQuery<TSource> AsParallel<TSource>(this IEnumerable<TSource> source) =>
        Start(Given(source), settings => ChunksOf(source, settings));

    public static ParallelQuery AsParallel(this IEnumerable source) => Given(source).Cast<object>().AsParallel();

    /// <summary>The threads share one partition, an item at a time, since its items are meant to be large.</summary>
    public static ParallelQuery<TSource> AsParallel<TSource>(this Partitioner<TSource> source)
    {
        var keyed = Given(source) as OrderablePartitioner<TSource>;
        IEnumerable<TSource> items = keyed is { KeysOrderedInEachPartition: false }
            ? OnlyPartition(keyed.GetOrderablePartitions).OrderBy(pair => pair.Key).Select(pair => pair.Value)
            : OnlyPartition(source.GetPartitions);
        return Start(items, settings => Watched(new SequenceChunks<TSource>(items, settings.Degree, false), settings));
    }

    public static ParallelQuery<int> Range(int start, int count) => Start(
        Enumerable.Range(start, count),
        settings => Watched(
            new ListChunks<int>(count, (offset, length) => Enumerable.Range(start + offset, length), settings.Degree),
            settings));

    public static ParallelQuery<TResult> Repeat<TResult>(TResult element, int count) => Start(
        Enumerable.Repeat(element, count),
        settings => Watched(
            new ListChunks<TResult>(count, (_, length) => Enumerable.Repeat(element, length), settings.Degree),
            settings));

    public static ParallelQuery<TResult> Empty<TResult>() => Array.Empty<TResult>().AsParallel();

    public static IEnumerable<TSource> AsSequential<TSource>(this ParallelQuery<TSource> source) =>
        Given(source).IsStart ? source.Source : source.Results();

    public static IEnumerable<TSource> AsEnumerable<TSource>(this ParallelQuery<TSource> source) =>
        source.AsSequential();

    public static ParallelQuery<TSource> AsOrdered<TSource>(this ParallelQuery<TSource> source) =>
        Given(source).IsStart ? source.With(QuerySettings.None) : throw NotStart();

    public static ParallelQuery AsOrdered(this ParallelQuery source) =>
        Given(source) is ParallelQuery<object> untyped ? untyped.AsOrdered() : throw NotStart();

    public static ParallelQuery<TSource> AsUnordered<TSource>(this ParallelQuery<TSource> source) =>
        Given(source).With(QuerySettings.None);

    public static ParallelQuery<TSource> WithDegreeOfParallelism<TSource>(
        this ParallelQuery<TSource> source, int degreeOfParallelism) =>
        Given(source).With(degreeOfParallelism is >= 1 and <= QuerySettings.MostThreads
            ? new QuerySettings(ChosenDegree: degreeOfParallelism)
            : throw new ArgumentOutOfRangeException(nameof(degreeOfParallelism)));

    public static ParallelQuery<TSource> WithCancellation<TSource>(
        this ParallelQuery<TSource> source, CancellationToken cancellationToken) =>
        Given(source).With(new QuerySettings(Token: cancellationToken));

    public static ParallelQuery<TSource> WithMergeOptions<TSource>(
        this ParallelQuery<TSource> source, ParallelMergeOptions mergeOptions) =>
        Given(source).With((uint)mergeOptions <= (uint)ParallelMergeOptions.FullyBuffered
            ? new QuerySettings(Merging: mergeOptions)
            : throw new ArgumentException("The mergeOptions argument contains an invalid value."));

    /// <summary>Every query runs in parallel, which both modes allow.</summary>
    public static ParallelQuery<TSource> WithExecutionMode<TSource>(
        this ParallelQuery<TSource> source, ParallelExecutionMode executionMode) =>
        Given(source).With(executionMode is ParallelExecutionMode.Default or ParallelExecutionMode.ForceParallelism
            ? new QuerySettings(Mode: executionMode)
            : throw new ArgumentException("The executionMode argument contains an invalid value."));

    public static void ForAll<TSource>(this ParallelQuery<TSource> source, Action<TSource> action)
    {
        Given(source);
        Given(action);
        source.Fold(source.Settings, chunk =>
        {
            foreach (TSource item in chunk)
                action(item);
            return true;
        });
    }

    internal static Chunks<T> ChunksOf<T>(IEnumerable<T> items, QuerySettings settings) => Watched<T>(
        items is IList<T> list
            ? new ListChunks<T>(list, settings.Degree)
            : new SequenceChunks<T>(items, settings.Degree),
        settings);

    private static T Given<T>(T argument, [CallerArgumentExpression(nameof(argument))] string name = "")
        where T : class =>
        argument ?? throw new ArgumentNullException(name);

    private static Exception NotStart() => new InvalidOperationException(
        "AsOrdered may only be called on the result of AsParallel, ParallelEnumerable.Range, or "
        + "ParallelEnumerable.Repeat.");

    private static ParallelQuery<T> Start<T>(IEnumerable<T> source, Func<QuerySettings, Chunks<T>> open) =>
        new(QuerySettings.None, open) { Source = source, IsStart = true };

    private static Chunks<T> Watched<T>(Chunks<T> chunks, QuerySettings settings) =>
        settings.Token.CanBeCanceled ? new MappedChunks<T, T>(chunks, settings.Watch) : chunks;

    private static IEnumerable<T> OnlyPartition<T>(Func<int, IList<IEnumerator<T>>> partition)
    {
        using IEnumerator<T> items = partition(1)[0];
        while (items.MoveNext())
            yield return items.Current;
    }

    /// <summary>
    /// An operator that is applied to each piece. Applying it to nothing has it check its arguments now.
    /// </summary>
    private static ParallelQuery<TResult> EachChunk<T, TResult>(
        ParallelQuery<T> source, Func<IEnumerable<T>, IEnumerable<TResult>> apply)
    {
        Given(source);
        apply([]);
        return new(source.Settings, settings => new MappedChunks<T, TResult>(source.Open(settings), apply));
    }

    /// <summary>An operator that reads its items in order, on one thread at a time, between parallel stages.</summary>
    private static ParallelQuery<TResult> InOrder<T, TResult>(
        ParallelQuery<T> source, Func<IEnumerable<T>, IEnumerable<TResult>> apply)
    {
        Given(source);
        apply([]);
        return new(source.Settings, settings => ChunksOf(apply(source.Stream(settings)), settings));
    }

    private static ParallelQuery<TResult> InOrder<T1, T2, TResult>(
        ParallelQuery<T1> first, ParallelQuery<T2> second,
        Func<IEnumerable<T1>, IEnumerable<T2>, IEnumerable<TResult>> apply) =>
        new(
            Given(first).Settings.And(Given(second).Settings),
            settings => ChunksOf(apply(first.Stream(settings), second.Stream(settings)), settings));

    /// <summary>An operator that needs all of its items before it gives any.</summary>
    private static ParallelQuery<TResult> OnAll<T, TResult>(
        ParallelQuery<T> source, Func<T[], IEnumerable<TResult>> apply) =>
        new(Given(source).Settings, settings => ChunksOf(apply(source.Collect(settings)).ToArray(), settings));

    private static ParallelQuery<(T Item, int Index)> Numbered<T>(ParallelQuery<T> source) =>
        InOrder(source, items => items.Select((item, index) => (item, index)));

    private static ParallelQuery<(TKey Key, TElement Element)> Keyed<T, TKey, TElement>(
        ParallelQuery<T> source, Func<T, TKey> keySelector, Func<T, TElement> elementSelector)
    {
        Given(source);
        Given(keySelector);
        Given(elementSelector);
        return source.Select(item => (keySelector(item), elementSelector(item)));
    }

    private static IEnumerable<T> Results<T>(ParallelQuery<T> source) => Given(source).Results();

    /// <summary>The first items, for which no piece need give more than so many.</summary>
    private static IEnumerable<T> Leading<T>(ParallelQuery<T> source, int count) =>
        Given(source).Source != null ? source.Results() : EachChunk(source, chunk => chunk.Take(count)).Results();

    /// <summary>What each piece that has any items comes to.</summary>
    private static TPart[] Parts<T, TPart>(ParallelQuery<T> source, Func<T[], TPart> fold) =>
        EachChunk(source, chunk => chunk.ToArray() is { Length: > 0 } items ? new[] { fold(items) } : [])
            .Collect(source.Settings);

    /// <summary>The callback as a part of the query. A null stays, for the operator to refuse.</summary>
    private static Func<T1, T2, TResult> Within<T1, T2, TResult>(ParallelQuery query, Func<T1, T2, TResult> callback) =>
        callback == null ? null : (first, second) => query.Settings.Guard(() => callback(first, second));
}
