using System.Collections.Generic;
using Minics.Locks;
using Minics.Tasks;

namespace System.Threading;

public abstract class WaitHandle : MarshalByRefObject, IDisposable
{
    public const int WaitTimeout = 258;

    private const int MostHandles = 64;

    private volatile bool _isDisposed;

    /// <summary>
    /// Oldest first. It is guarded by <see cref="HandleWait.Gate"/>, as the state of each kind of handle is.
    /// </summary>
    private List<HandleWait> _waits;

    internal WaitHandle() { }

    public static bool WaitAll(WaitHandle[] waitHandles) => WaitAll(waitHandles, Timeout.Infinite);

    public static bool WaitAll(WaitHandle[] waitHandles, int millisecondsTimeout) =>
        WaitForSeveral(waitHandles, needsAll: true, millisecondsTimeout) != WaitTimeout;

    public static bool WaitAll(WaitHandle[] waitHandles, TimeSpan timeout) =>
        WaitAll(waitHandles, Waits.Milliseconds(timeout, nameof(timeout)));

    public static int WaitAny(WaitHandle[] waitHandles) => WaitAny(waitHandles, Timeout.Infinite);

    public static int WaitAny(WaitHandle[] waitHandles, int millisecondsTimeout) =>
        WaitForSeveral(waitHandles, needsAll: false, millisecondsTimeout);

    public static int WaitAny(WaitHandle[] waitHandles, TimeSpan timeout) =>
        WaitAny(waitHandles, Waits.Milliseconds(timeout, nameof(timeout)));

    public virtual bool WaitOne() => WaitOne(Timeout.Infinite);

    public virtual bool WaitOne(TimeSpan timeout) => WaitOne(Waits.Milliseconds(timeout, nameof(timeout)));

    public virtual bool WaitOne(int millisecondsTimeout)
    {
        ArgumentOutOfRangeException.ThrowIfLessThan(millisecondsTimeout, Timeout.Infinite, nameof(millisecondsTimeout));
        CheckUsable();
        return new HandleWait([this], needsAll: true).Run(millisecondsTimeout) != WaitTimeout;
    }

    public virtual bool WaitOne(int millisecondsTimeout, bool exitContext) => WaitOne(millisecondsTimeout);

    public virtual void Close() => Dispose();

    public void Dispose() => _isDisposed = true;

    internal abstract bool IsSignaled(Thread waiter);

    /// <summary>What a successful wait does to the handle. False if it had been abandoned.</summary>
    internal abstract bool Acquire(Thread waiter);

    internal void AddWait(HandleWait wait) => (_waits ??= new List<HandleWait>()).Add(wait);

    internal void RemoveWait(HandleWait wait) => _waits.Remove(wait);

    internal bool IsDisposed => _isDisposed;

    internal void CheckUsable() => ObjectDisposedException.ThrowIf(_isDisposed, this);

    /// <summary>Under the gate, once the handle has been signalled.</summary>
    private protected void CompleteWaits()
    {
        for (int index = 0; _waits != null && index < _waits.Count && IsSignaled(null);)
        {
            if (!_waits[index].TryComplete())
                index++;
        }
    }

    private static int WaitForSeveral(WaitHandle[] waitHandles, bool needsAll, int millisecondsTimeout)
    {
        ArgumentNullException.ThrowIfNull(waitHandles, nameof(waitHandles));
        if (waitHandles.Length == 0)
            throw new ArgumentException("Waithandle array may not be empty.", nameof(waitHandles));
        if (waitHandles.Length > MostHandles)
            throw new NotSupportedException("The number of WaitHandles must be less than or equal to 64.");
        ArgumentOutOfRangeException.ThrowIfLessThan(millisecondsTimeout, Timeout.Infinite, nameof(millisecondsTimeout));
        var handles = new WaitHandle[waitHandles.Length];
        for (int i = 0; i < handles.Length; i++)
        {
            WaitHandle handle = waitHandles[i] ?? throw new ArgumentNullException($"waitHandles[{i}]");
            handle.CheckUsable();
            if (needsAll && Array.Exists(handles, earlier => earlier == handle))
                throw new DuplicateWaitObjectException();
            handles[i] = handle;
        }
        return new HandleWait(handles, needsAll).Run(millisecondsTimeout);
    }
}
