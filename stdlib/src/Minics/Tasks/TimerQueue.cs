using System;
using System.Threading;
using Minics.Locks;

namespace Minics.Tasks;

/// <summary>
/// The timers that are set, as a binary heap in which ties go by the order of setting, and the thread that hands
/// them to the pool when they are due. All but that thread's loop is called with the gate held.
/// </summary>
internal static class TimerQueue
{
    public static readonly object Gate = new();

    private static TimerEntry[] s_heap = new TimerEntry[16];
    private static long s_settings;
    private static Thread s_thread;

    /// <summary>When the thread next looks at the heap unasked. Only an earlier timer needs to wake it.</summary>
    private static long s_wakeTime;

    public static int Count { get; private set; }

    public static void Add(TimerEntry timer, long due)
    {
        s_thread ??= WorkerPool.StartThread(Serve, ".NET Timer");
        if (Count == s_heap.Length)
            Array.Resize(ref s_heap, 2 * Count);
        timer.Due = due;
        timer.Order = s_settings++;
        Settle(timer, Count++);
        if (due < s_wakeTime)
        {
            s_wakeTime = due;
            s_thread.Unpark();
        }
    }

    public static void Remove(TimerEntry timer)
    {
        if (timer.Position < 0)
            return;
        TimerEntry last = s_heap[--Count];
        s_heap[Count] = null;
        if (last != timer)
            Settle(last, timer.Position);
        timer.Position = -1;
    }

    private static void Serve()
    {
        while (true)
        {
            if (!TryFireNext(out long wakeTime))
                Thread.CurrentThread.Park(wakeTime);
        }
    }

    private static bool TryFireNext(out long wakeTime)
    {
        TimerEntry timer;
        using (new BriefLock(Gate))
        {
            wakeTime = s_wakeTime = Count == 0 ? Waits.Never : s_heap[0].Due;
            if (Waits.Remaining(wakeTime) != 0)
                return false;
            timer = s_heap[0];
            Remove(timer);
            if (timer.Period > 0)
                Add(timer, NextDue(timer));
        }
        if (timer.RunsOnTimerThread)
            timer.Run();
        else
            WorkerPool.Queue(timer, preferLocal: false);
        return true;
    }

    /// <summary>A periodic timer keeps its rhythm, but does not make up for ticks that it has missed.</summary>
    private static long NextDue(TimerEntry timer)
    {
        long due = timer.Due + timer.Period * 1_000_000;
        return Waits.Remaining(due) > 0 ? due : Waits.Deadline(1);
    }

    private static bool IsBefore(TimerEntry left, TimerEntry right) =>
        left.Due != right.Due ? left.Due < right.Due : left.Order < right.Order;

    private static void Settle(TimerEntry timer, int hole)
    {
        while (hole > 0 && IsBefore(timer, s_heap[(hole - 1) / 2]))
            hole = Fill(hole, (hole - 1) / 2);
        for (int child = 2 * hole + 1; child < Count; child = 2 * hole + 1)
        {
            if (child + 1 < Count && IsBefore(s_heap[child + 1], s_heap[child]))
                child++;
            if (!IsBefore(s_heap[child], timer))
                break;
            hole = Fill(hole, child);
        }
        s_heap[hole] = timer;
        timer.Position = hole;
    }

    private static int Fill(int hole, int from)
    {
        s_heap[hole] = s_heap[from];
        s_heap[hole].Position = hole;
        return from;
    }
}
