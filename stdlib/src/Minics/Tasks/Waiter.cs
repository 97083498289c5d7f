using System;
using System.Threading;
using System.Threading.Tasks;

namespace Minics.Tasks;

/// <summary>A place in a <see cref="WaitList{T}"/>.</summary>
internal sealed class Waiter<T> : Task<T>
{
    public WaitList<T> List;
    public Waiter<T> Previous;
    public Waiter<T> Next;
    public bool IsListed = true;

    /// <summary>What a writer waits to hand over.</summary>
    public T Offer;

    private CancellationTokenRegistration _registration;
    private ITimer _timer;

    /// <summary>Completes this waiter and those that were taken with it.</summary>
    public void CompleteAll(T result, bool mayInline = false)
    {
        for (Waiter<T> waiter = this; waiter != null;)
        {
            Waiter<T> next = waiter.Unchain();
            waiter.TrySetResult(result, mayInline);
            waiter = next;
        }
    }

    public void FailAll(Exception failure, bool mayInline)
    {
        for (Waiter<T> waiter = this; waiter != null;)
        {
            Waiter<T> next = waiter.Unchain();
            waiter.TrySetThrown(failure, mayInline);
            waiter = next;
        }
    }

    public void Limit(long timeout, CancellationToken token)
    {
        if (timeout != Timeout.Infinite)
            _timer = TimerEntry.Start(null, static waiter => ((Waiter<T>)waiter).Expire(), this, timeout);
        _registration = token.UnsafeRegister(static (waiter, token) => ((Waiter<T>)waiter).Cancel(token), this);
    }

    public void Leave()
    {
        IsListed = false;
        Previous = null;
        Next = null;
        _registration.Unregister();
        _timer?.Dispose();
    }

    public bool TryWithdraw()
    {
        lock (List.Gate)
            return List.Remove(this);
    }

    private Waiter<T> Unchain()
    {
        Waiter<T> next = Next;
        Next = null;
        return next;
    }

    private void Expire()
    {
        if (TryWithdraw())
            TrySetResult(default);
    }

    private void Cancel(CancellationToken token)
    {
        if (TryWithdraw())
            TrySetCanceled(token, new OperationCanceledException(token), mayInline: false);
    }
}
