using System.Threading;

namespace Minics.Locks;

/// <summary>
/// The threads in `Monitor.Wait`, oldest first. An object has no room for a queue, so objects share queues by their
/// identity hash, and one that has no hash has never been waited on.
/// </summary>
internal sealed class PulseQueue
{
    private const int Count = 256;

    private static readonly PulseQueue[] s_queues = new PulseQueue[Count];

    private Waiter _first;
    private Waiter _last;

    /// <summary>Leaves a lock that is held, waits for a pulse, and takes the lock again. False if no pulse came.</summary>
    public static bool Wait(object gate, long deadline)
    {
        ref PulseQueue place = ref s_queues[Heap.IdentityHash(gate) & (Count - 1)];
        if (Atomics.Read(in place) == null)
            Atomics.CompareExchange(ref place, new PulseQueue(), null);
        PulseQueue queue = Atomics.Read(in place);
        Thread thread = Thread.CurrentThread;
        var waiter = new Waiter(gate, thread);
        queue.Add(waiter);
        int depth = HeldLocks.ExitFully(gate);
        while (!waiter.IsPulsed && thread.Park(deadline)) { }
        bool isPulsed = waiter.IsPulsed || !queue.Withdraw(waiter);
        HeldLocks.Reenter(gate, depth);
        if (!isPulsed)
            thread.ThrowIfInterrupted();
        return isPulsed;
    }

    /// <summary>The object's lock must be held, so that nobody begins to wait on it meanwhile.</summary>
    public static void Pulse(object gate, bool wakesAll)
    {
        int hash = HeaderLock.WordOf(gate) & HeaderLock.HashMask;
        if (hash == 0 || s_queues[hash & (Count - 1)] is not { _first: not null } queue)
            return;
        while (queue.TakeOldest(gate) is { } waiter)
        {
            waiter.Thread.Unpark();
            if (!wakesAll)
                return;
        }
    }

    private void Add(Waiter waiter)
    {
        using var held = new BriefLock(this);
        waiter.Previous = _last;
        if (_last == null)
            _first = waiter;
        else
            _last.Next = waiter;
        _last = waiter;
    }

    private Waiter TakeOldest(object gate)
    {
        using var held = new BriefLock(this);
        Waiter waiter = _first;
        while (waiter != null && waiter.Gate != gate)
            waiter = waiter.Next;
        if (waiter != null)
        {
            Unlink(waiter);
            waiter.IsPulsed = true;
        }
        return waiter;
    }

    /// <summary>False if a pulse came first.</summary>
    private bool Withdraw(Waiter waiter)
    {
        using var held = new BriefLock(this);
        if (!waiter.IsPulsed)
            Unlink(waiter);
        return !waiter.IsPulsed;
    }

    private void Unlink(Waiter waiter)
    {
        if (waiter.Previous == null)
            _first = waiter.Next;
        else
            waiter.Previous.Next = waiter.Next;
        if (waiter.Next == null)
            _last = waiter.Previous;
        else
            waiter.Next.Previous = waiter.Previous;
        waiter.Previous = null;
        waiter.Next = null;
    }

    private sealed class Waiter(object gate, Thread thread)
    {
        public readonly object Gate = gate;
        public readonly Thread Thread = thread;
        public Waiter Previous;
        public Waiter Next;
        public volatile bool IsPulsed;
    }
}
