using System.Collections.Generic;

namespace System.Threading.Tasks;

/// <summary>Runs the iterations one after another, which is one of the orders that .NET allows.</summary>
public static class Parallel
{
    public static void Invoke(params Action[] actions) => Task.WaitAll(Array.ConvertAll(actions, action => Task.Run(action)));

    public static ParallelLoopResult For(int fromInclusive, int toExclusive, Action<int> body) =>
        For(fromInclusive, toExclusive, new ParallelOptions(), body);

    public static ParallelLoopResult For(int fromInclusive, int toExclusive, ParallelOptions parallelOptions, Action<int> body) =>
        Run(Range(fromInclusive, toExclusive), fromInclusive, parallelOptions, (index, _) => body((int)index));

    public static ParallelLoopResult For(int fromInclusive, int toExclusive, Action<int, ParallelLoopState> body) =>
        Run(Range(fromInclusive, toExclusive), fromInclusive, new ParallelOptions(), (index, state) => body((int)index, state));

    public static ParallelLoopResult For(long fromInclusive, long toExclusive, Action<long> body) =>
        Run(Range(fromInclusive, toExclusive), fromInclusive, new ParallelOptions(), (index, _) => body(index));

    public static ParallelLoopResult For<TLocal>(
        int fromInclusive, int toExclusive, Func<TLocal> localInit, Func<int, ParallelLoopState, TLocal, TLocal> body, Action<TLocal> localFinally)
    {
        TLocal local = localInit();
        ParallelLoopResult result = For(fromInclusive, toExclusive, (index, state) => local = body(index, state, local));
        localFinally(local);
        return result;
    }

    public static ParallelLoopResult ForEach<TSource>(IEnumerable<TSource> source, Action<TSource> body) =>
        ForEach(source, new ParallelOptions(), body);

    public static ParallelLoopResult ForEach<TSource>(IEnumerable<TSource> source, ParallelOptions parallelOptions, Action<TSource> body) =>
        Run(source, 0, parallelOptions, (item, _) => body(item));

    public static ParallelLoopResult ForEach<TSource>(IEnumerable<TSource> source, Action<TSource, ParallelLoopState> body) =>
        Run(source, 0, new ParallelOptions(), body);

    public static ParallelLoopResult ForEach<TSource>(IEnumerable<TSource> source, Action<TSource, ParallelLoopState, long> body) =>
        Run(source, 0, new ParallelOptions(), (item, state) => body(item, state, state.Iteration));

    private static IEnumerable<long> Range(long from, long to)
    {
        for (long index = from; index < to; index++)
            yield return index;
    }

    private static ParallelLoopResult Run<T>(IEnumerable<T> source, long first, ParallelOptions options, Action<T, ParallelLoopState> body)
    {
        ArgumentNullException.ThrowIfNull(source, nameof(source));
        var state = new ParallelLoopState { Iteration = first };
        CancellationToken token = options.CancellationToken;
        try
        {
            foreach (T item in source)
            {
                token.ThrowIfCancellationRequested();
                body(item, state);
                if (state.IsStopped || state.LowestBreakIteration.HasValue)
                    return new ParallelLoopResult { LowestBreakIteration = state.LowestBreakIteration };
                state.Iteration++;
            }
        }
        catch (Exception failure) when (!(failure is OperationCanceledException && token.IsCancellationRequested))
        {
            throw new AggregateException(failure);
        }
        return new ParallelLoopResult { IsCompleted = true };
    }
}
