using System.Collections.Generic;
using System.Threading;

namespace Minics.Tasks;

/// <summary>The locks that are held, with an entry for each time that one was taken.</summary>
internal static class HeldLocks
{
    private static List<(object Gate, Thread Owner)> s_held;

    public static bool Any => s_held != null && s_held.Count > 0;

    public static void Enter(object gate)
    {
        if (!TryEnter(gate))
            Execution.Crash(Errors.Unsupported("waiting for a lock that a blocked thread holds"));
    }

    public static bool TryEnter(object gate)
    {
        bool isFree = Find(gate) < 0 || Contains(gate);
        if (isFree)
            (s_held ??= new()).Add((gate, Thread.CurrentThread));
        return isFree;
    }

    public static bool Contains(object gate) => Find(gate) is >= 0 and var index && s_held[index].Owner == Thread.CurrentThread;

    public static void Exit(object gate, string complaint)
    {
        if (!Contains(gate))
            throw new SynchronizationLockException(complaint);
        s_held.RemoveAt(Find(gate));
    }

    private static int Find(object gate)
    {
        int index = s_held == null ? -1 : s_held.Count - 1;
        while (index >= 0 && s_held[index].Gate != gate)
            index--;
        return index;
    }
}
