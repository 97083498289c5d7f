using Minics.Tasks;

namespace System.Threading;

/// <summary>Three locks, as Monitor keeps them.</summary>
public class ReaderWriterLockSlim : IDisposable
{
    private readonly object _read = new object();
    private readonly object _upgradeableRead = new object();
    private readonly object _write = new object();

    public bool IsReadLockHeld => HeldLocks.Contains(_read);
    public bool IsUpgradeableReadLockHeld => HeldLocks.Contains(_upgradeableRead);
    public bool IsWriteLockHeld => HeldLocks.Contains(_write);

    public void EnterReadLock() => HeldLocks.Enter(_read);

    public void ExitReadLock() => HeldLocks.Exit(_read, "The read lock is being released without being held.");

    public void EnterUpgradeableReadLock() => HeldLocks.Enter(_upgradeableRead);

    public void ExitUpgradeableReadLock() =>
        HeldLocks.Exit(_upgradeableRead, "The upgradeable lock is being released without being held.");

    public void EnterWriteLock() => HeldLocks.Enter(_write);

    public void ExitWriteLock() => HeldLocks.Exit(_write, "The write lock is being released without being held.");

    public void Dispose() { }
}
