using System.Runtime.CompilerServices;
using System.Threading;
using Minics.Tasks;

namespace Minics.Locks;

/// <summary>
/// The lock that every object has: two bits of its header, beside the identity hash. They say neither who holds it nor
/// how often, which the holder knows (<see cref="HeldLocks"/>). So a lock never needs more room, and a thread that
/// must wait sleeps on the header itself.
/// </summary>
internal static class HeaderLock
{
    public const int HashMask = (1 << 26) - 1;

    private const int Locked = 1 << 26;

    /// <summary>A thread may be asleep. One that wakes sets this again, since there may be others.</summary>
    private const int Contended = 1 << 27;

    /// <summary>The upper half of the header, which lies just before the first field.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static ref int WordOf(object gate) =>
        ref Unsafe.As<byte, int>(ref Unsafe.AddByteOffset(ref Unsafe.As<RawData>(gate).First, -sizeof(int)));

    /// <summary>It may fail although the lock is free, if the header changes in another way meanwhile.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static bool TryTake(object gate)
    {
        ref int word = ref WordOf(gate);
        int free = word & ~Locked;
        return Atomics.CompareExchange(ref word, free | Locked, free) == free;
    }

    /// <summary>False at the timeout, or if the wait may be interrupted and an interrupt is pending.</summary>
    public static bool Take(object gate, int milliseconds, bool isInterruptible)
    {
        ref int word = ref WordOf(gate);
        int spins = 0;
        do
        {
            if ((Atomics.Read(in word) & Locked) == 0 && (Atomics.Or(ref word, Locked) & Locked) == 0)
                return true;
        }
        while (milliseconds != 0 && Waits.Spin(ref spins));
        return milliseconds != 0 && Sleep(gate, Waits.Deadline(milliseconds), isInterruptible);
    }

    /// <summary>For a lock that is only ever held for a moment, and never twice by one thread.</summary>
    public static void Take(object gate)
    {
        if (!TryTake(gate))
            Take(gate, Timeout.Infinite, isInterruptible: false);
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static void Release(object gate)
    {
        if ((Atomics.Add(ref WordOf(gate), -Locked) & Contended) != 0)
            WakeOne(gate);
    }

    public static void WakeAll(object gate) => Threads.Wake(ref WordOf(gate), int.MaxValue);

    [MethodImpl(MethodImplOptions.NoInlining)]
    private static void WakeOne(object gate)
    {
        ref int word = ref WordOf(gate);
        if ((Atomics.And(ref word, ~Contended) & Contended) != 0)
            Threads.Wake(ref word, 1);
    }

    private static bool Sleep(object gate, long deadline, bool isInterruptible)
    {
        Thread thread = Thread.CurrentThread;
        ref int word = ref WordOf(gate);
        while (true)
        {
            int before = Atomics.Or(ref word, Locked | Contended);
            if ((before & Locked) == 0)
                return true;
            long limit = Threads.TimeUntil(deadline);
            if (limit == 0)
                return false;
            if (!isInterruptible)
                Threads.Sleep(ref word, before | Contended, limit);
            else if (!thread.SleepOnLock(gate, before | Contended, limit))
                return false;
        }
    }
}
