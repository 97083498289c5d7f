using Minics.Tasks;

namespace System.Threading;

public struct SpinWait
{
    private const int SpinsBeforeYielding = 10;

    public int Count { get; private set; }

    public bool NextSpinWillYield => Count >= SpinsBeforeYielding;

    public static void SpinUntil(Func<bool> condition) => SpinUntil(condition, Timeout.Infinite);

    public static bool SpinUntil(Func<bool> condition, TimeSpan timeout) =>
        SpinUntil(condition, Scheduler.Milliseconds(timeout, nameof(timeout)));

    public static bool SpinUntil(Func<bool> condition, int millisecondsTimeout)
    {
        ArgumentOutOfRangeException.ThrowIfLessThan(millisecondsTimeout, Timeout.Infinite, nameof(millisecondsTimeout));
        ArgumentNullException.ThrowIfNull(condition, nameof(condition));
        for (long deadline = Scheduler.Deadline(millisecondsTimeout); !condition(); Scheduler.Yield())
        {
            if (Scheduler.Remaining(deadline) == 0)
                return false;
        }
        return true;
    }

    public void SpinOnce()
    {
        Count = Count == int.MaxValue ? SpinsBeforeYielding : Count + 1;
        Scheduler.Yield();
    }

    public void SpinOnce(int sleep1Threshold)
    {
        ArgumentOutOfRangeException.ThrowIfLessThan(sleep1Threshold, -1, nameof(sleep1Threshold));
        SpinOnce();
    }

    public void Reset() => Count = 0;
}
