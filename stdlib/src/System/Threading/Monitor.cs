using Minics;

namespace System.Threading;

/// <summary>There is one thread, so a lock is always free, and only the locks held are recorded.</summary>
public static class Monitor
{
    private static object[] s_held;
    private static int s_count;

    public static void Enter(object obj)
    {
        ArgumentNullException.ThrowIfNull(obj, nameof(obj));
        if (s_held == null || s_count == s_held.Length)
            s_held = Blocks.Resized(s_held, s_count, Blocks.Grown(s_count, 0));
        s_held[s_count++] = obj;
    }

    public static void Enter(object obj, ref bool lockTaken)
    {
        Enter(obj);
        lockTaken = true;
    }

    public static bool TryEnter(object obj)
    {
        Enter(obj);
        return true;
    }

    public static void TryEnter(object obj, ref bool lockTaken) => Enter(obj, ref lockTaken);

    public static bool TryEnter(object obj, int millisecondsTimeout) => TryEnter(obj);

    public static bool TryEnter(object obj, TimeSpan timeout) => TryEnter(obj);

    public static void Exit(object obj)
    {
        s_held[Held(obj)] = s_held[--s_count];
        s_held[s_count] = null;
    }

    public static bool IsEntered(object obj) => Find(obj) >= 0;

    public static void Pulse(object obj) => Held(obj);

    public static void PulseAll(object obj) => Held(obj);

    public static bool Wait(object obj) => throw Errors.Unsupported("Monitor.Wait, which needs a second thread");

    private static int Held(object obj)
    {
        int index = Find(obj);
        return index >= 0 ? index : throw new SynchronizationLockException();
    }

    private static int Find(object obj)
    {
        ArgumentNullException.ThrowIfNull(obj, nameof(obj));
        int index = s_count - 1;
        while (index >= 0 && s_held[index] != obj)
            index--;
        return index;
    }
}
