using System;
using System.Threading;

namespace Minics.Tasks;

/// <summary>Timeouts, spinning, and sleeping on a monitor until a deadline or a cancellation.</summary>
internal static class Waits
{
    public const long Never = long.MaxValue;

    /// <summary>The most milliseconds that a timer takes.</summary>
    public const long LongestTimer = uint.MaxValue - 1;

    private const long NanosecondsInMillisecond = 1_000_000;

    /// <summary>Together these make a spin about as long as it takes to sleep and be woken.</summary>
    private const int Spins = 40;
    private const int PausesInSpin = 12;

    private const int SpinsAfterFailures = 4;
    private const int FailuresBeforeShortSpins = 3;
    private const int FailuresBetweenFullSpins = 16;

    private static int s_cores;

    /// <summary>How many of the thread's spins in a row have ended in a sleep.</summary>
    [ThreadStatic]
    private static int t_failures;

    [ThreadStatic]
    private static bool t_hasLastFailed;

    public static int Cores => s_cores != 0 ? s_cores : s_cores = Environment.ProcessorCount;

    /// <summary>The time at which a timeout ends. A negative one never does.</summary>
    public static long Deadline(long milliseconds) =>
        milliseconds is < 0 or > Never / NanosecondsInMillisecond / 2
            ? Never
            : Host.MonotonicNanoseconds() + milliseconds * NanosecondsInMillisecond;

    /// <summary>The timeout that ends at a deadline, or as near to it as a timeout can.</summary>
    public static int Remaining(long deadline)
    {
        if (deadline == Never)
            return Timeout.Infinite;
        long left = (deadline - Host.MonotonicNanoseconds() + NanosecondsInMillisecond - 1) / NanosecondsInMillisecond;
        return left <= 0 ? 0 : left > int.MaxValue ? int.MaxValue : (int)left;
    }

    public static int Milliseconds(TimeSpan timeout, string name) => (int)Milliseconds(timeout, name, int.MaxValue);

    public static long Milliseconds(TimeSpan timeout, string name, long most)
    {
        long milliseconds = (long)timeout.TotalMilliseconds;
        if (milliseconds < Timeout.Infinite || milliseconds > most)
            Throw.OutOfRange(name);
        return milliseconds;
    }

    /// <summary>
    /// Pauses for a moment, or gives false once it is better to sleep. On one core that is at once. Spins that keep
    /// failing, as they do when the other thread has no core, are short but for one in every so many.
    /// </summary>
    public static bool Spin(ref int spins)
    {
        if (spins == 0 && !t_hasLastFailed)
            t_failures = 0;
        bool isFull = t_failures < FailuresBeforeShortSpins || t_failures % FailuresBetweenFullSpins == 0;
        t_hasLastFailed = spins++ >= (isFull ? Spins : SpinsAfterFailures) || Cores == 1;
        if (t_hasLastFailed)
            t_failures++;
        else
            Thread.SpinWait(PausesInSpin);
        return !t_hasLastFailed;
    }

    /// <summary>
    /// Sleeps once on a monitor that the caller holds, in a loop that tests a condition. It gives false or throws only
    /// in place of a sleep, so the condition is tested after every pulse and none is lost.
    /// </summary>
    public static bool Sleep(object gate, long deadline, CancellationToken token)
    {
        token.ThrowIfCancellationRequested();
        int remaining = Remaining(deadline);
        if (remaining == 0)
            return false;
        if (token.CanBeCanceled)
            SleepUnlessCanceled(gate, remaining, token);
        else
            Monitor.Wait(gate, remaining);
        return true;
    }

    private static void SleepUnlessCanceled(object gate, int milliseconds, CancellationToken token)
    {
        CancellationTokenRegistration registration = token.UnsafeRegister(WakeAll, gate);
        try
        {
            if (!token.IsCancellationRequested)
                Monitor.Wait(gate, milliseconds);
        }
        finally
        {
            // Disposing would wait for the callback, which waits for the gate.
            registration.Unregister();
        }
    }

    private static void WakeAll(object gate)
    {
        lock (gate)
            Monitor.PulseAll(gate);
    }
}
