using System.Collections.Generic;
using System.Runtime.CompilerServices;
using Minics.Tasks;

namespace System.Threading.Tasks;

/// <summary>The static ways to make a task.</summary>
public partial class Task
{
    private static Task s_completed;

    public static Task CompletedTask => s_completed ??= new Task { Status = TaskStatus.RanToCompletion };

    public static TaskFactory Factory => TaskFactory.Shared;

    public static YieldAwaitable Yield() => default;

    public static Task<TResult> FromResult<TResult>(TResult result)
    {
        var task = new Task<TResult>();
        task.TrySetResult(result);
        return task;
    }

    public static Task FromException(Exception exception) => FromException<object>(exception);

    public static Task<TResult> FromException<TResult>(Exception exception)
    {
        var task = new Task<TResult>();
        task.TrySetException(exception);
        return task;
    }

    public static Task FromCanceled(CancellationToken cancellationToken) => FromCanceled<object>(cancellationToken);

    public static Task<TResult> FromCanceled<TResult>(CancellationToken cancellationToken)
    {
        if (!cancellationToken.HasBeenCanceled)
            throw new ArgumentOutOfRangeException(nameof(cancellationToken));
        var task = new Task<TResult>();
        task.TrySetCanceled(cancellationToken);
        return task;
    }

    public static Task Run(Action action) => Run(action, default);

    public static Task Run(Action action, CancellationToken cancellationToken) => Started(new Task(action, cancellationToken));

    public static Task<TResult> Run<TResult>(Func<TResult> function) => Run(function, default);

    public static Task<TResult> Run<TResult>(Func<TResult> function, CancellationToken cancellationToken) =>
        Started(new Task<TResult>(Given(function), cancellationToken));

    public static Task Run(Func<Task> function) => Run(function, default);

    public static Task Run(Func<Task> function, CancellationToken cancellationToken) =>
        Started(new Task<Task>(Given(function), cancellationToken)).Unwrap();

    public static Task<TResult> Run<TResult>(Func<Task<TResult>> function) => Run(function, default);

    public static Task<TResult> Run<TResult>(Func<Task<TResult>> function, CancellationToken cancellationToken) =>
        Started(new Task<Task<TResult>>(Given(function), cancellationToken)).Unwrap();

    public static Task Delay(TimeSpan delay) => Delay(delay, default);

    public static Task Delay(TimeSpan delay, CancellationToken cancellationToken) =>
        Delay(Scheduler.Milliseconds(delay, nameof(delay)), cancellationToken);

    public static Task Delay(int millisecondsDelay) => Delay(millisecondsDelay, default);

    public static Task Delay(int millisecondsDelay, CancellationToken cancellationToken)
    {
        if (millisecondsDelay < Timeout.Infinite)
            throw new ArgumentOutOfRangeException(
                nameof(millisecondsDelay),
                "The value needs to be either -1 (signifying an infinite timeout), 0 or a positive integer.");
        if (millisecondsDelay == 0 && !cancellationToken.HasBeenCanceled)
            return CompletedTask;
        // Whoever cancels the delay goes on before the code that awaited it.
        var delay = new Task(state: null, TaskCreationOptions.RunContinuationsAsynchronously);
        delay.Limit(millisecondsDelay, () => delay.TrySetResult(), cancellationToken);
        return delay;
    }

    public static Task WhenAll(IEnumerable<Task> tasks) =>
        Combinators.All<object>(Combinators.Snapshot(tasks), false, () => null);

    public static Task WhenAll(params Task[] tasks) => WhenAll((IEnumerable<Task>)tasks);

    public static Task WhenAll(params ReadOnlySpan<Task> tasks) => WhenAll(tasks.ToArray());

    public static Task<TResult[]> WhenAll<TResult>(IEnumerable<Task<TResult>> tasks) =>
        Combinators.Results(Combinators.Snapshot(tasks));

    public static Task<TResult[]> WhenAll<TResult>(params Task<TResult>[] tasks) =>
        Combinators.Results(Combinators.Snapshot(tasks));

    public static Task<TResult[]> WhenAll<TResult>(params ReadOnlySpan<Task<TResult>> tasks) => WhenAll(tasks.ToArray());

    public static Task<Task> WhenAny(IEnumerable<Task> tasks) => Combinators.Any(Racers(tasks));

    public static Task<Task> WhenAny(params Task[] tasks) => Combinators.Any(Racers(tasks));

    public static Task<Task> WhenAny(params ReadOnlySpan<Task> tasks) => WhenAny(tasks.ToArray());

    public static Task<Task> WhenAny(Task task1, Task task2) => WhenAny(Pair(task1, task2));

    public static Task<Task<TResult>> WhenAny<TResult>(IEnumerable<Task<TResult>> tasks) =>
        Combinators.Any(Racers(tasks));

    public static Task<Task<TResult>> WhenAny<TResult>(params Task<TResult>[] tasks) =>
        Combinators.Any(Racers(tasks));

    public static Task<Task<TResult>> WhenAny<TResult>(params ReadOnlySpan<Task<TResult>> tasks) => WhenAny(tasks.ToArray());

    public static Task<Task<TResult>> WhenAny<TResult>(Task<TResult> task1, Task<TResult> task2) =>
        WhenAny(Pair(task1, task2));

    public static IAsyncEnumerable<Task> WhenEach(params Task[] tasks) => Combinators.Each(Combinators.Snapshot(tasks));

    public static IAsyncEnumerable<Task> WhenEach(params ReadOnlySpan<Task> tasks) => WhenEach(tasks.ToArray());

    public static IAsyncEnumerable<Task> WhenEach(IEnumerable<Task> tasks) => Combinators.Each(Combinators.Snapshot(tasks));

    public static IAsyncEnumerable<Task<TResult>> WhenEach<TResult>(params Task<TResult>[] tasks) =>
        Combinators.Each(Combinators.Snapshot(tasks));

    public static IAsyncEnumerable<Task<TResult>> WhenEach<TResult>(params ReadOnlySpan<Task<TResult>> tasks) =>
        WhenEach(tasks.ToArray());

    public static IAsyncEnumerable<Task<TResult>> WhenEach<TResult>(IEnumerable<Task<TResult>> tasks) =>
        Combinators.Each(Combinators.Snapshot(tasks));

    internal static TFunction Given<TFunction>(TFunction function) =>
        function ?? throw new ArgumentNullException(nameof(function));

    private static TTask[] Pair<TTask>(TTask task1, TTask task2) where TTask : Task
    {
        ArgumentNullException.ThrowIfNull(task1, nameof(task1));
        ArgumentNullException.ThrowIfNull(task2, nameof(task2));
        return [task1, task2];
    }

    private static TTask[] Racers<TTask>(IEnumerable<TTask> tasks) where TTask : Task =>
        tasks is TTask[] and [var first, var second] ? Pair(first, second) : Combinators.Snapshot(tasks);
}
