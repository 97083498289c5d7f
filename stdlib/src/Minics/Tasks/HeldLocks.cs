using System.Collections.Generic;
using System.Threading;

namespace Minics.Tasks;

/// <summary>The locks that are held, with an entry for each time that one was taken.</summary>
internal static class HeldLocks
{
    private static List<(object Gate, Thread Owner)> s_held;

    public static void Enter(object gate) => TryEnter(gate, Timeout.Infinite);

    public static bool TryEnter(object gate, int milliseconds)
    {
        Thread thread = Thread.CurrentThread;
        return milliseconds >= Timeout.Infinite && TryTake(gate, thread) || Wait(gate, thread, milliseconds);
    }

    public static bool IsFree(object gate, Thread thread) => Find(gate) is var index && (index < 0 || s_held[index].Owner == thread);

    public static bool TryTake(object gate, Thread thread)
    {
        bool isFree = IsFree(gate, thread);
        if (isFree)
            (s_held ??= new()).Add((gate, thread));
        return isFree;
    }

    public static bool Contains(object gate) => Find(gate) is >= 0 and var index && s_held[index].Owner == Thread.CurrentThread;

    public static void Exit(object gate, string complaint)
    {
        if (!TryRelease(gate))
            throw new SynchronizationLockException(complaint);
    }

    public static bool TryRelease(object gate)
    {
        bool isHeld = Contains(gate);
        if (isHeld)
            s_held.RemoveAt(Find(gate));
        return isHeld;
    }

    private static bool Wait(object gate, Thread thread, int milliseconds) =>
        Scheduler.WaitUntil(() => TryTake(gate, thread), milliseconds);

    private static int Find(object gate)
    {
        int index = s_held == null ? -1 : s_held.Count - 1;
        while (index >= 0 && s_held[index].Gate != gate)
            index--;
        return index;
    }
}
