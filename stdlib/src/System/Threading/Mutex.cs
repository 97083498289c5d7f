using System.Collections.Generic;
using Minics.Locks;

namespace System.Threading;

public sealed class Mutex : WaitHandle
{
    private Thread _owner;
    private int _depth;
    private bool _isAbandoned;

    public Mutex() { }

    public Mutex(bool initiallyOwned)
    {
        if (initiallyOwned)
            WaitOne();
    }

    public void ReleaseMutex()
    {
        CheckUsable();
        if (!TryRelease(Thread.CurrentThread))
            throw new ApplicationException("Object synchronization method was called from an unsynchronized block of code.");
    }

    /// <summary>Lets go of those that a thread holds as it ends.</summary>
    internal static void Abandon(HashSet<Mutex> owned)
    {
        using var held = new BriefLock(HandleWait.Gate);
        foreach (Mutex mutex in owned)
        {
            mutex._isAbandoned = true;
            mutex.Free();
        }
    }

    internal override bool IsSignaled(Thread waiter) => _owner == null || _owner == waiter;

    internal override bool Acquire(Thread waiter)
    {
        (waiter.OwnedMutexes ??= new HashSet<Mutex>()).Add(this);
        _owner = waiter;
        _depth++;
        bool wasAbandoned = _isAbandoned;
        _isAbandoned = false;
        return !wasAbandoned;
    }

    private bool TryRelease(Thread thread)
    {
        using var held = new BriefLock(HandleWait.Gate);
        if (_owner != thread)
            return false;
        if (--_depth == 0)
        {
            thread.OwnedMutexes.Remove(this);
            Free();
        }
        return true;
    }

    private void Free()
    {
        _owner = null;
        _depth = 0;
        CompleteWaits();
    }
}
