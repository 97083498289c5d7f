using Minics.Tasks;

namespace System.Threading;

/// <summary>A lock, as Monitor keeps them.</summary>
public sealed class Mutex : WaitHandle
{
    public Mutex() { }

    public Mutex(bool initiallyOwned)
    {
        if (initiallyOwned)
            HeldLocks.Enter(this);
    }

    public void ReleaseMutex()
    {
        CheckUsable();
        if (!HeldLocks.TryRelease(this))
            throw new ApplicationException("Object synchronization method was called from an unsynchronized block of code.");
        Scheduler.Notice();
    }

    private protected override bool IsSignaled(Thread waiter) => HeldLocks.IsFree(this, waiter);

    private protected override void Acquire(Thread waiter) => HeldLocks.TryTake(this, waiter);
}
