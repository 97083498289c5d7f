using System;
using System.Threading;
using System.Threading.Tasks;

namespace Minics.Tasks;

/// <summary>A task that a timer completes, unless a token cancels it first.</summary>
internal sealed class DelayTask : Task
{
    private ITimer _timer;
    private CancellationTokenRegistration _registration;
    private volatile bool _hasExpired;

    public static Task Start(long milliseconds, TimeProvider provider, CancellationToken token)
    {
        if (token.IsCancellationRequested)
            return FromCanceled(token);
        if (milliseconds == 0)
            return CompletedTask;
        var delay = new DelayTask();
        if (milliseconds != Timeout.Infinite)
            delay._timer = TimerEntry.Start(provider, Expire, delay, milliseconds);
        if (token.CanBeCanceled)
            delay._registration = token.UnsafeRegister(Cancel, delay);

        // The timer may have fired before the fields were set. It fences too, so one of the two lets go of them.
        Interlocked.MemoryBarrier();
        if (delay._hasExpired)
            delay.Release();
        return delay;
    }

    private static void Expire(object state)
    {
        var delay = (DelayTask)state;
        delay._hasExpired = true;
        Interlocked.MemoryBarrier();
        delay.Release();
        delay.TrySetResult();
    }

    /// <summary>Whoever cancels the delay goes on before the code that awaited it.</summary>
    private static void Cancel(object state, CancellationToken token)
    {
        var delay = (DelayTask)state;
        delay._timer?.Dispose();
        delay.TrySetCanceled(token, mayInline: false);
    }

    private void Release()
    {
        _timer?.Dispose();
        _registration.Unregister();
    }
}
