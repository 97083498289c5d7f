using System.Threading.Tasks;
using Minics.Tasks;

namespace System.Threading;

/// <remarks>
/// A blocked thread takes from the count when it wakes, so a running thread may overtake it, which saves a switch. An
/// asynchronous waiter is handed its unit, from those that the blocked threads will not need.
/// </remarks>
public class SemaphoreSlim : IDisposable
{
    private static readonly Task<bool> s_entered = Task.FromResult(true);

    private readonly WaitList<bool> _waiting = new(new object());
    private readonly int _maxCount;
    private volatile int _count;
    private int _blocked;
    private ManualResetEvent _handle;
    private volatile bool _isDisposed;

    public SemaphoreSlim(int initialCount) : this(initialCount, int.MaxValue) { }

    public SemaphoreSlim(int initialCount, int maxCount)
    {
        if (initialCount < 0 || initialCount > maxCount)
            throw new ArgumentOutOfRangeException(
                nameof(initialCount),
                initialCount,
                "The initialCount argument must be non-negative and less than or equal to the maximumCount.");
        ArgumentOutOfRangeException.ThrowIfNegativeOrZero(maxCount, nameof(maxCount));
        _count = initialCount;
        _maxCount = maxCount;
    }

    public int CurrentCount => _count;

    public WaitHandle AvailableWaitHandle
    {
        get
        {
            CheckUsable();
            lock (Gate)
                return _handle ??= new ManualResetEvent(_count > 0);
        }
    }

    private object Gate => _waiting.Gate;

    public void Wait() => Enter(Timeout.Infinite, default);

    public void Wait(CancellationToken cancellationToken) => Enter(Timeout.Infinite, cancellationToken);

    public bool Wait(int millisecondsTimeout) => Wait(millisecondsTimeout, default);

    public bool Wait(TimeSpan timeout) => Wait(timeout, default);

    public bool Wait(TimeSpan timeout, CancellationToken cancellationToken) =>
        Enter(Milliseconds(timeout), cancellationToken);

    public bool Wait(int millisecondsTimeout, CancellationToken cancellationToken) =>
        Enter(millisecondsTimeout, cancellationToken);

    public Task WaitAsync() => EnterAsync(Timeout.Infinite, default);

    public Task WaitAsync(CancellationToken cancellationToken) => EnterAsync(Timeout.Infinite, cancellationToken);

    public Task<bool> WaitAsync(int millisecondsTimeout) => WaitAsync(millisecondsTimeout, default);

    public Task<bool> WaitAsync(TimeSpan timeout) => WaitAsync(timeout, default);

    public Task<bool> WaitAsync(TimeSpan timeout, CancellationToken cancellationToken) =>
        EnterAsync(Milliseconds(timeout), cancellationToken);

    public Task<bool> WaitAsync(int millisecondsTimeout, CancellationToken cancellationToken) =>
        EnterAsync(millisecondsTimeout, cancellationToken);

    public int Release() => Release(1);

    public int Release(int releaseCount)
    {
        CheckUsable();
        ArgumentOutOfRangeException.ThrowIfNegativeOrZero(releaseCount, nameof(releaseCount));
        int before;
        Waiter<bool> admitted;
        lock (Gate)
        {
            before = _count;
            if (releaseCount > _maxCount - before)
                throw new SemaphoreFullException();
            admitted = Offer(releaseCount, before + releaseCount);
        }
        admitted?.CompleteAll(true);
        return before;
    }

    public void Dispose()
    {
        Dispose(true);
        GC.SuppressFinalize(this);
    }

    protected virtual void Dispose(bool disposing) => _isDisposed |= disposing;

    private static long Milliseconds(TimeSpan timeout) => Waits.Milliseconds(timeout, nameof(timeout), long.MaxValue);

    private bool Enter(long millisecondsTimeout, CancellationToken token)
    {
        CheckWait(millisecondsTimeout);
        token.ThrowIfCancellationRequested();
        for (int spins = 0; _count == 0 && millisecondsTimeout != 0 && Waits.Spin(ref spins);) { }
        Task<bool> turn;
        lock (Gate)
        {
            if (_waiting.IsEmpty)
                return TryTake() || Block(Waits.Deadline(millisecondsTimeout), token);
            turn = EnterAsync(millisecondsTimeout, token);
        }
        try
        {
            return turn.FinishWithResult();
        }
        catch (ThreadInterruptedException) when (turn is Waiter<bool> waiter)
        {
            Abandon(waiter);
            throw;
        }
    }

    /// <summary>Gives back the unit, if the waiter has been or is being handed one.</summary>
    private void Abandon(Waiter<bool> waiter)
    {
        if (waiter.TryWithdraw())
            return;
        waiter.Then(() =>
        {
            if (waiter.IsCompletedSuccessfully && waiter.Result)
                Release();
        });
    }

    private bool Block(long deadline, CancellationToken token)
    {
        _blocked++;
        try
        {
            while (!TryTake())
            {
                if (!Waits.Sleep(Gate, deadline, token))
                    return false;
            }
            return true;
        }
        catch (ThreadInterruptedException)
        {
            // The unit that was meant for this thread goes to another.
            Offer(1, _count, leaving: 1)?.CompleteAll(true);
            throw;
        }
        finally
        {
            _blocked--;
        }
    }

    private Task<bool> EnterAsync(long millisecondsTimeout, CancellationToken token)
    {
        CheckWait(millisecondsTimeout);
        if (token.IsCancellationRequested)
            return Task.FromCanceled<bool>(token);
        lock (Gate)
        {
            if (TryTake())
                return s_entered;
            return millisecondsTimeout == 0 ? Task.FromResult(false) : _waiting.Add(token, millisecondsTimeout);
        }
    }

    private bool TryTake()
    {
        if (_count == 0)
            return false;
        SetCount(_count - 1);
        return true;
    }

    /// <summary>Wakes a blocked thread for each fresh unit, and gives the waiters that are handed the rest.</summary>
    private Waiter<bool> Offer(int fresh, int count, int leaving = 0)
    {
        int blocked = _blocked - leaving;
        for (int i = 0; i < fresh && i < blocked; i++)
            Monitor.Pulse(Gate);
        Waiter<bool> admitted = _waiting.Take(count - blocked, out int handed);
        SetCount(count - handed);
        return admitted;
    }

    private void SetCount(int count)
    {
        _count = count;
        if (count == 0)
            _handle?.Reset();
        else
            _handle?.Set();
    }

    private void CheckWait(long millisecondsTimeout)
    {
        CheckUsable();
        ArgumentOutOfRangeException.ThrowIfLessThan(millisecondsTimeout, Timeout.Infinite, nameof(millisecondsTimeout));
    }

    private void CheckUsable() => ObjectDisposedException.ThrowIf(_isDisposed, this);
}
