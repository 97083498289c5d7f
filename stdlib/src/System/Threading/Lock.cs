using Minics.Locks;
using Minics.Tasks;

namespace System.Threading;

public sealed class Lock
{
    /// <summary>The lock in this object's own header is `Monitor`'s, and another matter.</summary>
    private readonly object _gate = new();

    public bool IsHeldByCurrentThread => HeldLocks.Contains(_gate);

    public void Enter() => HeldLocks.TryEnter(_gate, Timeout.Infinite);

    public bool TryEnter() => HeldLocks.TryEnter(_gate, 0);

    public bool TryEnter(int millisecondsTimeout)
    {
        ArgumentOutOfRangeException.ThrowIfLessThan(millisecondsTimeout, Timeout.Infinite, nameof(millisecondsTimeout));
        return HeldLocks.TryEnter(_gate, millisecondsTimeout);
    }

    public bool TryEnter(TimeSpan timeout) => TryEnter(Waits.Milliseconds(timeout, nameof(timeout)));

    public void Exit()
    {
        if (!HeldLocks.TryExit(_gate))
            throw new SynchronizationLockException("The calling thread does not hold the lock.");
    }

    public Scope EnterScope()
    {
        Enter();
        return new Scope(this);
    }

    public ref struct Scope
    {
        private Lock _held;

        internal Scope(Lock held) => _held = held;

        public void Dispose()
        {
            _held?.Exit();
            _held = null;
        }
    }
}
