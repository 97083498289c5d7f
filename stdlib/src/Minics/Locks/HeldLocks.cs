using System;
using System.Runtime.CompilerServices;
using System.Threading;

namespace Minics.Locks;

/// <summary>The locks that this thread holds, and how often it has entered each.</summary>
internal static class HeldLocks
{
    /// <summary>A lock that has been entered once. Most threads hold no other.</summary>
    [ThreadStatic]
    private static object t_first;

    /// <summary>Every other entry, those of the first lock included.</summary>
    [ThreadStatic]
    private static LockCounts t_others;

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static bool TryEnter(object gate, int milliseconds)
    {
        if (t_first != null || !HeaderLock.TryTake(gate))
            return TryEnterSlowly(gate, milliseconds);
        t_first = gate;
        return true;
    }

    /// <summary>False if the lock is not held.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static bool TryExit(object gate)
    {
        if (t_first != gate || t_others is { IsEmpty: false })
            return TryExitSlowly(gate);
        t_first = null;
        HeaderLock.Release(gate);
        return true;
    }

    public static bool Contains(object gate) => t_first == gate || t_others != null && t_others.Contains(gate);

    /// <summary>Leaves a lock that is held, and says how often it had been entered.</summary>
    public static int ExitFully(object gate)
    {
        int depth = 0;
        for (; Contains(gate); depth++)
            TryExit(gate);
        return depth;
    }

    /// <summary>Undoes <see cref="ExitFully"/>. No interrupt ends this wait.</summary>
    public static void Reenter(object gate, int depth)
    {
        HeaderLock.Take(gate);
        for (; depth > 0; depth--)
            Record(gate);
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    private static bool TryEnterSlowly(object gate, int milliseconds)
    {
        if (HeaderLock.TryTake(gate) || Contains(gate) || HeaderLock.Take(gate, milliseconds, isInterruptible: true))
        {
            Record(gate);
            return true;
        }
        if (milliseconds != 0)
            Thread.CurrentThread.ThrowIfInterrupted();
        return false;
    }

    private static void Record(object gate)
    {
        if (t_first == null && !Contains(gate))
            t_first = gate;
        else
            (t_others ??= new LockCounts()).Add(gate);
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    private static bool TryExitSlowly(object gate)
    {
        if (t_others == null || !t_others.Remove(gate))
        {
            if (t_first != gate)
                return false;
            t_first = null;
        }
        if (!Contains(gate))
            HeaderLock.Release(gate);
        return true;
    }
}
