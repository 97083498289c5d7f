using Minics;
using Minics.Locks;
using Minics.Tasks;

namespace System.Threading;

/// <summary>How a thread sleeps, and what wakes it. Only the thread itself calls the methods that wait.</summary>
public sealed partial class Thread
{
    // The bits of `_signals`.
    private const int Unparked = 1;
    private const int Interrupted = 2;
    private const int Parked = 4;

    private int _signals;

    /// <summary>The object for whose lock it sleeps.</summary>
    private volatile object _awaitedLock;

    private bool IsWaiting => (Atomics.Read(in _signals) & Parked) != 0 || _awaitedLock != null;

    private bool IsInterrupted => (Atomics.Read(in _signals) & Interrupted) != 0;

    public static void Sleep(TimeSpan timeout) => Sleep(Waits.Milliseconds(timeout, nameof(timeout)));

    public static void Sleep(int millisecondsTimeout)
    {
        ArgumentOutOfRangeException.ThrowIfLessThan(millisecondsTimeout, Timeout.Infinite, nameof(millisecondsTimeout));
        Thread thread = CurrentThread;
        if (millisecondsTimeout == 0)
            Threads.Yield();
        for (long deadline = Waits.Deadline(millisecondsTimeout); thread.Park(deadline);) { }
        thread.ThrowIfInterrupted();
    }

    public static bool Yield()
    {
        Threads.Yield();
        return true;
    }

    public static void SpinWait(int iterations) => Threads.Pause(iterations);

    public static void MemoryBarrier() => Atomics.Fence();

    public void Interrupt()
    {
        Signal(Interrupted);
        // A wake is lost on a thread that has seen no interrupt but is not yet asleep.
        while (_awaitedLock is { } gate && IsInterrupted)
        {
            HeaderLock.WakeAll(gate);
            Threads.Yield();
        }
    }

    /// <summary>
    /// Sleeps until it is unparked, or for no reason; so the caller tests its condition again. False, with no sleep,
    /// once the deadline has passed or while an interrupt is pending.
    /// </summary>
    internal bool Park(long deadline)
    {
        long limit = Threads.TimeUntil(deadline);
        if (limit == 0 || IsInterrupted)
            return false;
        if (Atomics.CompareExchange(ref _signals, Parked, 0) == 0)
            Threads.Sleep(ref _signals, Parked, limit);
        Atomics.And(ref _signals, Interrupted);
        return true;
    }

    /// <summary>Ends its present <see cref="Park"/>, or else its next.</summary>
    internal void Unpark() => Signal(Unparked);

    /// <summary>Sleeps once on an object's header. False, with no sleep, while an interrupt is pending.</summary>
    internal bool SleepOnLock(object gate, int expected, long limit)
    {
        _awaitedLock = gate;
        Atomics.Fence();
        bool maySleep = !IsInterrupted;
        if (maySleep)
            Threads.Sleep(ref HeaderLock.WordOf(gate), expected, limit);
        _awaitedLock = null;
        return maySleep;
    }

    [Diagnostics.StackTraceHidden]
    internal void ThrowIfInterrupted()
    {
        if (TakeInterrupt())
            throw new ThreadInterruptedException();
    }

    /// <summary>Clears a pending interrupt, and says whether there was one.</summary>
    internal bool TakeInterrupt()
    {
        if (!IsInterrupted)
            return false;
        Atomics.And(ref _signals, ~Interrupted);
        return true;
    }

    private void Signal(int signal)
    {
        if (Atomics.Or(ref _signals, signal) == Parked)
            Threads.Wake(ref _signals, 1);
    }
}
