using Minics.Tasks;

namespace System.Threading;

/// <summary>Three locks, as Monitor keeps them.</summary>
public class ReaderWriterLockSlim(LockRecursionPolicy recursionPolicy) : IDisposable
{
    private const string DeadlockProne =
        "Write lock may not be acquired with read lock held. This pattern is prone to deadlocks. Please ensure that read locks are "
        + "released before taking a write lock. If an upgrade is necessary, use an upgrade lock in place of the read lock.";

    private readonly object _read = new object();
    private readonly object _upgradeableRead = new object();
    private readonly object _write = new object();

    public ReaderWriterLockSlim() : this(LockRecursionPolicy.NoRecursion) { }

    public LockRecursionPolicy RecursionPolicy => recursionPolicy;
    public bool IsReadLockHeld => HeldLocks.Contains(_read);
    public bool IsUpgradeableReadLockHeld => HeldLocks.Contains(_upgradeableRead);
    public bool IsWriteLockHeld => HeldLocks.Contains(_write);

    private bool IsOnlyReading => IsReadLockHeld && !IsUpgradeableReadLockHeld && !IsWriteLockHeld;

    public void EnterReadLock()
    {
        RefuseRecursion(IsWriteLockHeld, "A read lock may not be acquired with the write lock held in this mode.");
        RefuseRecursion(IsReadLockHeld, "Recursive read lock acquisitions not allowed in this mode.");
        HeldLocks.Enter(_read);
    }

    public void ExitReadLock() => HeldLocks.Exit(_read, "The read lock is being released without being held.");

    public void EnterUpgradeableReadLock()
    {
        RefuseRecursion(IsUpgradeableReadLockHeld, "Recursive upgradeable lock acquisitions not allowed in this mode.");
        RefuseRecursion(
            IsWriteLockHeld,
            "Upgradeable lock may not be acquired with write lock held in this mode. Acquiring Upgradeable lock gives the ability "
                + "to read along with an option to upgrade to a writer.");
        if (IsOnlyReading)
            throw new LockRecursionException("Upgradeable lock may not be acquired with read lock held.");
        HeldLocks.Enter(_upgradeableRead);
    }

    public void ExitUpgradeableReadLock() =>
        HeldLocks.Exit(_upgradeableRead, "The upgradeable lock is being released without being held.");

    public void EnterWriteLock()
    {
        RefuseRecursion(IsWriteLockHeld, "Recursive write lock acquisitions not allowed in this mode.");
        if (IsOnlyReading)
            throw new LockRecursionException(DeadlockProne);
        HeldLocks.Enter(_write);
    }

    public void ExitWriteLock() => HeldLocks.Exit(_write, "The write lock is being released without being held.");

    public void Dispose() { }

    private void RefuseRecursion(bool isHeld, string message)
    {
        if (isHeld && recursionPolicy == LockRecursionPolicy.NoRecursion)
            throw new LockRecursionException(message);
    }
}
