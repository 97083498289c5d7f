using System.Collections.Generic;
using System.Diagnostics;
using Minics.Tasks;

namespace System.Threading.Tasks;

/// <summary>Waiting until tasks complete.</summary>
public partial class Task
{
    public void Wait() => Wait(Timeout.Infinite, default);

    public void Wait(CancellationToken cancellationToken) => Wait(Timeout.Infinite, cancellationToken);

    public bool Wait(int millisecondsTimeout) => Wait(millisecondsTimeout, default);

    public bool Wait(TimeSpan timeout) => Wait(Waits.Milliseconds(timeout, nameof(timeout)), default);

    public bool Wait(TimeSpan timeout, CancellationToken cancellationToken)
    {
        int milliseconds = Waits.Milliseconds(timeout, nameof(timeout));
        cancellationToken.ThrowIfCancellationRequested();
        return Wait(milliseconds, cancellationToken);
    }

    public bool Wait(int millisecondsTimeout, CancellationToken cancellationToken)
    {
        if (!Block(Deadline(millisecondsTimeout), cancellationToken))
            return false;
        if (IsCompletedSuccessfully)
            return true;
        if (IsCanceled)
            cancellationToken.ThrowIfCancellationRequested();
        throw new AggregateException(ObserveFailure());
    }

    public Task WaitAsync(CancellationToken cancellationToken) =>
        Limit<Nothing>(Timeout.Infinite, null, cancellationToken);

    public Task WaitAsync(TimeSpan timeout) => WaitAsync(timeout, CancellationToken.None);

    public Task WaitAsync(TimeSpan timeout, CancellationToken cancellationToken) =>
        WaitAsync(timeout, TimeProvider.System, cancellationToken);

    public Task WaitAsync(TimeSpan timeout, TimeProvider timeProvider) => WaitAsync(timeout, timeProvider, default);

    public Task WaitAsync(TimeSpan timeout, TimeProvider timeProvider, CancellationToken cancellationToken) =>
        Limit<Nothing>(timeout, timeProvider, cancellationToken);

    public static void WaitAll(params Task[] tasks) => WaitAll(tasks, Timeout.Infinite, default);

    public static void WaitAll(params ReadOnlySpan<Task> tasks) => WaitAll(tasks.ToArray());

    public static void WaitAll(IEnumerable<Task> tasks, CancellationToken cancellationToken = default) =>
        WaitAll(Combinators.Snapshot(tasks), cancellationToken);

    public static void WaitAll(Task[] tasks, CancellationToken cancellationToken) =>
        WaitAll(tasks, Timeout.Infinite, cancellationToken);

    public static bool WaitAll(Task[] tasks, int millisecondsTimeout) => WaitAll(tasks, millisecondsTimeout, default);

    public static bool WaitAll(Task[] tasks, TimeSpan timeout) =>
        WaitAll(tasks, Waits.Milliseconds(timeout, nameof(timeout)));

    public static bool WaitAll(Task[] tasks, int millisecondsTimeout, CancellationToken cancellationToken)
    {
        ArgumentNullException.ThrowIfNull(tasks, nameof(tasks));
        long deadline = Deadline(millisecondsTimeout);
        cancellationToken.ThrowIfCancellationRequested();
        Task[] all = Combinators.Snapshot(tasks);

        // The last is the newest on a worker's deque, and otherwise the likeliest to be the only one to sleep for.
        for (int i = all.Length - 1; i >= 0; i--)
        {
            if (!all[i].Block(deadline, cancellationToken))
                return false;
        }
        List<Exception> causes = null;
        bool hasFault = false;
        foreach (Task task in all)
        {
            hasFault |= task.IsFaulted;
            if (!task.IsCompletedSuccessfully)
                (causes ??= []).AddRange(task.ObserveFailure());
        }
        if (causes == null)
            return true;
        if (!hasFault)
            cancellationToken.ThrowIfCancellationRequested();
        throw new AggregateException(causes);
    }

    public static int WaitAny(params Task[] tasks) => WaitAny(tasks, Timeout.Infinite);

    public static int WaitAny(Task[] tasks, TimeSpan timeout) =>
        WaitAny(tasks, Waits.Milliseconds(timeout, nameof(timeout)));

    public static int WaitAny(Task[] tasks, CancellationToken cancellationToken) =>
        WaitAny(tasks, Timeout.Infinite, cancellationToken);

    public static int WaitAny(Task[] tasks, int millisecondsTimeout) => WaitAny(tasks, millisecondsTimeout, default);

    public static int WaitAny(Task[] tasks, int millisecondsTimeout, CancellationToken cancellationToken)
    {
        ArgumentNullException.ThrowIfNull(tasks, nameof(tasks));
        long deadline = Deadline(millisecondsTimeout);
        cancellationToken.ThrowIfCancellationRequested();
        Task[] all = Combinators.Snapshot(tasks);
        return all.Length == 0 ? -1 : Race<Task>.Wait(all, deadline, cancellationToken);
    }

    /// <summary>Ends an await: throws the first exception itself, where <see cref="Wait()"/> wraps them all.</summary>
    [StackTraceHidden]
    internal void Finish()
    {
        if (!IsCompletedSuccessfully)
            FinishSlowly();
    }

    /// <summary>Ends an await that is not to throw.</summary>
    internal void FinishQuietly()
    {
        Block(Waits.Never, default);
        if (IsFaulted)
            Fault.Observe();
    }

    /// <summary>Gives false at the deadline. Only the token makes it throw.</summary>
    internal bool Block(long deadline, CancellationToken token)
    {
        if (_state == (int)TaskStatus.WaitingToRun && deadline == Waits.Never && !token.CanBeCanceled)
            TryInline(wasQueued: true);
        for (int spins = 0; !IsCompleted;)
        {
            token.ThrowIfCancellationRequested();
            if (spins == 0 && Waits.Remaining(deadline) == 0)
                return false;
            if (!Waits.Spin(ref spins))
                return new Sleeper().WaitFor(this, deadline, token);
        }
        return true;
    }

    private protected Task Limit<TResult>(TimeSpan timeout, TimeProvider timeProvider, CancellationToken token)
    {
        ArgumentNullException.ThrowIfNull(timeProvider, nameof(timeProvider));
        return Limit<TResult>(Waits.Milliseconds(timeout, nameof(timeout), Waits.LongestTimer), timeProvider, token);
    }

    private protected Task Limit<TResult>(long timeout, TimeProvider provider, CancellationToken token) =>
        IsCompleted || (timeout == Timeout.Infinite && !token.CanBeCanceled)
            ? this
            : LimitedWait<TResult>.Start(this, timeout, provider, token);

    private static long Deadline(int millisecondsTimeout)
    {
        ArgumentOutOfRangeException.ThrowIfLessThan(millisecondsTimeout, Timeout.Infinite, nameof(millisecondsTimeout));
        return Waits.Deadline(millisecondsTimeout);
    }

    [StackTraceHidden]
    private void FinishSlowly()
    {
        Block(Waits.Never, default);
        if (IsFaulted)
            Fault.Observe()[0].Throw();
        if (!IsCanceled)
            return;
        _details.Cancellation?.Throw();
        throw new TaskCanceledException(this);
    }

    private Exception[] ObserveFailure()
    {
        if (IsCanceled)
            return [new TaskCanceledException(this)];
        if (_details.Parent != null && _details.Parent == Flow.Current.Task)
            Fault.IsSeenByParent = true;
        return Fault.ObserveExceptions();
    }
}
