using System.Collections.Generic;

namespace System.Threading.Tasks;

/// <summary>Runs the iterations one after another, which is one of the orders that .NET allows.</summary>
public static class Parallel
{
    public static void Invoke(params Action[] actions) => Task.WaitAll(Array.ConvertAll(actions, action => Task.Run(action)));

    public static void Invoke(ParallelOptions parallelOptions, params Action[] actions) =>
        ForEach(actions, parallelOptions, action => action());

    public static ParallelLoopResult For(int fromInclusive, int toExclusive, Action<int, ParallelLoopState> body) =>
        Run(Range(fromInclusive, toExclusive), fromInclusive, new ParallelOptions(), (item, state) => body((int)item, state));

    public static ParallelLoopResult For(int fromInclusive, int toExclusive, Action<int> body) =>
        Run(Range(fromInclusive, toExclusive), fromInclusive, new ParallelOptions(), (item, _) => body((int)item));

    public static ParallelLoopResult For(long fromInclusive, long toExclusive, Action<long, ParallelLoopState> body) =>
        Run(Range(fromInclusive, toExclusive), fromInclusive, new ParallelOptions(), (item, state) => body(item, state));

    public static ParallelLoopResult For(long fromInclusive, long toExclusive, Action<long> body) =>
        Run(Range(fromInclusive, toExclusive), fromInclusive, new ParallelOptions(), (item, _) => body(item));

    public static ParallelLoopResult For(
        int fromInclusive, int toExclusive, ParallelOptions parallelOptions, Action<int, ParallelLoopState> body) =>
            Run(Range(fromInclusive, toExclusive), fromInclusive, parallelOptions, (item, state) => body((int)item, state));

    public static ParallelLoopResult For(
        int fromInclusive, int toExclusive, ParallelOptions parallelOptions, Action<int> body) =>
            Run(Range(fromInclusive, toExclusive), fromInclusive, parallelOptions, (item, _) => body((int)item));

    public static ParallelLoopResult For(
        long fromInclusive, long toExclusive, ParallelOptions parallelOptions, Action<long, ParallelLoopState> body) =>
            Run(Range(fromInclusive, toExclusive), fromInclusive, parallelOptions, (item, state) => body(item, state));

    public static ParallelLoopResult For(
        long fromInclusive, long toExclusive, ParallelOptions parallelOptions, Action<long> body) =>
            Run(Range(fromInclusive, toExclusive), fromInclusive, parallelOptions, (item, _) => body(item));

    public static ParallelLoopResult For<TLocal>(
        int fromInclusive, int toExclusive, Func<TLocal> localInit, Func<int, ParallelLoopState, TLocal, TLocal> body,
        Action<TLocal> localFinally) =>
            RunWithLocal(
                Range(fromInclusive, toExclusive), fromInclusive, new ParallelOptions(), localInit, (item, state, local) =>
                    body((int)item, state, local), localFinally);

    public static ParallelLoopResult For<TLocal>(
        long fromInclusive, long toExclusive, Func<TLocal> localInit, Func<long, ParallelLoopState, TLocal, TLocal> body,
        Action<TLocal> localFinally) =>
            RunWithLocal(
                Range(fromInclusive, toExclusive), fromInclusive, new ParallelOptions(), localInit, (item, state, local) =>
                    body(item, state, local), localFinally);

    public static ParallelLoopResult For<TLocal>(
        int fromInclusive, int toExclusive, ParallelOptions parallelOptions, Func<TLocal> localInit, Func<int,
        ParallelLoopState, TLocal, TLocal> body, Action<TLocal> localFinally) =>
            RunWithLocal(
                Range(fromInclusive, toExclusive), fromInclusive, parallelOptions, localInit, (item, state, local) =>
                    body((int)item, state, local), localFinally);

    public static ParallelLoopResult For<TLocal>(
        long fromInclusive, long toExclusive, ParallelOptions parallelOptions, Func<TLocal> localInit, Func<long,
        ParallelLoopState, TLocal, TLocal> body, Action<TLocal> localFinally) =>
            RunWithLocal(
                Range(fromInclusive, toExclusive), fromInclusive, parallelOptions, localInit, (item, state, local) =>
                    body(item, state, local), localFinally);

    public static ParallelLoopResult ForEach<TSource>(
        IEnumerable<TSource> source, Action<TSource, ParallelLoopState, long> body) =>
            Run(source, 0, new ParallelOptions(), (item, state) => body(item, state, state.Iteration));

    public static ParallelLoopResult ForEach<TSource>(IEnumerable<TSource> source, Action<TSource, ParallelLoopState> body) =>
        Run(source, 0, new ParallelOptions(), (item, state) => body(item, state));

    public static ParallelLoopResult ForEach<TSource>(IEnumerable<TSource> source, Action<TSource> body) =>
        Run(source, 0, new ParallelOptions(), (item, _) => body(item));

    public static ParallelLoopResult ForEach<TSource>(
        IEnumerable<TSource> source, ParallelOptions parallelOptions, Action<TSource, ParallelLoopState, long> body) =>
            Run(source, 0, parallelOptions, (item, state) => body(item, state, state.Iteration));

    public static ParallelLoopResult ForEach<TSource>(
        IEnumerable<TSource> source, ParallelOptions parallelOptions, Action<TSource, ParallelLoopState> body) =>
            Run(source, 0, parallelOptions, (item, state) => body(item, state));

    public static ParallelLoopResult ForEach<TSource>(
        IEnumerable<TSource> source, ParallelOptions parallelOptions, Action<TSource> body) =>
            Run(source, 0, parallelOptions, (item, _) => body(item));

    public static ParallelLoopResult ForEach<TSource, TLocal>(
        IEnumerable<TSource> source, Func<TLocal> localInit, Func<TSource, ParallelLoopState, TLocal, TLocal> body,
        Action<TLocal> localFinally) =>
            RunWithLocal(
                source, 0, new ParallelOptions(), localInit, (item, state, local) => body(item, state, local), localFinally);

    public static ParallelLoopResult ForEach<TSource, TLocal>(
        IEnumerable<TSource> source, Func<TLocal> localInit, Func<TSource, ParallelLoopState, long, TLocal, TLocal> body,
        Action<TLocal> localFinally) =>
            RunWithLocal(
                source, 0, new ParallelOptions(), localInit, (item, state, local) =>
                    body(item, state, state.Iteration, local), localFinally);

    public static ParallelLoopResult ForEach<TSource, TLocal>(
        IEnumerable<TSource> source, ParallelOptions parallelOptions, Func<TLocal> localInit, Func<TSource, ParallelLoopState,
        TLocal, TLocal> body, Action<TLocal> localFinally) =>
            RunWithLocal(source, 0, parallelOptions, localInit, (item, state, local) => body(item, state, local), localFinally);

    public static ParallelLoopResult ForEach<TSource, TLocal>(
        IEnumerable<TSource> source, ParallelOptions parallelOptions, Func<TLocal> localInit, Func<TSource, ParallelLoopState,
        long, TLocal, TLocal> body, Action<TLocal> localFinally) =>
            RunWithLocal(
                source, 0, parallelOptions, localInit, (item, state, local) =>
                    body(item, state, state.Iteration, local), localFinally);

    public static Task ForEachAsync<TSource>(IEnumerable<TSource> source, Func<TSource, CancellationToken, ValueTask> body) =>
        ForEachAsync(source, new ParallelOptions(), body);

    public static Task ForEachAsync<TSource>(
        IEnumerable<TSource> source, CancellationToken cancellationToken, Func<TSource, CancellationToken, ValueTask> body) =>
        ForEachAsync(source, new ParallelOptions { CancellationToken = cancellationToken }, body);

    public static async Task ForEachAsync<TSource>(
        IEnumerable<TSource> source, ParallelOptions parallelOptions, Func<TSource, CancellationToken, ValueTask> body)
    {
        using IEnumerator<TSource> items = source.GetEnumerator();
        var workers = new Task[parallelOptions.MaxDegreeOfParallelism is > 0 and var most ? most : Environment.ProcessorCount];
        for (int i = 0; i < workers.Length; i++)
            workers[i] = Work(parallelOptions.CancellationToken);
        await Task.WhenAll(workers);

        async Task Work(CancellationToken token)
        {
            while (!Array.Exists(workers, worker => worker is { IsFaulted: true }) && items.MoveNext())
            {
                token.ThrowIfCancellationRequested();
                await body(items.Current, token);
            }
        }
    }

    private static IEnumerable<long> Range(long from, long to)
    {
        for (long index = from; index < to; index++)
            yield return index;
    }

    private static ParallelLoopResult Run<T>(
        IEnumerable<T> source, long first, ParallelOptions options, Action<T, ParallelLoopState> body)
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

    private static ParallelLoopResult RunWithLocal<T, TLocal>(
        IEnumerable<T> source,
        long first,
        ParallelOptions options,
        Func<TLocal> start,
        Func<T, ParallelLoopState, TLocal, TLocal> body,
        Action<TLocal> finish)
    {
        TLocal local = start();
        ParallelLoopResult result = Run(source, first, options, (item, state) => local = body(item, state, local));
        finish(local);
        return result;
    }
}
