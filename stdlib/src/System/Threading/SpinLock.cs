using Minics.Tasks;

namespace System.Threading;

public struct SpinLock
{
    private const int Free = 0;
    private const int Anonymous = -1;

    /// <summary>Free, the number of the thread that holds it, or Anonymous.</summary>
    private volatile int _owner;
    private readonly bool _isAnonymous;

    public SpinLock(bool enableThreadOwnerTracking) => _isAnonymous = !enableThreadOwnerTracking;

    public bool IsHeld => _owner != Free;

    public bool IsHeldByCurrentThread =>
        _isAnonymous ? throw new InvalidOperationException("Thread tracking is disabled.") : _owner == Caller;

    public bool IsThreadOwnerTrackingEnabled => !_isAnonymous;

    private int Caller => _isAnonymous ? Anonymous : Environment.CurrentManagedThreadId;

    public void Enter(ref bool lockTaken) => TryEnter(Timeout.Infinite, ref lockTaken);

    public void TryEnter(ref bool lockTaken) => TryEnter(0, ref lockTaken);

    public void TryEnter(TimeSpan timeout, ref bool lockTaken) =>
        TryEnter(Waits.Milliseconds(timeout, nameof(timeout)), ref lockTaken);

    public void TryEnter(int millisecondsTimeout, ref bool lockTaken)
    {
        if (lockTaken)
        {
            lockTaken = false;
            throw new ArgumentException("The tookLock argument must be set to false before calling this method.");
        }
        ArgumentOutOfRangeException.ThrowIfLessThan(millisecondsTimeout, Timeout.Infinite, nameof(millisecondsTimeout));
        lockTaken = TryTake() || Contend(Waits.Deadline(millisecondsTimeout));
    }

    public void Exit() => Exit(useMemoryBarrier: true);

    public void Exit(bool useMemoryBarrier)
    {
        if (!_isAnonymous && _owner != Caller)
            throw new SynchronizationLockException("The calling thread does not hold the lock.");
        if (useMemoryBarrier)
            Interlocked.Exchange(ref _owner, Free);
        else
            _owner = Free;
    }

    private bool TryTake() => _owner == Free && Interlocked.CompareExchange(ref _owner, Caller, Free) == Free;

    private bool Contend(long deadline)
    {
        if (!_isAnonymous && _owner == Caller)
            throw new LockRecursionException("The calling thread already holds the lock.");
        for (SpinWait spinner = default; !TryTake(); spinner.SpinOnce())
        {
            if (Waits.Remaining(deadline) == 0)
                return false;
        }
        return true;
    }
}
