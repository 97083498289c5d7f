using System.Collections.Generic;
using System.Runtime.CompilerServices;
using Minics.Tasks;

namespace System.Threading;

public static class Monitor
{
    /// <summary>For each wait in progress, the object that it waits on.</summary>
    private static List<StrongBox<object>> Waiters => field ??= new List<StrongBox<object>>();

    public static void Enter(object obj) => HeldLocks.Enter(obj ?? throw new ArgumentNullException(null));

    public static void Enter(object obj, ref bool lockTaken)
    {
        if (lockTaken)
            throw new ArgumentException("Argument must be initialized to false", nameof(lockTaken));
        Enter(obj);
        lockTaken = true;
    }

    public static bool TryEnter(object obj) => HeldLocks.TryEnter(obj ?? throw new ArgumentNullException(null));

    public static bool TryEnter(object obj, int millisecondsTimeout) => TryEnter(obj);

    public static bool TryEnter(object obj, TimeSpan timeout) => TryEnter(obj);

    public static void TryEnter(object obj, ref bool lockTaken) => lockTaken = TryEnter(obj);

    public static void TryEnter(object obj, int millisecondsTimeout, ref bool lockTaken) => lockTaken = TryEnter(obj);

    public static void TryEnter(object obj, TimeSpan timeout, ref bool lockTaken) => lockTaken = TryEnter(obj);

    public static bool IsEntered(object obj) => HeldLocks.Contains(obj ?? throw new ArgumentNullException(nameof(obj)));

    public static void Exit(object obj) => HeldLocks.Exit(
        obj ?? throw new ArgumentNullException(null),
        "Object synchronization method was called from an unsynchronized block of code.");

    public static bool Wait(object obj) => Wait(obj, Timeout.Infinite);

    public static bool Wait(object obj, TimeSpan timeout) => Wait(obj, Scheduler.Milliseconds(timeout, nameof(timeout)));

    public static bool Wait(object obj, int millisecondsTimeout)
    {
        RequireEntered(obj);
        var waiter = new StrongBox<object>(obj);
        Waiters.Add(waiter);
        int depth = 0;
        for (; IsEntered(obj); depth++)
            Exit(obj);
        bool isPulsed = Scheduler.WaitUntil(() => !Waiters.Contains(waiter), millisecondsTimeout);
        Waiters.Remove(waiter);
        while (depth-- > 0)
            Enter(obj);
        return isPulsed;
    }

    /// <summary>Wakes the latest to wait, since it is the only one that can go on first.</summary>
    public static void Pulse(object obj)
    {
        RequireEntered(obj);
        Waiters.Remove(Waiters.FindLast(waiter => waiter.Value == obj));
    }

    public static void PulseAll(object obj)
    {
        RequireEntered(obj);
        Waiters.RemoveAll(waiter => waiter.Value == obj);
    }

    private static void RequireEntered(object obj)
    {
        if (!IsEntered(obj))
            throw new SynchronizationLockException(
                "Object synchronization method was called from an unsynchronized block of code.");
    }
}
