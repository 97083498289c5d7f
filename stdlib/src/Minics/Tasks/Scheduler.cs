using System;
using System.Collections.Generic;
using System.Diagnostics;
using System.Runtime.CompilerServices;
using System.Threading;

namespace Minics.Tasks;

/// <summary>
/// Gives threads, tasks and timers their turns. One runs at a time, until it ends, blocks or has polled for long enough.
/// A turn is a strand to go on with, or an action to begin on an idle strand.
/// </summary>
internal static class Scheduler
{
    public const long Never = long.MaxValue;

    /// <summary>How long an alarm gives way to work that is ready, which in parallel would have begun already. In nanoseconds.</summary>
    private const long Grace = 15_000_000;

    /// <summary>A turn ends after this many polls, or at the first poll after the runtime's timer ticks.</summary>
    private const int PollsInTurn = 4096;

    private const int InputMilliseconds = 5;

    /// <summary>Whether there has ever been anything else to run.</summary>
    public static bool IsShared;

    /// <summary>While this is above zero, no poll ends a turn.</summary>
    public static int Holds;

    private static Strand s_current;
    private static Queue<object> s_ready;
    private static List<Strand> s_waiting;
    private static List<Strand> s_idle;
    private static int s_turnsSinceAttempts;
    private static int s_pollsLeft;
    private static int s_cutShort;

    public static Strand Current => s_current ??= new Strand(0);

    /// <summary>Whether .NET would run the work in hand on a thread of its pool.</summary>
    public static bool IsPooled => Current.Number != 0 && Thread.CurrentThread.IsThreadPoolThread;

    public static void Post(Action work)
    {
        Share();
        s_ready.Enqueue(work);
    }

    /// <summary>Posts work that needs at least this much stack.</summary>
    public static void Post(Action work, int stackSize)
    {
        Share();
        s_ready.Enqueue(stackSize <= Strand.UsualStackSize() ? work : NewStrand(stackSize, work));
    }

    public static void Share()
    {
        if (IsShared)
            return;
        (IsShared, s_ready, s_waiting, s_idle) = (true, new Queue<object>(), new List<Strand>(), new List<Strand>());
        s_pollsLeft = PollsInTurn;
        Strand.ZeroOnEachTick(ref s_pollsLeft);
    }

    /// <summary>The time at which a timeout in milliseconds ends.</summary>
    public static long Deadline(long milliseconds) =>
        milliseconds < 0 ? Never : Host.MonotonicNanoseconds() + milliseconds * 1_000_000;

    /// <summary>The timeout that ends at a deadline.</summary>
    public static int Remaining(long deadline) =>
        deadline == Never ? Timeout.Infinite : (int)Math.Max((deadline - Host.MonotonicNanoseconds() + 999_999) / 1_000_000, 0);

    public static int Milliseconds(TimeSpan timeout, string name)
    {
        long milliseconds = (long)timeout.TotalMilliseconds;
        if (milliseconds < Timeout.Infinite || milliseconds > int.MaxValue)
            throw new ArgumentOutOfRangeException(name);
        return (int)milliseconds;
    }

    /// <summary>
    /// Blocks until an attempt succeeds, or gives false when the timeout ends. Other strands make the later attempts, so
    /// one must not block, poll, throw or ask which thread is current.
    /// </summary>
    public static bool WaitUntil(Func<bool> attempt, int milliseconds, CancellationToken token = default)
    {
        ArgumentOutOfRangeException.ThrowIfLessThan(milliseconds, Timeout.Infinite, "millisecondsTimeout");
        bool succeeded = attempt();
        if (!succeeded && milliseconds != 0 && !token.IsCancellationRequested)
            Block(() => (succeeded = attempt()) || token.IsCancellationRequested, milliseconds);
        if (!succeeded)
            Current.Thread?.ThrowIfInterrupted();
        if (!succeeded && token.IsCancellationRequested)
            throw new OperationCanceledException(token);
        return succeeded;
    }

    /// <summary>Blocks with no attempts, which cost time while other work runs: <see cref="Wake"/> ends it.</summary>
    public static void Sleep(int milliseconds)
    {
        // Others must not see a type half initialized.
        if (Lifecycle.Initializing > 0 && milliseconds > 0)
            Host.Sleep(milliseconds * 1_000_000L);
        else
            Block(null, milliseconds);
        Current.Thread?.ThrowIfInterrupted();
    }

    /// <summary>Ends a strand's wait as its timeout would.</summary>
    public static void Wake(Strand strand)
    {
        if (!strand.IsBlocked)
            return;
        Unblock(strand);
        s_ready.Enqueue(strand);
    }

    /// <summary>Makes each waiter's attempt now, for a change that may not last until the turn ends.</summary>
    public static void Notice()
    {
        s_turnsSinceAttempts = 0;
        for (int i = 0; IsShared && i < s_waiting.Count;)
        {
            if (s_waiting[i].Attempt())
                Wake(s_waiting[i]);
            else
                i++;
        }
    }

    /// <summary>The JIT calls this in each loop that may be waiting for another thread.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static void Poll()
    {
        if (--s_pollsLeft < 0)
            EndLongTurn();
    }

    /// <summary>Lets others run for as long as a read of a descriptor would block and they have anything to do.</summary>
    public static void AwaitInput(int descriptor)
    {
        while (!Interrupts.Wait(descriptor, 0) && Lifecycle.Initializing == 0)
        {
            Notice();
            if (s_ready.Count == 0 && Alarm.Earliest == Never)
                return;
            Sleep(InputMilliseconds);
        }
    }

    /// <summary>Gives everything that can run a turn. False if nothing could.</summary>
    public static bool Yield()
    {
        if (!IsShared)
            return false;
        Notice();
        for (long now = Host.MonotonicNanoseconds(); Alarm.Earliest <= now;)
            s_ready.Enqueue(TakeAlarm());
        if (s_ready.Count == 0)
            return false;
        s_ready.Enqueue(Current);
        EndTurn();
        return true;
    }

    /// <summary>The life of each strand but the first. Work has no caller, so what it throws is unhandled.</summary>
    [StackTraceHidden]
    public static void Serve()
    {
        for (Strand self = s_current;;)
        {
            self.Work();
            self.Work = null;
            s_idle.Add(self);
            EndTurn();
        }
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    private static void EndLongTurn()
    {
        // Each that is cut short keeps a stack, so turns lengthen with their number.
        s_pollsLeft = PollsInTurn * ++s_cutShort;
        if (Holds == 0 && Lifecycle.Initializing == 0)
            Yield();
        s_cutShort--;
    }

    private static void Block(Func<bool> attempt, int milliseconds)
    {
        Share();
        Strand self = Current;
        self.Thread?.ThrowIfInterrupted();
        (self.Attempt, self.IsBlocked) = (attempt, true);
        if (attempt != null)
            s_waiting.Add(self);
        self.Timeout.Set(milliseconds);
        EndTurn();
    }

    private static void Unblock(Strand strand)
    {
        if (strand.Attempt != null)
            s_waiting.Remove(strand);
        (strand.Attempt, strand.IsBlocked) = (null, false);
        strand.Timeout.Clear();
    }

    private static void EndTurn()
    {
        Strand self = Current;
        object turn = NextTurn();
        Strand next = turn as Strand ?? StrandFor((Action)turn);
        if (next == self)
            return;
        s_current = next;
        Strand.Switch(next.Number);
    }

    private static Strand StrandFor(Action work)
    {
        if (s_idle.Count == 0)
            return NewStrand(Strand.UsualStackSize(), work);
        Strand idle = s_idle[s_idle.Count - 1];
        s_idle.RemoveAt(s_idle.Count - 1);
        idle.Work = work;
        return idle;
    }

    private static Strand NewStrand(long stackSize, Action work)
    {
        int number = Strand.Create(stackSize);
        if (number == 0)
            Execution.Crash(Errors.Unsupported("so many threads and blocked tasks at once: there is no room for another stack"));
        return new Strand(number) { Work = work };
    }

    private static object NextTurn()
    {
        // Attempts cost a constant for each turn, however many wait.
        if (s_ready.Count == 0 || ++s_turnsSinceAttempts >= s_waiting.Count)
            Notice();
        while (true)
        {
            long due = Alarm.Earliest, now = due == Never ? 0 : Host.MonotonicNanoseconds();
            if (due <= (s_ready.Count > 0 ? now - Grace : now))
                return TakeAlarm();
            if (s_ready.Count > 0)
                return s_ready.Dequeue();
            if (Interrupts.AreAwaited)
            {
                Interrupts.Wait(Interrupts.NoDescriptor, due == Never ? Interrupts.NoLimit : due - now);
                Notice();
                continue;
            }
            if (due == Never)
                Execution.Crash(new PlatformNotSupportedException(
                    "MC9001: this wait can never end: every thread is blocked, no task is ready and no timer is set."));
            Host.Sleep(due - now);
        }
    }

    private static object TakeAlarm()
    {
        object turn = Alarm.TakeEarliest();
        if (turn is Strand strand)
        {
            strand.Attempt?.Invoke();
            Unblock(strand);
        }
        return turn;
    }
}
