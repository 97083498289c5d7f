using System;
using System.Collections.Generic;

namespace Minics.Tasks;

/// <summary>Something to do at a set time. Those that are set form a binary heap; ties ring in the order of setting.</summary>
internal sealed class Alarm
{
    private static List<Alarm> s_heap;
    private static long s_settings;

    private readonly Action _ring;
    private long _due;
    private long _order;
    private int _position = -1;

    public Alarm(Action ring) => _ring = ring;

    public static long Earliest => s_heap == null || s_heap.Count == 0 ? Scheduler.Never : s_heap[0]._due;

    public bool IsOverdue => _position >= 0 && _due <= Host.MonotonicNanoseconds();

    public static void RingEarliest()
    {
        Alarm alarm = s_heap[0];
        alarm.Clear();
        Scheduler.RunDetached(alarm._ring);
    }

    /// <summary>Replaces any earlier setting. A negative time is never.</summary>
    public void Set(long milliseconds)
    {
        Clear();
        if (milliseconds < 0)
            return;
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
