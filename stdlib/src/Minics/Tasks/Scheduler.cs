using System;
using System.Collections.Generic;
using System.Threading;

namespace Minics.Tasks;

/// <summary>
/// Runs tasks and timers on the program's one thread. Work waits in a queue until something blocks,
/// and whatever blocks runs that work until it can go on.
/// </summary>
internal static class Scheduler
{
    public const long Never = long.MaxValue;

    /// <summary>How long a sleeper may be held up by one above it on the stack, in nanoseconds.</summary>
    private const long Patience = 5_000_000_000;

    private static Queue<Action> s_ready;

    /// <summary>The earliest deadline of the sleeps in progress, or zero if there are none.</summary>
    private static long s_sleepingUntil;

    /// <summary>Whether .NET would run the work in hand on a thread of its pool.</summary>
    public static bool IsPooled { get; private set; }

    public static void Post(Action work) => (s_ready ??= new Queue<Action>()).Enqueue(work);

    /// <summary>The time at which a timeout in milliseconds ends.</summary>
    public static long Deadline(long milliseconds) =>
        milliseconds < 0 ? Never : Host.MonotonicNanoseconds() + milliseconds * 1_000_000;

    public static int Milliseconds(TimeSpan timeout, string name)
    {
        long milliseconds = (long)timeout.TotalMilliseconds;
        if (milliseconds < Timeout.Infinite || milliseconds > int.MaxValue)
            throw new ArgumentOutOfRangeException(name);
        return (int)milliseconds;
    }

    /// <summary>Runs one piece of work, or sleeps until there is one. Gives false once the deadline has passed.</summary>
    public static bool Step(long deadline)
    {
        long next = Math.Min(deadline, Alarm.Earliest);
        long now = next == Never ? 0 : Host.MonotonicNanoseconds();
        if (next <= now && next == deadline)
            return false;
        if (next <= now)
            Alarm.RingEarliest();
        else if (!TryRunReady())
            Idle(next, now);
        return true;
    }

    /// <summary>Runs other work until a condition holds. Gives false if the timeout ends first.</summary>
    public static bool WaitUntil(Func<bool> condition, int milliseconds, CancellationToken token = default)
    {
        ArgumentOutOfRangeException.ThrowIfLessThan(milliseconds, Timeout.Infinite, "millisecondsTimeout");
        for (long deadline = Deadline(milliseconds); !condition();)
        {
            token.ThrowIfCancellationRequested();
            if (!Step(deadline))
                return false;
        }
        return true;
    }

    public static void Sleep(int milliseconds)
    {
        long deadline = Deadline(milliseconds), outer = s_sleepingUntil;
        if (outer != 0 && Host.MonotonicNanoseconds() - outer > Patience)
            Execution.Crash(new PlatformNotSupportedException(
                "MC9001: a thread or task keeps calling Thread.Sleep while another waits to wake from it. minics runs all tasks on one thread: " +
                "use `await Task.Delay` in one of them."));
        s_sleepingUntil = outer == 0 ? deadline : Math.Min(outer, deadline);
        while (Step(deadline)) { }
        s_sleepingUntil = outer;
    }

    public static bool TryRunReady()
    {
        if (s_ready == null || s_ready.Count == 0)
            return false;
        RunDetached(s_ready.Dequeue());
        return true;
    }

    /// <summary>Work has no caller, so what it throws is unhandled, whoever happens to be waiting beneath it.</summary>
    public static void RunDetached(Action work, bool isPooled = true)
    {
        bool outer = IsPooled;
        IsPooled = isPooled;
        try
        {
            work();
        }
        catch (Exception unhandled)
        {
            Execution.Crash(unhandled);
        }
        IsPooled = outer;
    }

    private static void Idle(long until, long now)
    {
        if (until == Never)
            Execution.Crash(new PlatformNotSupportedException(
                "MC9001: this wait can never end: no task is ready and no timer is set. minics runs all tasks on one thread, " +
                "so a task that blocks also holds up any that was already blocked."));
        Host.Sleep(until - now);
    }
}
