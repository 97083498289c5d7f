using Minics.Tasks;

namespace System.Threading;

/// <summary>Pauses for ever longer, then offers the processor to others, and in the end sleeps.</summary>
public struct SpinWait
{
    private const int SpinsBeforeYielding = 10;
    private const int SpinsBeforeSleeping = 20;
    private const int MostPauses = 64;

    public int Count { get; private set; }

    public bool NextSpinWillYield => Count >= SpinsBeforeYielding || Waits.Cores == 1;

    public static void SpinUntil(Func<bool> condition) => SpinUntil(condition, Timeout.Infinite);

    public static bool SpinUntil(Func<bool> condition, TimeSpan timeout) =>
        SpinUntil(condition, Waits.Milliseconds(timeout, nameof(timeout)));

    public static bool SpinUntil(Func<bool> condition, int millisecondsTimeout)
    {
        ArgumentOutOfRangeException.ThrowIfLessThan(millisecondsTimeout, Timeout.Infinite, nameof(millisecondsTimeout));
        ArgumentNullException.ThrowIfNull(condition, nameof(condition));
        long deadline = Waits.Deadline(millisecondsTimeout);
        for (var spinner = new SpinWait(); !condition(); spinner.SpinOnce())
        {
            if (Waits.Remaining(deadline) == 0)
                return false;
        }
        return true;
    }

    public void SpinOnce() => SpinOnce(SpinsBeforeSleeping);

    public void SpinOnce(int sleep1Threshold)
    {
        ArgumentOutOfRangeException.ThrowIfLessThan(sleep1Threshold, -1, nameof(sleep1Threshold));
        if (!NextSpinWillYield)
            Thread.SpinWait(Math.Min(1 << Count, MostPauses));
        else if (sleep1Threshold >= 0 && Count >= Math.Max(sleep1Threshold, SpinsBeforeYielding))
            Thread.Sleep(1);
        else
            Thread.Yield();
        Count = Count == int.MaxValue ? SpinsBeforeYielding : Count + 1;
    }

    public void Reset() => Count = 0;
}
