using System.Collections.Concurrent;
using System.Collections.Generic;
using System.Linq;
using System.Runtime.CompilerServices;
using Minics.Parallelism;
using Minics.Tasks;

namespace System.Threading.Tasks;

public static partial class Parallel
{
    public static void Invoke(params Action[] actions) => Invoke(new ParallelOptions(), actions);

    public static void Invoke(ParallelOptions parallelOptions, params Action[] actions)
    {
        var all = (Action[])Given(actions).Clone();
        Given(parallelOptions).CancellationToken.ThrowIfCancellationRequested();
        if (Array.IndexOf(all, null) >= 0)
            throw new ArgumentException("One of the actions was null.");
        new InvokeLoop(all, parallelOptions).Run();
    }

    public static ParallelLoopResult For(int fromInclusive, int toExclusive, Action<int> body) =>
        For(fromInclusive, toExclusive, new ParallelOptions(), body);

    public static ParallelLoopResult For(
        int fromInclusive, int toExclusive, ParallelOptions parallelOptions, Action<int> body) =>
        RunRange(fromInclusive, toExclusive, parallelOptions, Narrowed(body));

    public static ParallelLoopResult For(int fromInclusive, int toExclusive, Action<int, ParallelLoopState> body) =>
        For(fromInclusive, toExclusive, new ParallelOptions(), body);

    public static ParallelLoopResult For(
        int fromInclusive, int toExclusive, ParallelOptions parallelOptions, Action<int, ParallelLoopState> body) =>
        RunRange(fromInclusive, toExclusive, parallelOptions, Narrowed(body));

    public static ParallelLoopResult For<TLocal>(
        int fromInclusive, int toExclusive, Func<TLocal> localInit, Func<int, ParallelLoopState, TLocal, TLocal> body,
        Action<TLocal> localFinally) =>
        For(fromInclusive, toExclusive, new ParallelOptions(), localInit, body, localFinally);

    public static ParallelLoopResult For<TLocal>(
        int fromInclusive, int toExclusive, ParallelOptions parallelOptions, Func<TLocal> localInit,
        Func<int, ParallelLoopState, TLocal, TLocal> body, Action<TLocal> localFinally) =>
        RunRange(fromInclusive, toExclusive, parallelOptions, Narrowed(localInit, body, localFinally));

    public static ParallelLoopResult For(long fromInclusive, long toExclusive, Action<long> body) =>
        For(fromInclusive, toExclusive, new ParallelOptions(), body);

    public static ParallelLoopResult For(
        long fromInclusive, long toExclusive, ParallelOptions parallelOptions, Action<long> body) =>
        RunRange(fromInclusive, toExclusive, parallelOptions, Body(body));

    public static ParallelLoopResult For(long fromInclusive, long toExclusive, Action<long, ParallelLoopState> body) =>
        For(fromInclusive, toExclusive, new ParallelOptions(), body);

    public static ParallelLoopResult For(
        long fromInclusive, long toExclusive, ParallelOptions parallelOptions, Action<long, ParallelLoopState> body) =>
        RunRange(fromInclusive, toExclusive, parallelOptions, Body(body));

    public static ParallelLoopResult For<TLocal>(
        long fromInclusive, long toExclusive, Func<TLocal> localInit,
        Func<long, ParallelLoopState, TLocal, TLocal> body, Action<TLocal> localFinally) =>
        For(fromInclusive, toExclusive, new ParallelOptions(), localInit, body, localFinally);

    public static ParallelLoopResult For<TLocal>(
        long fromInclusive, long toExclusive, ParallelOptions parallelOptions, Func<TLocal> localInit,
        Func<long, ParallelLoopState, TLocal, TLocal> body, Action<TLocal> localFinally) =>
        RunRange(fromInclusive, toExclusive, parallelOptions, Body(localInit, body, localFinally));

    public static ParallelLoopResult ForEach<TSource>(IEnumerable<TSource> source, Action<TSource> body) =>
        ForEach(source, new ParallelOptions(), body);

    public static ParallelLoopResult ForEach<TSource>(
        IEnumerable<TSource> source, ParallelOptions parallelOptions, Action<TSource> body) =>
        RunSequence(source, parallelOptions, Body(body));

    public static ParallelLoopResult ForEach<TSource>(
        IEnumerable<TSource> source, Action<TSource, ParallelLoopState> body) =>
        ForEach(source, new ParallelOptions(), body);

    public static ParallelLoopResult ForEach<TSource>(
        IEnumerable<TSource> source, ParallelOptions parallelOptions, Action<TSource, ParallelLoopState> body) =>
        RunSequence(source, parallelOptions, Body(body));

    public static ParallelLoopResult ForEach<TSource>(
        IEnumerable<TSource> source, Action<TSource, ParallelLoopState, long> body) =>
        ForEach(source, new ParallelOptions(), body);

    public static ParallelLoopResult ForEach<TSource>(
        IEnumerable<TSource> source, ParallelOptions parallelOptions, Action<TSource, ParallelLoopState, long> body) =>
        RunSequence(source, parallelOptions, Body(body));

    public static ParallelLoopResult ForEach<TSource, TLocal>(
        IEnumerable<TSource> source, Func<TLocal> localInit, Func<TSource, ParallelLoopState, TLocal, TLocal> body,
        Action<TLocal> localFinally) =>
        ForEach(source, new ParallelOptions(), localInit, body, localFinally);

    public static ParallelLoopResult ForEach<TSource, TLocal>(
        IEnumerable<TSource> source, ParallelOptions parallelOptions, Func<TLocal> localInit,
        Func<TSource, ParallelLoopState, TLocal, TLocal> body, Action<TLocal> localFinally) =>
        RunSequence(source, parallelOptions, Body(localInit, body, localFinally));

    public static ParallelLoopResult ForEach<TSource, TLocal>(
        IEnumerable<TSource> source, Func<TLocal> localInit,
        Func<TSource, ParallelLoopState, long, TLocal, TLocal> body, Action<TLocal> localFinally) =>
        ForEach(source, new ParallelOptions(), localInit, body, localFinally);

    public static ParallelLoopResult ForEach<TSource, TLocal>(
        IEnumerable<TSource> source, ParallelOptions parallelOptions, Func<TLocal> localInit,
        Func<TSource, ParallelLoopState, long, TLocal, TLocal> body, Action<TLocal> localFinally) =>
        RunSequence(source, parallelOptions, Body(localInit, body, localFinally));

    public static ParallelLoopResult ForEach<TSource>(Partitioner<TSource> source, Action<TSource> body) =>
        ForEach(source, new ParallelOptions(), body);

    public static ParallelLoopResult ForEach<TSource>(
        Partitioner<TSource> source, ParallelOptions parallelOptions, Action<TSource> body) =>
        RunPartitions(source, parallelOptions, Body(body));

    public static ParallelLoopResult ForEach<TSource>(
        Partitioner<TSource> source, Action<TSource, ParallelLoopState> body) =>
        ForEach(source, new ParallelOptions(), body);

    public static ParallelLoopResult ForEach<TSource>(
        Partitioner<TSource> source, ParallelOptions parallelOptions, Action<TSource, ParallelLoopState> body) =>
        RunPartitions(source, parallelOptions, Body(body));

    public static ParallelLoopResult ForEach<TSource>(
        OrderablePartitioner<TSource> source, Action<TSource, ParallelLoopState, long> body) =>
        ForEach(source, new ParallelOptions(), body);

    public static ParallelLoopResult ForEach<TSource>(
        OrderablePartitioner<TSource> source, ParallelOptions parallelOptions,
        Action<TSource, ParallelLoopState, long> body) =>
        RunPartitions(source, parallelOptions, Body(body));

    public static ParallelLoopResult ForEach<TSource, TLocal>(
        Partitioner<TSource> source, Func<TLocal> localInit, Func<TSource, ParallelLoopState, TLocal, TLocal> body,
        Action<TLocal> localFinally) =>
        ForEach(source, new ParallelOptions(), localInit, body, localFinally);

    public static ParallelLoopResult ForEach<TSource, TLocal>(
        Partitioner<TSource> source, ParallelOptions parallelOptions, Func<TLocal> localInit,
        Func<TSource, ParallelLoopState, TLocal, TLocal> body, Action<TLocal> localFinally) =>
        RunPartitions(source, parallelOptions, Body(localInit, body, localFinally));

    public static ParallelLoopResult ForEach<TSource, TLocal>(
        OrderablePartitioner<TSource> source, Func<TLocal> localInit,
        Func<TSource, ParallelLoopState, long, TLocal, TLocal> body, Action<TLocal> localFinally) =>
        ForEach(source, new ParallelOptions(), localInit, body, localFinally);

    public static ParallelLoopResult ForEach<TSource, TLocal>(
        OrderablePartitioner<TSource> source, ParallelOptions parallelOptions, Func<TLocal> localInit,
        Func<TSource, ParallelLoopState, long, TLocal, TLocal> body, Action<TLocal> localFinally) =>
        RunPartitions(source, parallelOptions, Body(localInit, body, localFinally));

    private static T Given<T>(T argument, [CallerArgumentExpression(nameof(argument))] string name = "")
        where T : class =>
        argument ?? throw new ArgumentNullException(name);

    private static LoopBody<T, Nothing> Body<T>(Action<T> body)
    {
        Given(body);
        return new((item, _, nothing) =>
        {
            body(item);
            return nothing;
        });
    }

    private static LoopBody<T, Nothing> Body<T>(Action<T, ParallelLoopState> body)
    {
        Given(body);
        return new((item, state, nothing) =>
        {
            body(item, state);
            return nothing;
        });
    }

    private static LoopBody<T, Nothing> Body<T>(Action<T, ParallelLoopState, long> body)
    {
        Given(body);
        return Body((T item, ParallelLoopState state) => body(item, state, state.Iteration));
    }

    private static LoopBody<T, TLocal> Body<T, TLocal>(
        Func<TLocal> localInit, Func<T, ParallelLoopState, TLocal, TLocal> body, Action<TLocal> localFinally) =>
        new(Given(body), Given(localInit), Given(localFinally));

    private static LoopBody<T, TLocal> Body<T, TLocal>(
        Func<TLocal> localInit, Func<T, ParallelLoopState, long, TLocal, TLocal> body, Action<TLocal> localFinally)
    {
        Given(body);
        return new(
            (item, state, local) => body(item, state, state.Iteration, local), Given(localInit), Given(localFinally));
    }

    /// <summary>The commonest body is called with one delegate between, not two.</summary>
    private static LoopBody<long, Nothing> Narrowed(Action<int> body)
    {
        Given(body);
        return new((index, _, nothing) =>
        {
            body((int)index);
            return nothing;
        });
    }

    private static LoopBody<long, Nothing> Narrowed(Action<int, ParallelLoopState> body)
    {
        Given(body);
        return Body((long index, ParallelLoopState state) => body((int)index, state));
    }

    private static LoopBody<long, TLocal> Narrowed<TLocal>(
        Func<TLocal> localInit, Func<int, ParallelLoopState, TLocal, TLocal> body, Action<TLocal> localFinally)
    {
        Given(body);
        return new((index, state, local) => body((int)index, state, local), Given(localInit), Given(localFinally));
    }

    private static ParallelLoopResult RunRange<TLocal>(
        long from, long to, ParallelOptions parallelOptions, LoopBody<long, TLocal> body)
    {
        Given(parallelOptions);
        return from < to
            ? new RangeLoop<TLocal>(from, to, parallelOptions, body).Run()
            : new ParallelLoopResult { IsCompleted = true };
    }

    private static ParallelLoopResult RunSequence<T, TLocal>(
        IEnumerable<T> source, ParallelOptions parallelOptions, LoopBody<T, TLocal> body)
    {
        Given(source);
        Given(parallelOptions).CancellationToken.ThrowIfCancellationRequested();
        return source switch
        {
            T[] array => RunRange(0, array.Length, parallelOptions, body.From((long index) => array[index])),
            IList<T> list => RunRange(0, list.Count, parallelOptions, body.From((long index) => list[(int)index])),
            _ => RunPartitions(Partitioner.Create(source), parallelOptions, body),
        };
    }

    private static ParallelLoopResult RunPartitions<T, TLocal>(
        Partitioner<T> source, ParallelOptions parallelOptions, LoopBody<T, TLocal> body)
    {
        var ordered = Given(source) as OrderablePartitioner<T>;
        Given(parallelOptions);
        if (ordered is { KeysNormalized: false })
            throw new InvalidOperationException(
                "This method requires the use of an OrderedPartitioner with the KeysNormalized property set to true.");
        if (!source.SupportsDynamicPartitions)
            throw new InvalidOperationException("The Partitioner used here must support dynamic partitioning.");
        parallelOptions.CancellationToken.ThrowIfCancellationRequested();
        object partitions = ordered == null ? source.GetDynamicPartitions() : ordered.GetOrderableDynamicPartitions();
        if (partitions == null)
            throw new InvalidOperationException("The Partitioner used here returned a null partitioner source.");
        using (partitions as IDisposable)
        {
            IEnumerable<KeyValuePair<long, T>> keyed = ordered == null
                ? Unnumbered((IEnumerable<T>)partitions)
                : (IEnumerable<KeyValuePair<long, T>>)partitions;
            return new PartitionLoop<T, TLocal>(keyed, parallelOptions, body).Run();
        }
    }

    private static IEnumerable<KeyValuePair<long, T>> Unnumbered<T>(IEnumerable<T> partitions) =>
        new DynamicPartitions<KeyValuePair<long, T>>(
            () => partitions.Select(item => new KeyValuePair<long, T>(0, item)).GetEnumerator(), null);
}
