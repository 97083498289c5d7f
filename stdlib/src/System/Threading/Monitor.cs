using Minics.Tasks;

namespace System.Threading;

public static class Monitor
{
    public static void Enter(object obj) => HeldLocks.Enter(obj ?? throw new ArgumentNullException(null));

    public static void Enter(object obj, ref bool lockTaken)
    {
        if (lockTaken)
            throw new ArgumentException("Argument must be initialized to false", nameof(lockTaken));
        Enter(obj);
        lockTaken = true;
    }

    public static bool TryEnter(object obj)
    {
        Enter(obj);
        return true;
    }

    public static bool TryEnter(object obj, int millisecondsTimeout) => TryEnter(obj);

    public static bool TryEnter(object obj, TimeSpan timeout) => TryEnter(obj);

    public static void TryEnter(object obj, ref bool lockTaken) => Enter(obj, ref lockTaken);

    public static void TryEnter(object obj, int millisecondsTimeout, ref bool lockTaken) => Enter(obj, ref lockTaken);

    public static void TryEnter(object obj, TimeSpan timeout, ref bool lockTaken) => Enter(obj, ref lockTaken);

    public static bool IsEntered(object obj) => HeldLocks.Contains(obj ?? throw new ArgumentNullException(nameof(obj)));

    public static void Exit(object obj) => HeldLocks.Exit(
        obj ?? throw new ArgumentNullException(null),
        "Object synchronization method was called from an unsynchronized block of code.");
}
