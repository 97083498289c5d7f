using Minics.Tasks;

namespace System.Threading;

/// <summary>A lock, as Monitor keeps them.</summary>
public sealed class Mutex : WaitHandle
{
    public Mutex() { }

    public Mutex(bool initiallyOwned)
    {
        if (initiallyOwned)
            Acquire();
    }

    private protected override bool IsSignaled => true;

    public void ReleaseMutex() =>
        HeldLocks.Exit(this, "Object synchronization method was called from an unsynchronized block of code.");

    private protected override void Acquire() => HeldLocks.Enter(this);
}
