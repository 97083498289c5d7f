using System.Runtime.CompilerServices;
using System.Threading.Tasks;
using Minics.Tasks;

namespace System.Threading;

public class SemaphoreSlim : IDisposable
{
    private readonly WaitQueue<bool> _waiting = new WaitQueue<bool>();
    private readonly int _maxCount;
    private bool _isDisposed;

    public SemaphoreSlim(int initialCount) : this(initialCount, int.MaxValue) { }

    public SemaphoreSlim(int initialCount, int maxCount)
    {
        if (initialCount < 0 || initialCount > maxCount)
            throw new ArgumentOutOfRangeException(
                nameof(initialCount),
                initialCount,
                "The initialCount argument must be non-negative and less than or equal to the maximumCount.");
        ArgumentOutOfRangeException.ThrowIfNegativeOrZero(maxCount, nameof(maxCount));
        CurrentCount = initialCount;
        _maxCount = maxCount;
    }

    public int CurrentCount { get; private set; }

    public WaitHandle AvailableWaitHandle
    {
        get
        {
            CheckUsable();
            return field ??= new ConditionHandle(() => CurrentCount > 0);
        }
    }

    public void Wait() => Wait(Timeout.Infinite, default);

    public void Wait(CancellationToken cancellationToken) => Wait(Timeout.Infinite, cancellationToken);

    public bool Wait(int millisecondsTimeout) => Wait(millisecondsTimeout, default);

    public bool Wait(TimeSpan timeout) => Wait(timeout, default);

    public bool Wait(TimeSpan timeout, CancellationToken cancellationToken) =>
        Wait(Milliseconds(timeout), cancellationToken);

    public bool Wait(int millisecondsTimeout, CancellationToken cancellationToken)
    {
        CheckUsable();
        cancellationToken.ThrowIfCancellationRequested();
        return WaitAsync(millisecondsTimeout, cancellationToken).GetAwaiter().GetResult();
    }

    public Task WaitAsync() => WaitAsync(Timeout.Infinite, default);

    public Task WaitAsync(CancellationToken cancellationToken) => WaitAsync(Timeout.Infinite, cancellationToken);

    public Task<bool> WaitAsync(int millisecondsTimeout) => WaitAsync(millisecondsTimeout, default);

    public Task<bool> WaitAsync(TimeSpan timeout) => WaitAsync(timeout, default);

    public Task<bool> WaitAsync(TimeSpan timeout, CancellationToken cancellationToken) =>
        WaitAsync(Milliseconds(timeout), cancellationToken);

    public Task<bool> WaitAsync(int millisecondsTimeout, CancellationToken cancellationToken)
    {
        CheckUsable();
        ArgumentOutOfRangeException.ThrowIfLessThan(millisecondsTimeout, Timeout.Infinite, nameof(millisecondsTimeout));
        if (cancellationToken.IsCancellationRequested)
            return Task.FromCanceled<bool>(cancellationToken);
        if (CurrentCount == 0)
            return millisecondsTimeout == 0 ? Task.FromResult(false) : _waiting.Join(cancellationToken, millisecondsTimeout);
        CurrentCount--;
        return Task.FromResult(true);
    }

    public int Release() => Release(1);

    public int Release(int releaseCount)
    {
        CheckUsable();
        ArgumentOutOfRangeException.ThrowIfNegativeOrZero(releaseCount, nameof(releaseCount));
        int before = CurrentCount;
        if (releaseCount > _maxCount - before)
            throw new SemaphoreFullException();
        CurrentCount += releaseCount;
        while (CurrentCount > 0 && _waiting.Next() is Task<bool> turn)
        {
            CurrentCount--;
            turn.TrySetResult(true);
        }
        return before;
    }

    public void Dispose() => _isDisposed = true;

    private void CheckUsable() => ObjectDisposedException.ThrowIf(_isDisposed, this);

    /// <summary>A semaphore takes a timeout of any length. One past 24 days never ends here.</summary>
    private static int Milliseconds(TimeSpan timeout) =>
        timeout.TotalMilliseconds > int.MaxValue ? Timeout.Infinite : Scheduler.Milliseconds(timeout, nameof(timeout));
}
