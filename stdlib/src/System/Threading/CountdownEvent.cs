using Minics.Tasks;

namespace System.Threading;

public class CountdownEvent : IDisposable
{
    private int _count;
    private bool _isDisposed;

    public CountdownEvent(int initialCount)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(initialCount, nameof(initialCount));
        Reset(initialCount);
    }

    public int InitialCount { get; private set; }
    public int CurrentCount => _count;
    public bool IsSet => CurrentCount == 0;
    public WaitHandle WaitHandle
    {
        get
        {
            CheckUsable();
            return field ??= new ConditionHandle(() => _count == 0);
        }
    }

    public bool Signal() => Signal(1);

    public bool Signal(int signalCount)
    {
        CheckUsable();
        ArgumentOutOfRangeException.ThrowIfNegativeOrZero(signalCount, nameof(signalCount));
        if (signalCount > _count)
            throw new InvalidOperationException("Invalid attempt made to decrement the event's count below zero.");
        return (_count -= signalCount) == 0;
    }

    public void AddCount() => AddCount(1);

    public void AddCount(int signalCount)
    {
        CheckUsable();
        ArgumentOutOfRangeException.ThrowIfNegativeOrZero(signalCount, nameof(signalCount));
        if (_count == 0)
            throw new InvalidOperationException("The event is already signaled and cannot be incremented.");
        if (signalCount > int.MaxValue - _count)
            throw new InvalidOperationException("The increment operation would cause the CurrentCount to overflow.");
        _count += signalCount;
    }

    public void Reset() => Reset(InitialCount);

    public void Reset(int count)
    {
        CheckUsable();
        ArgumentOutOfRangeException.ThrowIfNegative(count, nameof(count));
        InitialCount = _count = count;
    }

    public void Wait() => Wait(Timeout.Infinite, default);

    public void Wait(CancellationToken cancellationToken) => Wait(Timeout.Infinite, cancellationToken);

    public bool Wait(int millisecondsTimeout) => Wait(millisecondsTimeout, default);

    public bool Wait(TimeSpan timeout) => Wait(timeout, default);

    public bool Wait(TimeSpan timeout, CancellationToken cancellationToken) =>
        Wait(Scheduler.Milliseconds(timeout, nameof(timeout)), cancellationToken);

    public bool Wait(int millisecondsTimeout, CancellationToken cancellationToken)
    {
        CheckUsable();
        cancellationToken.ThrowIfCancellationRequested();
        return Scheduler.WaitUntil(() => _count == 0, millisecondsTimeout, cancellationToken);
    }

    public void Dispose() => _isDisposed = true;

    private void CheckUsable() => ObjectDisposedException.ThrowIf(_isDisposed, this);
}
