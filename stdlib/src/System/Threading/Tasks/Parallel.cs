using System.Collections.Generic;

namespace System.Threading.Tasks;

/// <summary>Runs the iterations one after another, which is one of the orders that .NET allows.</summary>
public static class Parallel
{
    public static void Invoke(params Action[] actions) =>
        Task.WaitAll(Array.ConvertAll(Checked(actions), action => Task.Run(action)));

    public static void Invoke(ParallelOptions parallelOptions, params Action[] actions) =>
        ForEach(Checked(actions), parallelOptions, action => action());

    public static ParallelLoopResult For(int fromInclusive, int toExclusive, Action<int, ParallelLoopState> body) =>
        Run(
            Range(fromInclusive, toExclusive), fromInclusive, new ParallelOptions(), body,
            (item, state) => body((int)item, state));

    public static ParallelLoopResult For(int fromInclusive, int toExclusive, Action<int> body) =>
        Run(
            Range(fromInclusive, toExclusive), fromInclusive, new ParallelOptions(), body,
            (item, _) => body((int)item));

    public static ParallelLoopResult For(long fromInclusive, long toExclusive, Action<long, ParallelLoopState> body) =>
        Run(
            Range(fromInclusive, toExclusive), fromInclusive, new ParallelOptions(), body,
            (item, state) => body(item, state));

    public static ParallelLoopResult For(long fromInclusive, long toExclusive, Action<long> body) =>
        Run(Range(fromInclusive, toExclusive), fromInclusive, new ParallelOptions(), body, (item, _) => body(item));

    public static ParallelLoopResult For(
        int fromInclusive, int toExclusive, ParallelOptions parallelOptions, Action<int, ParallelLoopState> body) =>
            Run(
                Range(fromInclusive, toExclusive), fromInclusive, parallelOptions, body,
                (item, state) => body((int)item, state));

    public static ParallelLoopResult For(
        int fromInclusive, int toExclusive, ParallelOptions parallelOptions, Action<int> body) =>
            Run(Range(fromInclusive, toExclusive), fromInclusive, parallelOptions, body, (item, _) => body((int)item));

    public static ParallelLoopResult For(
        long fromInclusive, long toExclusive, ParallelOptions parallelOptions, Action<long, ParallelLoopState> body) =>
            Run(
                Range(fromInclusive, toExclusive), fromInclusive, parallelOptions, body,
                (item, state) => body(item, state));

    public static ParallelLoopResult For(
        long fromInclusive, long toExclusive, ParallelOptions parallelOptions, Action<long> body) =>
            Run(Range(fromInclusive, toExclusive), fromInclusive, parallelOptions, body, (item, _) => body(item));

    public static ParallelLoopResult For<TLocal>(
        int fromInclusive, int toExclusive, Func<TLocal> localInit, Func<int, ParallelLoopState, TLocal, TLocal> body,
        Action<TLocal> localFinally) =>
            RunWithLocal(
                Range(fromInclusive, toExclusive), fromInclusive, new ParallelOptions(), localInit, body,
                (item, state, local) =>
                    body((int)item, state, local), localFinally);

    public static ParallelLoopResult For<TLocal>(
        long fromInclusive, long toExclusive, Func<TLocal> localInit, Func<long, ParallelLoopState, TLocal, TLocal> body,
        Action<TLocal> localFinally) =>
            RunWithLocal(
                Range(fromInclusive, toExclusive), fromInclusive, new ParallelOptions(), localInit, body,
               
                (item, state, local) => body(item, state, local), localFinally);

    public static ParallelLoopResult For<TLocal>(
        int fromInclusive, int toExclusive, ParallelOptions parallelOptions, Func<TLocal> localInit, Func<int,
        ParallelLoopState, TLocal, TLocal> body, Action<TLocal> localFinally) =>
            RunWithLocal(
                Range(fromInclusive, toExclusive), fromInclusive, parallelOptions, localInit, body,
                (item, state, local) =>
                    body((int)item, state, local), localFinally);

    public static ParallelLoopResult For<TLocal>(
        long fromInclusive, long toExclusive, ParallelOptions parallelOptions, Func<TLocal> localInit, Func<long,
        ParallelLoopState, TLocal, TLocal> body, Action<TLocal> localFinally) =>
            RunWithLocal(
                Range(fromInclusive, toExclusive), fromInclusive, parallelOptions, localInit, body,
               
                (item, state, local) => body(item, state, local), localFinally);

    public static ParallelLoopResult ForEach<TSource>(
        IEnumerable<TSource> source, Action<TSource, ParallelLoopState, long> body) =>
            Run(source, 0, new ParallelOptions(), body, (item, state) => body(item, state, state.Iteration));

    public static ParallelLoopResult ForEach<TSource>(IEnumerable<TSource> source, Action<TSource, ParallelLoopState> body) =>
        Run(source, 0, new ParallelOptions(), body, (item, state) => body(item, state));

    public static ParallelLoopResult ForEach<TSource>(IEnumerable<TSource> source, Action<TSource> body) =>
        Run(source, 0, new ParallelOptions(), body, (item, _) => body(item));

    public static ParallelLoopResult ForEach<TSource>(
        IEnumerable<TSource> source, ParallelOptions parallelOptions, Action<TSource, ParallelLoopState, long> body) =>
            Run(source, 0, parallelOptions, body, (item, state) => body(item, state, state.Iteration));

    public static ParallelLoopResult ForEach<TSource>(
        IEnumerable<TSource> source, ParallelOptions parallelOptions, Action<TSource, ParallelLoopState> body) =>
            Run(source, 0, parallelOptions, body, (item, state) => body(item, state));

    public static ParallelLoopResult ForEach<TSource>(
        IEnumerable<TSource> source, ParallelOptions parallelOptions, Action<TSource> body) =>
            Run(source, 0, parallelOptions, body, (item, _) => body(item));

    public static ParallelLoopResult ForEach<TSource, TLocal>(
        IEnumerable<TSource> source, Func<TLocal> localInit, Func<TSource, ParallelLoopState, TLocal, TLocal> body,
        Action<TLocal> localFinally) =>
            RunWithLocal(
                source, 0, new ParallelOptions(), localInit, body,
                (item, state, local) => body(item, state, local), localFinally);

    public static ParallelLoopResult ForEach<TSource, TLocal>(
        IEnumerable<TSource> source, Func<TLocal> localInit, Func<TSource, ParallelLoopState, long, TLocal, TLocal> body,
        Action<TLocal> localFinally) =>
            RunWithLocal(
                source, 0, new ParallelOptions(), localInit, body, (item, state, local) =>
                    body(item, state, state.Iteration, local), localFinally);

    public static ParallelLoopResult ForEach<TSource, TLocal>(
        IEnumerable<TSource> source, ParallelOptions parallelOptions, Func<TLocal> localInit, Func<TSource, ParallelLoopState,
        TLocal, TLocal> body, Action<TLocal> localFinally) =>
            RunWithLocal(
                source, 0, parallelOptions, localInit, body,
                (item, state, local) => body(item, state, local), localFinally);

    public static ParallelLoopResult ForEach<TSource, TLocal>(
        IEnumerable<TSource> source, ParallelOptions parallelOptions, Func<TLocal> localInit, Func<TSource, ParallelLoopState,
        long, TLocal, TLocal> body, Action<TLocal> localFinally) =>
            RunWithLocal(
                source, 0, parallelOptions, localInit, body, (item, state, local) =>
                    body(item, state, state.Iteration, local), localFinally);

    public static Task ForEachAsync<TSource>(IEnumerable<TSource> source, Func<TSource, CancellationToken, ValueTask> body) =>
        ForEachAsync(source, new ParallelOptions(), body);

    public static Task ForEachAsync<TSource>(
        IEnumerable<TSource> source, CancellationToken cancellationToken, Func<TSource, CancellationToken, ValueTask> body) =>
        ForEachAsync(source, new ParallelOptions { CancellationToken = cancellationToken }, body);

    public static Task ForEachAsync<TSource>(
        IEnumerable<TSource> source, ParallelOptions parallelOptions, Func<TSource, CancellationToken, ValueTask> body)
    {
        CheckLoop(source, parallelOptions, body);
        return RunAsync(source, parallelOptions, body);
    }

    private static Action[] Checked(Action[] actions)
    {
        ArgumentNullException.ThrowIfNull(actions, nameof(actions));
        return Array.IndexOf(actions, null) < 0 ? actions : throw new ArgumentException("One of the actions was null.");
    }

    private static void CheckLoop(object source, ParallelOptions parallelOptions, Delegate body)
    {
        ArgumentNullException.ThrowIfNull(source, nameof(source));
        ArgumentNullException.ThrowIfNull(body, nameof(body));
        ArgumentNullException.ThrowIfNull(parallelOptions, nameof(parallelOptions));
    }

    private static async Task RunAsync<TSource>(
        IEnumerable<TSource> source, ParallelOptions parallelOptions, Func<TSource, CancellationToken, ValueTask> body)
    {
        parallelOptions.CancellationToken.ThrowIfCancellationRequested();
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

    /// <summary>`given` is the caller's delegate, which `body` calls.</summary>
    private static ParallelLoopResult Run<T>(
        IEnumerable<T> source, long first, ParallelOptions options, Delegate given, Action<T, ParallelLoopState> body)
    {
        CheckLoop(source, options, given);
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
        Func<TLocal> localInit,
        Delegate given,
        Func<T, ParallelLoopState, TLocal, TLocal> body,
        Action<TLocal> localFinally)
    {
        CheckLoop(source, options, given);
        ArgumentNullException.ThrowIfNull(localInit, nameof(localInit));
        ArgumentNullException.ThrowIfNull(localFinally, nameof(localFinally));
        TLocal local = localInit();
        ParallelLoopResult result = Run(
            source, first, options, given, (item, state) => local = body(item, state, local));
        localFinally(local);
        return result;
    }
}
