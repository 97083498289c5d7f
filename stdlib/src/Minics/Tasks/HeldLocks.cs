using System;
using System.Collections.Generic;

namespace Minics.Tasks;

/// <summary>The locks that the one thread holds, with an entry for each time that it took one.</summary>
internal static class HeldLocks
{
    private static List<object> s_held;

    public static bool Any => s_held != null && s_held.Count > 0;

    public static void Enter(object gate) => (s_held ??= new List<object>()).Add(gate);

    public static bool Contains(object gate) => Find(gate) >= 0;

    public static void Exit(object gate, string complaint)
    {
        int index = Find(gate);
        if (index < 0)
            throw new System.Threading.SynchronizationLockException(complaint);
        s_held.RemoveAt(index);
    }

    private static int Find(object gate)
    {
        int index = s_held == null ? -1 : s_held.Count - 1;
        while (index >= 0 && s_held[index] != gate)
            index--;
        return index;
    }
}
