using System.Globalization;
using Minics;
using Minics.Tasks;

namespace System.Threading;

/// <summary>The program's one thread. No other can be made.</summary>
public sealed class Thread : Runtime.ConstrainedExecution.CriticalFinalizerObject
{
    private static Thread s_current;

    private Thread() { }

    public static Thread CurrentThread => s_current ??= new Thread();

    public int ManagedThreadId => 1;

    public string Name { get; set; }

    public CultureInfo CurrentCulture
    {
        get => CultureInfo.CurrentCulture;
        set => CultureInfo.CurrentCulture = value;
    }

    public CultureInfo CurrentUICulture
    {
        get => CultureInfo.CurrentUICulture;
        set => CultureInfo.CurrentUICulture = value;
    }

    public bool IsAlive => true;

    public bool IsBackground { get; set; }

    public bool IsThreadPoolThread => false;

    public static void Sleep(TimeSpan timeout) => Sleep(Scheduler.Milliseconds(timeout, nameof(timeout)));

    /// <summary>Tasks and timers run meanwhile, unless a lock is held that they could then break into.</summary>
    public static void Sleep(int millisecondsTimeout)
    {
        ArgumentOutOfRangeException.ThrowIfLessThan(millisecondsTimeout, Timeout.Infinite, nameof(millisecondsTimeout));
        if (millisecondsTimeout == 0)
        {
            Yield();
        }
        else if (HeldLocks.Any && millisecondsTimeout > 0)
        {
            Host.Sleep(millisecondsTimeout * 1_000_000L);
        }
        else
        {
            Scheduler.Sleep(millisecondsTimeout);
        }
    }

    public static bool Yield() => !HeldLocks.Any && Scheduler.TryRunReady();

    public static void SpinWait(int iterations) => Yield();

    public static void MemoryBarrier() { }
}
