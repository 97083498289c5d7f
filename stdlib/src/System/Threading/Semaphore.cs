using Minics.Locks;

namespace System.Threading;

public sealed class Semaphore : WaitHandle
{
    private readonly int _maximum;
    private int _count;

    public Semaphore(int initialCount, int maximumCount)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(initialCount, nameof(initialCount));
        ArgumentOutOfRangeException.ThrowIfNegativeOrZero(maximumCount, nameof(maximumCount));
        if (initialCount > maximumCount)
            throw new ArgumentException(
                "The initial count for the semaphore must be greater than or equal to zero and less than the maximum count.");
        (_count, _maximum) = (initialCount, maximumCount);
    }

    public int Release() => Release(1);

    public int Release(int releaseCount)
    {
        ArgumentOutOfRangeException.ThrowIfNegativeOrZero(releaseCount, nameof(releaseCount));
        CheckUsable();
        return TryAdd(releaseCount) is >= 0 and var before ? before : throw new SemaphoreFullException();
    }

    internal override bool IsSignaled(Thread waiter) => _count > 0;

    internal override bool Acquire(Thread waiter)
    {
        _count--;
        return true;
    }

    /// <summary>The count before, or -1 if there is no room.</summary>
    private int TryAdd(int count)
    {
        using var held = new BriefLock(HandleWait.Gate);
        int before = _count;
        if (count > _maximum - before)
            return -1;
        _count += count;
        CompleteWaits();
        return before;
    }
}
