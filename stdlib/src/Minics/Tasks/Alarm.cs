using System;
using System.Collections.Generic;

namespace Minics.Tasks;

/// <summary>Something to do at a set time. Those that are set form a binary heap; ties ring in the order of setting.</summary>
internal sealed class Alarm
{
    private static List<Alarm> s_heap;
    private static long s_settings;

    private readonly object _turn;
    private long _due;
    private long _order;
    private int _position = -1;

    public Alarm(Action ring) => _turn = ring;

    public Alarm(Strand sleeper) => _turn = sleeper;

    public static long Earliest => s_heap == null || s_heap.Count == 0 ? Scheduler.Never : s_heap[0]._due;

    /// <summary>Clears the earliest, and gives its action or its strand.</summary>
    public static object TakeEarliest()
    {
        Alarm alarm = s_heap[0];
        alarm.Clear();
        return alarm._turn;
    }

    /// <summary>Replaces any earlier setting. A negative time is never.</summary>
    public void Set(long milliseconds)
    {
        Clear();
        if (milliseconds < 0)
            return;
        Scheduler.Share();
        _due = Scheduler.Deadline(milliseconds);
        _order = s_settings++;
        (s_heap ??= new List<Alarm>()).Add(this);
        Settle(s_heap.Count - 1);
    }

    public void Clear()
    {
        if (_position < 0)
            return;
        Alarm last = s_heap[s_heap.Count - 1];
        s_heap.RemoveAt(s_heap.Count - 1);
        if (last != this)
            last.Settle(_position);
        _position = -1;
    }

    private bool IsBefore(Alarm other) => _due != other._due ? _due < other._due : _order < other._order;

    private void Settle(int hole)
    {
        while (hole > 0 && IsBefore(s_heap[(hole - 1) / 2]))
            hole = Fill(hole, (hole - 1) / 2);
        for (int child = 2 * hole + 1; child < s_heap.Count; child = 2 * hole + 1)
        {
            if (child + 1 < s_heap.Count && s_heap[child + 1].IsBefore(s_heap[child]))
                child++;
            if (!s_heap[child].IsBefore(this))
                break;
            hole = Fill(hole, child);
        }
        s_heap[_position = hole] = this;
    }

    private static int Fill(int hole, int from)
    {
        (s_heap[hole] = s_heap[from])._position = hole;
        return from;
    }
}
