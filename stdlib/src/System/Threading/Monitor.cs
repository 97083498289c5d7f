using System.Collections.Generic;
using System.Runtime.CompilerServices;
using Minics.Tasks;

namespace System.Threading;

public static class Monitor
{
    /// <summary>For each wait in progress, the object that it waits on, or null once it has been pulsed.</summary>
    private static List<StrongBox<object>> Waiters => field ??= new List<StrongBox<object>>();

    public static void Enter(object obj) => HeldLocks.Enter(obj ?? throw new ArgumentNullException(null));

    public static void Enter(object obj, ref bool lockTaken)
    {
        if (lockTaken)
            throw AlreadyTaken();
        Enter(obj);
        lockTaken = true;
    }

    public static bool TryEnter(object obj) => TryEnter(obj, 0);

    public static bool TryEnter(object obj, int millisecondsTimeout)
    {
        ArgumentNullException.ThrowIfNull(obj, null);
        ArgumentOutOfRangeException.ThrowIfLessThan(millisecondsTimeout, Timeout.Infinite, null);
        return HeldLocks.TryEnter(obj, millisecondsTimeout);
    }

    public static bool TryEnter(object obj, TimeSpan timeout) => TryEnter(obj, Scheduler.Milliseconds(timeout, nameof(timeout)));

    public static void TryEnter(object obj, ref bool lockTaken) => TryEnter(obj, 0, ref lockTaken);

    public static void TryEnter(object obj, int millisecondsTimeout, ref bool lockTaken) =>
        lockTaken = lockTaken ? throw AlreadyTaken() : TryEnter(obj, millisecondsTimeout);

    public static void TryEnter(object obj, TimeSpan timeout, ref bool lockTaken) =>
        TryEnter(obj, Scheduler.Milliseconds(timeout, nameof(timeout)), ref lockTaken);

    public static bool IsEntered(object obj) => HeldLocks.Contains(obj ?? throw new ArgumentNullException(nameof(obj)));

    public static void Exit(object obj) => HeldLocks.Exit(
        obj ?? throw new ArgumentNullException(null),
        "Object synchronization method was called from an unsynchronized block of code.");

    public static bool Wait(object obj) => Wait(obj, Timeout.Infinite);

    public static bool Wait(object obj, TimeSpan timeout) => Wait(obj, Scheduler.Milliseconds(timeout, nameof(timeout)));

    public static bool Wait(object obj, int millisecondsTimeout)
    {
        ArgumentNullException.ThrowIfNull(obj, nameof(obj));
        ArgumentOutOfRangeException.ThrowIfLessThan(millisecondsTimeout, Timeout.Infinite, nameof(millisecondsTimeout));
        RequireEntered(obj);
        var waiter = new StrongBox<object>(obj);
        Waiters.Add(waiter);
        int depth = 0;
        while (HeldLocks.TryRelease(obj))
            depth++;
        try
        {
            return Scheduler.WaitUntil(() => waiter.Value == null, millisecondsTimeout);
        }
        finally
        {
            Waiters.Remove(waiter);
            while (depth-- > 0)
                Enter(obj);
        }
    }

    public static void Pulse(object obj)
    {
        RequireEntered(obj);
        Waiters.Find(waiter => waiter.Value == obj)?.Value = null;
    }

    public static void PulseAll(object obj)
    {
        RequireEntered(obj);
        Waiters.FindAll(waiter => waiter.Value == obj).ForEach(waiter => waiter.Value = null);
    }

    private static Exception AlreadyTaken() =>
        new ArgumentException("Argument must be initialized to false", "lockTaken");

    private static void RequireEntered(object obj)
    {
        if (!IsEntered(obj))
            throw new SynchronizationLockException(
                "Object synchronization method was called from an unsynchronized block of code.");
    }
}
