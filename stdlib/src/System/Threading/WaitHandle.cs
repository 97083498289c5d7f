using Minics.Tasks;

namespace System.Threading;

/// <summary>Something to wait for. Other threads and tasks run meanwhile.</summary>
public abstract class WaitHandle : MarshalByRefObject, IDisposable
{
    public const int WaitTimeout = 258;

    private const int MostHandles = 64;

    private bool _isDisposed;

    internal WaitHandle() { }

    public static bool WaitAll(WaitHandle[] waitHandles) => WaitAll(waitHandles, Timeout.Infinite);

    public static bool WaitAll(WaitHandle[] waitHandles, int millisecondsTimeout)
    {
        CheckAll(waitHandles);
        Thread waiter = Thread.CurrentThread;
        bool TryAcquireAll()
        {
            if (!Array.TrueForAll(waitHandles, handle => handle.IsSignaled(waiter)))
                return false;
            Array.ForEach(waitHandles, handle => handle.Acquire(waiter));
            return true;
        }
        return Scheduler.WaitUntil(TryAcquireAll, millisecondsTimeout);
    }

    public static int WaitAny(WaitHandle[] waitHandles) => WaitAny(waitHandles, Timeout.Infinite);

    public static int WaitAny(WaitHandle[] waitHandles, int millisecondsTimeout)
    {
        int index = -1;
        CheckAll(waitHandles);
        Thread waiter = Thread.CurrentThread;
        bool TryAcquireOne()
        {
            index = Array.FindIndex(waitHandles, handle => handle.IsSignaled(waiter));
            if (index >= 0)
                waitHandles[index].Acquire(waiter);
            return index >= 0;
        }
        return Scheduler.WaitUntil(TryAcquireOne, millisecondsTimeout) ? index : WaitTimeout;
    }

    public static bool WaitAll(WaitHandle[] waitHandles, TimeSpan timeout) =>
        WaitAll(waitHandles, Scheduler.Milliseconds(timeout, nameof(timeout)));

    public static int WaitAny(WaitHandle[] waitHandles, TimeSpan timeout) =>
        WaitAny(waitHandles, Scheduler.Milliseconds(timeout, nameof(timeout)));

    public virtual bool WaitOne() => WaitOne(Timeout.Infinite);

    public virtual bool WaitOne(TimeSpan timeout) => WaitOne(Scheduler.Milliseconds(timeout, nameof(timeout)));

    public virtual bool WaitOne(int millisecondsTimeout) => WaitAll([this], millisecondsTimeout);

    public virtual bool WaitOne(int millisecondsTimeout, bool exitContext) => WaitOne(millisecondsTimeout);

    public virtual void Close() => Dispose();

    public void Dispose() => _isDisposed = true;

    private protected void CheckUsable() => ObjectDisposedException.ThrowIf(_isDisposed, this);

    private protected abstract bool IsSignaled(Thread waiter);

    /// <summary>What a successful wait does to the handle.</summary>
    private protected abstract void Acquire(Thread waiter);

    private static void CheckAll(WaitHandle[] waitHandles)
    {
        ArgumentNullException.ThrowIfNull(waitHandles, nameof(waitHandles));
        if (waitHandles.Length == 0)
            throw new ArgumentException("Waithandle array may not be empty.", nameof(waitHandles));
        if (waitHandles.Length > MostHandles)
            throw new NotSupportedException("The number of WaitHandles must be less than or equal to 64.");
        for (int i = 0; i < waitHandles.Length; i++)
            (waitHandles[i] ?? throw new ArgumentNullException($"waitHandles[{i}]")).CheckUsable();
    }
}
