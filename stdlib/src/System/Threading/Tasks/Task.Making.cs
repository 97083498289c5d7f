using System.Collections.Generic;
using System.Runtime.CompilerServices;
using Minics.Tasks;

namespace System.Threading.Tasks;

/// <summary>The static ways to make a task.</summary>
public partial class Task
{
    public static Task CompletedTask => Completed;

    internal static Task<Nothing> Completed =>
        s_completed ?? LazyInitializer.Publish(ref s_completed, FromResult(default(Nothing)));

    public static TaskFactory Factory => TaskFactory.Shared;

    public static YieldAwaitable Yield() => default;

    public static Task<TResult> FromResult<TResult>(TResult result) => new(TaskStatus.RanToCompletion, result);

    public static Task FromException(Exception exception) => FromException<Nothing>(exception);

    public static Task<TResult> FromException<TResult>(Exception exception)
    {
        var task = new Task<TResult>();
        task.TrySetException(exception);
        return task;
    }

    public static Task FromCanceled(CancellationToken cancellationToken) => FromCanceled<Nothing>(cancellationToken);

    public static Task<TResult> FromCanceled<TResult>(CancellationToken cancellationToken)
    {
        if (!cancellationToken.IsCancellationRequested)
            throw new ArgumentOutOfRangeException(nameof(cancellationToken));
        var task = new Task<TResult>();
        task.TrySetCanceled(cancellationToken);
        return task;
    }

    public static Task Run(Action action) => Run(action, default);

    public static Task Run(Action action, CancellationToken cancellationToken)
    {
        var task = new Task((Delegate)action, null, cancellationToken, TaskCreationOptions.DenyChildAttach);
        task.Launch(null);
        return task;
    }

    public static Task<TResult> Run<TResult>(Func<TResult> function) => Run(function, default);

    public static Task<TResult> Run<TResult>(Func<TResult> function, CancellationToken cancellationToken)
    {
        var task = new Task<TResult>(Given(function), null, cancellationToken, TaskCreationOptions.DenyChildAttach);
        task.Launch(null);
        return task;
    }

    public static Task Run(Func<Task> function) => Run(function, default);

    public static Task Run(Func<Task> function, CancellationToken cancellationToken) =>
        new Unwrapped<Task, Nothing>(Run<Task>(function, cancellationToken), cancelsOnThrow: true);

    public static Task<TResult> Run<TResult>(Func<Task<TResult>> function) => Run(function, default);

    public static Task<TResult> Run<TResult>(Func<Task<TResult>> function, CancellationToken cancellationToken) =>
        new Unwrapped<Task<TResult>, TResult>(Run<Task<TResult>>(function, cancellationToken), cancelsOnThrow: true);

    public static Task Delay(TimeSpan delay) => Delay(delay, CancellationToken.None);

    public static Task Delay(TimeSpan delay, CancellationToken cancellationToken) =>
        DelayTask.Start(Waits.Milliseconds(delay, nameof(delay), Waits.LongestTimer), null, cancellationToken);

    public static Task Delay(TimeSpan delay, TimeProvider timeProvider) => Delay(delay, timeProvider, default);

    public static Task Delay(TimeSpan delay, TimeProvider timeProvider, CancellationToken cancellationToken)
    {
        ArgumentNullException.ThrowIfNull(timeProvider, nameof(timeProvider));
        long milliseconds = Waits.Milliseconds(delay, nameof(delay), Waits.LongestTimer);
        return DelayTask.Start(milliseconds, timeProvider, cancellationToken);
    }

    public static Task Delay(int millisecondsDelay) => Delay(millisecondsDelay, default);

    public static Task Delay(int millisecondsDelay, CancellationToken cancellationToken)
    {
        if (millisecondsDelay < Timeout.Infinite)
            throw new ArgumentOutOfRangeException(
                nameof(millisecondsDelay),
                "The value needs to be either -1 (signifying an infinite timeout), 0 or a positive integer.");
        return DelayTask.Start(millisecondsDelay, null, cancellationToken);
    }

    public static Task WhenAll(IEnumerable<Task> tasks) => AllTasks.Of(Combinators.Snapshot(tasks));

    public static Task WhenAll(params Task[] tasks) => WhenAll((IEnumerable<Task>)tasks);

    public static Task WhenAll(params ReadOnlySpan<Task> tasks) => WhenAll(tasks.ToArray());

    public static Task<TResult[]> WhenAll<TResult>(IEnumerable<Task<TResult>> tasks) =>
        new AllResults<TResult>(Combinators.Snapshot(tasks));

    public static Task<TResult[]> WhenAll<TResult>(params Task<TResult>[] tasks) =>
        new AllResults<TResult>(Combinators.Snapshot(tasks));

    public static Task<TResult[]> WhenAll<TResult>(params ReadOnlySpan<Task<TResult>> tasks) =>
        WhenAll(tasks.ToArray());

    public static Task<Task> WhenAny(IEnumerable<Task> tasks) => Race<Task>.Start(Racers(tasks));

    public static Task<Task> WhenAny(params Task[] tasks) => Race<Task>.Start(Racers(tasks));

    public static Task<Task> WhenAny(params ReadOnlySpan<Task> tasks) => WhenAny(tasks.ToArray());

    public static Task<Task> WhenAny(Task task1, Task task2) => Race<Task>.Start(Pair(task1, task2));

    public static Task<Task<TResult>> WhenAny<TResult>(IEnumerable<Task<TResult>> tasks) =>
        Race<Task<TResult>>.Start(Racers(tasks));

    public static Task<Task<TResult>> WhenAny<TResult>(params Task<TResult>[] tasks) =>
        Race<Task<TResult>>.Start(Racers(tasks));

    public static Task<Task<TResult>> WhenAny<TResult>(params ReadOnlySpan<Task<TResult>> tasks) =>
        WhenAny(tasks.ToArray());

    public static Task<Task<TResult>> WhenAny<TResult>(Task<TResult> task1, Task<TResult> task2) =>
        Race<Task<TResult>>.Start(Pair(task1, task2));

    public static IAsyncEnumerable<Task> WhenEach(params Task[] tasks) => WhenEach((IEnumerable<Task>)tasks);

    public static IAsyncEnumerable<Task> WhenEach(params ReadOnlySpan<Task> tasks) => WhenEach(tasks.ToArray());

    public static IAsyncEnumerable<Task> WhenEach(IEnumerable<Task> tasks) =>
        Combinators.Each(Combinators.Snapshot(tasks));

    public static IAsyncEnumerable<Task<TResult>> WhenEach<TResult>(params Task<TResult>[] tasks) =>
        Combinators.Each(Combinators.Snapshot(tasks));

    public static IAsyncEnumerable<Task<TResult>> WhenEach<TResult>(params ReadOnlySpan<Task<TResult>> tasks) =>
        WhenEach(tasks.ToArray());

    public static IAsyncEnumerable<Task<TResult>> WhenEach<TResult>(IEnumerable<Task<TResult>> tasks) =>
        Combinators.Each(Combinators.Snapshot(tasks));

    internal static Delegate Given(Delegate function) => function ?? throw new ArgumentNullException(nameof(function));

    private static TTask[] Pair<TTask>(TTask task1, TTask task2) where TTask : Task
    {
        ArgumentNullException.ThrowIfNull(task1, nameof(task1));
        ArgumentNullException.ThrowIfNull(task2, nameof(task2));
        return [task1, task2];
    }

    private static TTask[] Racers<TTask>(IEnumerable<TTask> tasks) where TTask : Task =>
        tasks is TTask[] and [var first, var second] ? Pair(first, second) : Combinators.SnapshotOfSome(tasks);
}
