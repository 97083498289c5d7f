using System.Collections.Generic;
using System.Diagnostics;
using Minics.Tasks;

namespace System.Threading.Tasks;

/// <summary>Blocking until tasks complete.</summary>
public partial class Task
{
    public void Wait() => Wait(Timeout.Infinite, default);

    public void Wait(CancellationToken cancellationToken) => Wait(Timeout.Infinite, cancellationToken);

    public bool Wait(int millisecondsTimeout) => Wait(millisecondsTimeout, default);

    public bool Wait(TimeSpan timeout) => Wait(Scheduler.Milliseconds(timeout, nameof(timeout)), default);

    public bool Wait(TimeSpan timeout, CancellationToken cancellationToken)
    {
        int milliseconds = Scheduler.Milliseconds(timeout, nameof(timeout));
        cancellationToken.ThrowIfCancellationRequested();
        return Wait(milliseconds, cancellationToken);
    }

    public bool Wait(int millisecondsTimeout, CancellationToken cancellationToken)
    {
        ArgumentOutOfRangeException.ThrowIfLessThan(millisecondsTimeout, Timeout.Infinite, nameof(millisecondsTimeout));
        if (!Block(Scheduler.Deadline(millisecondsTimeout), cancellationToken))
            return false;
        if (!IsCompletedSuccessfully)
            throw new AggregateException(Causes());
        return true;
    }

    public Task WaitAsync(CancellationToken cancellationToken) => WaitAsync(Timeout.InfiniteTimeSpan, cancellationToken);

    public Task WaitAsync(TimeSpan timeout) => WaitAsync(timeout, default);

    public Task WaitAsync(TimeSpan timeout, CancellationToken cancellationToken) =>
        Combinators.Limited<object>(this, Scheduler.Milliseconds(timeout, nameof(timeout)), cancellationToken);

    public static void WaitAll(params Task[] tasks) => WaitAll(tasks, Timeout.Infinite, default);

    public static void WaitAll(params ReadOnlySpan<Task> tasks) => WaitAll(tasks.ToArray());

    public static void WaitAll(IEnumerable<Task> tasks, CancellationToken cancellationToken = default) =>
        WaitAll(Combinators.Snapshot(tasks), cancellationToken);

    public static void WaitAll(Task[] tasks, CancellationToken cancellationToken) =>
        WaitAll(tasks, Timeout.Infinite, cancellationToken);

    public static bool WaitAll(Task[] tasks, int millisecondsTimeout) => WaitAll(tasks, millisecondsTimeout, default);

    public static bool WaitAll(Task[] tasks, TimeSpan timeout) =>
        WaitAll(tasks, Scheduler.Milliseconds(timeout, nameof(timeout)));

    public static bool WaitAll(Task[] tasks, int millisecondsTimeout, CancellationToken cancellationToken)
    {
        ArgumentNullException.ThrowIfNull(tasks, nameof(tasks));
        ArgumentOutOfRangeException.ThrowIfLessThan(millisecondsTimeout, Timeout.Infinite, nameof(millisecondsTimeout));
        cancellationToken.ThrowIfCancellationRequested();
        long deadline = Scheduler.Deadline(millisecondsTimeout);
        var causes = new List<Exception>();
        foreach (Task task in Combinators.Snapshot(tasks))
        {
            if (!task.Block(deadline, cancellationToken))
                return false;
            if (!task.IsCompletedSuccessfully)
                causes.AddRange(task.Causes());
        }
        if (causes.Count > 0)
            throw new AggregateException(causes);
        return true;
    }

    public static int WaitAny(params Task[] tasks) => WaitAny(tasks, Timeout.Infinite);

    public static int WaitAny(Task[] tasks, TimeSpan timeout) => WaitAny(tasks, Scheduler.Milliseconds(timeout, nameof(timeout)));

    public static int WaitAny(Task[] tasks, int millisecondsTimeout)
    {
        ArgumentOutOfRangeException.ThrowIfLessThan(millisecondsTimeout, Timeout.Infinite, nameof(millisecondsTimeout));
        if (Combinators.Snapshot(tasks).Length == 0)
            return -1;
        Task<Task> first = WhenAny(tasks);
        return first.Wait(millisecondsTimeout) ? Array.IndexOf(tasks, first.Result) : -1;
    }

    /// <summary>Ends an await: throws the first exception itself, where <see cref="Wait()"/> wraps them all.</summary>
    [StackTraceHidden]
    internal void Finish()
    {
        if (IsCompletedSuccessfully)
            return;
        Block(Scheduler.Never, default);
        _failures?[0].Throw();
        if (IsCanceled)
            throw new TaskCanceledException(this);
    }

    private bool Block(long deadline, CancellationToken token)
    {
        // As in .NET, a thread of the pool runs what it waits for, so a recursion that forks and joins needs one stack.
        if (Status == TaskStatus.WaitingToRun && deadline == Scheduler.Never && !token.CanBeCanceled && Scheduler.IsPooled)
            TryRun();
        return IsCompleted || Scheduler.WaitUntil(() => IsCompleted, Scheduler.Remaining(deadline), token);
    }
}
