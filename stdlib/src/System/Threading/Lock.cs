using Minics.Tasks;

namespace System.Threading;

public sealed class Lock
{
    public bool IsHeldByCurrentThread => HeldLocks.Contains(this);

    public void Enter() => HeldLocks.Enter(this);

    public bool TryEnter() => TryEnter(0);

    public bool TryEnter(int millisecondsTimeout) => HeldLocks.TryEnter(this, millisecondsTimeout);

    public bool TryEnter(TimeSpan timeout) => TryEnter(Scheduler.Milliseconds(timeout, nameof(timeout)));

    public void Exit() => HeldLocks.Exit(this, "The calling thread does not hold the lock.");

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
