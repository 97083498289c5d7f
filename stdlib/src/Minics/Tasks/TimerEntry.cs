using System;
using System.Diagnostics;
using System.Threading;
using System.Threading.Tasks;
using Minics.Locks;

namespace Minics.Tasks;

/// <summary>A timer of the system's clock. The queue's gate guards its state.</summary>
[StackTraceHidden]
internal sealed class TimerEntry(TimerCallback callback, object state) : ITimer, IWorkItem
{
    public long Due;
    public long Order;
    public long Period;

    /// <summary>Its place in the queue's heap, or -1.</summary>
    public int Position = -1;

    /// <summary>For a brief callback of the library's own, which must run even if the pool is starved.</summary>
    public bool RunsOnTimerThread;

    public ExecutionContext Context;

    private int _runningCallbacks;
    private bool _isDisposed;
    private Task _drained;

    /// <summary>Starts a timer that takes no context along. A null provider is the system's.</summary>
    public static ITimer Start(
        TimeProvider provider, TimerCallback callback, object state, long dueTime, long period = Timeout.Infinite)
    {
        if (provider != null && provider != TimeProvider.System)
            return StartOn(provider, callback, state, dueTime, period);
        var timer = new TimerEntry(callback, state);
        timer.Set(dueTime, period);
        return timer;
    }

    /// <summary>Replaces any earlier setting. A negative time is never.</summary>
    public bool Set(long dueTime, long period = Timeout.Infinite)
    {
        using (new BriefLock(TimerQueue.Gate))
        {
            if (_isDisposed)
                return false;
            TimerQueue.Remove(this);
            Period = period;
            if (dueTime >= 0)
                TimerQueue.Add(this, Waits.Deadline(dueTime));
            return true;
        }
    }

    public bool Change(TimeSpan dueTime, TimeSpan period) => Set(
        Waits.Milliseconds(dueTime, nameof(dueTime), Waits.LongestTimer),
        Waits.Milliseconds(period, nameof(period), Waits.LongestTimer));

    public void Dispose() => TryDispose();

    /// <summary>Gives false if it had been disposed of already.</summary>
    public bool TryDispose()
    {
        using (new BriefLock(TimerQueue.Gate))
        {
            bool wasDisposed = _isDisposed;
            _isDisposed = true;
            TimerQueue.Remove(this);
            return !wasDisposed;
        }
    }

    public ValueTask DisposeAsync()
    {
        Dispose();
        using (new BriefLock(TimerQueue.Gate))
            return _runningCallbacks == 0 ? default : new ValueTask(_drained ??= new Task());
    }

    public void Run()
    {
        using (new BriefLock(TimerQueue.Gate))
        {
            if (_isDisposed)
                return;
            _runningCallbacks++;
        }
        var scope = new FlowScope(Flow.Current);
        scope.Flow.Enter(Context);
        callback(state);
        scope.Dispose();
        Task drained;
        using (new BriefLock(TimerQueue.Gate))
            drained = --_runningCallbacks == 0 ? _drained : null;
        drained?.TrySetResult();
    }

    private static ITimer StartOn(
        TimeProvider provider, TimerCallback callback, object state, long dueTime, long period)
    {
        using (ExecutionContext.SuppressFlow())
        {
            return provider.CreateTimer(
                callback, state, TimeSpan.FromMilliseconds(dueTime), TimeSpan.FromMilliseconds(period));
        }
    }
}
