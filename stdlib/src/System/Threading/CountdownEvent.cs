using Minics.Tasks;

namespace System.Threading;

public class CountdownEvent : IDisposable
{
    private readonly ManualResetEventSlim _zero = new();
    private volatile int _count;
    private volatile bool _isDisposed;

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
            return _zero.WaitHandle;
        }
    }

    public bool Signal() => Signal(1);

    public bool Signal(int signalCount)
    {
        CheckChange(signalCount);
        int count;
        do
        {
            count = _count;
            if (signalCount > count)
                throw new InvalidOperationException("Invalid attempt made to decrement the event's count below zero.");
        }
        while (Interlocked.CompareExchange(ref _count, count - signalCount, count) != count);
        if (count == signalCount)
            _zero.Set();
        return count == signalCount;
    }

    public void AddCount() => AddCount(1);

    public void AddCount(int signalCount)
    {
        if (!TryAddCount(signalCount))
            throw new InvalidOperationException("The event is already signaled and cannot be incremented.");
    }

    public bool TryAddCount() => TryAddCount(1);

    public bool TryAddCount(int signalCount)
    {
        CheckChange(signalCount);
        for (int count = _count; count != 0; count = _count)
        {
            if (signalCount > int.MaxValue - count)
                throw new InvalidOperationException(
                    "The increment operation would cause the CurrentCount to overflow.");
            if (Interlocked.CompareExchange(ref _count, count + signalCount, count) == count)
                return true;
        }
        return false;
    }

    public void Reset() => Reset(InitialCount);

    public void Reset(int count)
    {
        CheckUsable();
        ArgumentOutOfRangeException.ThrowIfNegative(count, nameof(count));
        InitialCount = count;
        _count = count;
        if (count == 0)
            _zero.Set();
        else
            _zero.Reset();
    }

    public void Wait() => Wait(Timeout.Infinite, default);

    public void Wait(CancellationToken cancellationToken) => Wait(Timeout.Infinite, cancellationToken);

    public bool Wait(int millisecondsTimeout) => Wait(millisecondsTimeout, default);

    public bool Wait(TimeSpan timeout) => Wait(timeout, default);

    public bool Wait(TimeSpan timeout, CancellationToken cancellationToken) =>
        Wait(Waits.Milliseconds(timeout, nameof(timeout)), cancellationToken);

    public bool Wait(int millisecondsTimeout, CancellationToken cancellationToken)
    {
        CheckUsable();

        // This waits for the event and not the count, so that a reset which follows cannot come before the set.
        return _zero.Wait(millisecondsTimeout, cancellationToken);
    }

    public void Dispose()
    {
        Dispose(true);
        GC.SuppressFinalize(this);
    }

    protected virtual void Dispose(bool disposing) => _isDisposed |= disposing;

    private void CheckChange(int signalCount)
    {
        CheckUsable();
        ArgumentOutOfRangeException.ThrowIfNegativeOrZero(signalCount, nameof(signalCount));
    }

    private void CheckUsable() => ObjectDisposedException.ThrowIf(_isDisposed, this);
}
