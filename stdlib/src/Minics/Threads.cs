using System.Runtime.CompilerServices;
using System.Threading;

namespace Minics;

/// <summary>Natives for the threads of the system.</summary>
internal static class Threads
{
    public const long NoLimit = -1;

    /// <summary>Starts a thread that calls `Lifecycle.RunThread`. Gives zero, or the number of an error.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern int Start(Thread thread, int leastStackSize);

    /// <summary>
    /// Sleeps if the word is as expected: until a wake or the limit, or for no reason. The word's object stays in place
    /// meanwhile.
    /// </summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern void Sleep(ref int word, int expected, long nanoseconds);

    /// <summary>Wakes at most so many of the threads that sleep on a word.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern void Wake(ref int word, int count);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern void Yield();

    /// <summary>Idles the processor for so many moments.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern void Pause(int count);

    /// <summary>Makes the references in this thread's thread-static fields null.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern void ClearStatics();

    /// <summary>The limit of a sleep that is to end at a deadline. Zero once that has passed.</summary>
    public static long TimeUntil(long deadline) =>
        deadline == Tasks.Waits.Never ? NoLimit : System.Math.Max(deadline - Host.MonotonicNanoseconds(), 0);
}
