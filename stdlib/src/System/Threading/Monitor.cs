using System.Runtime.CompilerServices;
using Minics.Locks;
using Minics.Tasks;

namespace System.Threading;

public static class Monitor
{
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static void Enter(object obj)
    {
        if (obj == null)
            ThrowNull();
        HeldLocks.TryEnter(obj, Timeout.Infinite);
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static void Enter(object obj, ref bool lockTaken)
    {
        if (lockTaken)
            ThrowAlreadyTaken();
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

    public static bool TryEnter(object obj, TimeSpan timeout) => TryEnter(obj, Waits.Milliseconds(timeout, nameof(timeout)));

    public static void TryEnter(object obj, ref bool lockTaken) => TryEnter(obj, 0, ref lockTaken);

    public static void TryEnter(object obj, int millisecondsTimeout, ref bool lockTaken)
    {
        if (lockTaken)
            ThrowAlreadyTaken();
        lockTaken = TryEnter(obj, millisecondsTimeout);
    }

    public static void TryEnter(object obj, TimeSpan timeout, ref bool lockTaken) =>
        TryEnter(obj, Waits.Milliseconds(timeout, nameof(timeout)), ref lockTaken);

    public static bool IsEntered(object obj) => HeldLocks.Contains(obj ?? throw new ArgumentNullException(nameof(obj)));

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static void Exit(object obj)
    {
        if (obj == null)
            ThrowNull();
        if (!HeldLocks.TryExit(obj))
            ThrowNotEntered();
    }

    public static bool Wait(object obj) => Wait(obj, Timeout.Infinite);

    public static bool Wait(object obj, TimeSpan timeout) => Wait(obj, Waits.Milliseconds(timeout, nameof(timeout)));

    public static bool Wait(object obj, int millisecondsTimeout)
    {
        ArgumentNullException.ThrowIfNull(obj, nameof(obj));
        ArgumentOutOfRangeException.ThrowIfLessThan(millisecondsTimeout, Timeout.Infinite, nameof(millisecondsTimeout));
        RequireEntered(obj);
        return PulseQueue.Wait(obj, Waits.Deadline(millisecondsTimeout));
    }

    public static void Pulse(object obj)
    {
        RequireEntered(obj);
        PulseQueue.Pulse(obj, wakesAll: false);
    }

    public static void PulseAll(object obj)
    {
        RequireEntered(obj);
        PulseQueue.Pulse(obj, wakesAll: true);
    }

    private static void RequireEntered(object obj)
    {
        if (!IsEntered(obj))
            ThrowNotEntered();
    }

    [Diagnostics.StackTraceHidden]
    private static void ThrowNull() => throw new ArgumentNullException(null);

    [Diagnostics.StackTraceHidden]
    private static void ThrowAlreadyTaken() => throw new ArgumentException("Argument must be initialized to false", "lockTaken");

    [Diagnostics.StackTraceHidden]
    private static void ThrowNotEntered() =>
        throw new SynchronizationLockException("Object synchronization method was called from an unsynchronized block of code.");
}
