using Minics.Tasks;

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
        int before = _count;
        if (releaseCount > _maximum - before)
            throw new SemaphoreFullException();
        _count += releaseCount;
        Scheduler.Notice();
        return before;
    }

    private protected override bool IsSignaled(Thread waiter) => _count > 0;

    private protected override void Acquire(Thread waiter) => _count--;
}
