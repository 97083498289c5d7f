using System.Collections.Generic;
using Minics.Tasks;

namespace System.Threading;

public class ReaderWriterLockSlim(LockRecursionPolicy recursionPolicy) : IDisposable
{
    private const string DeadlockProne =
        "Write lock may not be acquired with read lock held. This pattern is prone to deadlocks. Please ensure that read locks are "
        + "released before taking a write lock. If an upgrade is necessary, use an upgrade lock in place of the read lock.";

    private readonly Mode _read = new Mode();
    private readonly Mode _upgradeable = new Mode();
    private readonly Mode _write = new Mode();

    public ReaderWriterLockSlim() : this(LockRecursionPolicy.NoRecursion) { }

    public LockRecursionPolicy RecursionPolicy { get; } =
        recursionPolicy == LockRecursionPolicy.SupportsRecursion ? recursionPolicy : LockRecursionPolicy.NoRecursion;
    public bool IsReadLockHeld => RecursiveReadCount > 0;
    public bool IsUpgradeableReadLockHeld => RecursiveUpgradeCount > 0;
    public bool IsWriteLockHeld => RecursiveWriteCount > 0;
    public int RecursiveReadCount => _read.Entries.GetValueOrDefault(Thread.CurrentThread);
    public int RecursiveUpgradeCount => _upgradeable.Entries.GetValueOrDefault(Thread.CurrentThread);
    public int RecursiveWriteCount => _write.Entries.GetValueOrDefault(Thread.CurrentThread);
    public int CurrentReadCount => _read.Entries.Count;
    public int WaitingReadCount => _read.Waiting;
    public int WaitingUpgradeCount => _upgradeable.Waiting;
    public int WaitingWriteCount => _write.Waiting;

    private bool IsOnlyReading => IsReadLockHeld && !IsUpgradeableReadLockHeld && !IsWriteLockHeld;

    public void EnterReadLock() => TryEnterReadLock(Timeout.Infinite);

    public bool TryEnterReadLock(TimeSpan timeout) => TryEnterReadLock(Scheduler.Milliseconds(timeout, nameof(timeout)));

    public bool TryEnterReadLock(int millisecondsTimeout)
    {
        RefuseRecursion(IsWriteLockHeld, "A read lock may not be acquired with the write lock held in this mode.");
        RefuseRecursion(IsReadLockHeld, "Recursive read lock acquisitions not allowed in this mode.");
        return _read.TryEnter(AdmitsReader, millisecondsTimeout);
    }

    public void ExitReadLock() => _read.Exit("The read lock is being released without being held.");

    public void EnterUpgradeableReadLock() => TryEnterUpgradeableReadLock(Timeout.Infinite);

    public bool TryEnterUpgradeableReadLock(TimeSpan timeout) =>
        TryEnterUpgradeableReadLock(Scheduler.Milliseconds(timeout, nameof(timeout)));

    public bool TryEnterUpgradeableReadLock(int millisecondsTimeout)
    {
        RefuseRecursion(IsUpgradeableReadLockHeld, "Recursive upgradeable lock acquisitions not allowed in this mode.");
        RefuseRecursion(
            IsWriteLockHeld,
            "Upgradeable lock may not be acquired with write lock held in this mode. Acquiring Upgradeable lock gives the ability "
                + "to read along with an option to upgrade to a writer.");
        if (IsOnlyReading)
            throw new LockRecursionException("Upgradeable lock may not be acquired with read lock held.");
        return _upgradeable.TryEnter(thread => _upgradeable.HasNoneBut(thread) && AdmitsReader(thread), millisecondsTimeout);
    }

    public void ExitUpgradeableReadLock() => _upgradeable.Exit("The upgradeable lock is being released without being held.");

    public void EnterWriteLock() => TryEnterWriteLock(Timeout.Infinite);

    public bool TryEnterWriteLock(TimeSpan timeout) => TryEnterWriteLock(Scheduler.Milliseconds(timeout, nameof(timeout)));

    public bool TryEnterWriteLock(int millisecondsTimeout)
    {
        RefuseRecursion(IsWriteLockHeld, "Recursive write lock acquisitions not allowed in this mode.");
        if (IsOnlyReading)
            throw new LockRecursionException(DeadlockProne);
        return _write.TryEnter(
            thread => _read.HasNoneBut(thread) && _upgradeable.HasNoneBut(thread) && _write.HasNoneBut(thread), millisecondsTimeout);
    }

    public void ExitWriteLock() => _write.Exit("The write lock is being released without being held.");

    public void Dispose() { }

    /// <summary>A waiting writer keeps out those who hold nothing yet.</summary>
    private bool AdmitsReader(Thread thread) =>
        _read.Entries.ContainsKey(thread) || _upgradeable.Entries.ContainsKey(thread) || _write.Entries.ContainsKey(thread)
            || _write.Entries.Count + _write.Waiting == 0;

    private void RefuseRecursion(bool isHeld, string message)
    {
        if (isHeld && RecursionPolicy == LockRecursionPolicy.NoRecursion)
            throw new LockRecursionException(message);
    }

    private sealed class Mode
    {
        /// <summary>How many times each holder has entered.</summary>
        public readonly Dictionary<Thread, int> Entries = new Dictionary<Thread, int>();
        public int Waiting;

        public bool HasNoneBut(Thread thread) => Entries.Count == (Entries.ContainsKey(thread) ? 1 : 0);

        public bool TryEnter(Func<Thread, bool> admits, int milliseconds)
        {
            Thread thread = Thread.CurrentThread;
            Waiting++;
            try
            {
                return Scheduler.WaitUntil(
                    () => admits(thread) && (Entries[thread] = Entries.GetValueOrDefault(thread) + 1) > 0, milliseconds);
            }
            finally
            {
                Waiting--;
            }
        }

        public void Exit(string complaint)
        {
            Thread thread = Thread.CurrentThread;
            if (!Entries.Remove(thread, out int count))
                throw new SynchronizationLockException(complaint);
            if (count > 1)
                Entries[thread] = count - 1;
        }
    }
}
