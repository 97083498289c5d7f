using Minics.Tasks;

namespace System.Threading;

/// <summary>Something to wait for. A wait runs other threads and tasks meanwhile.</summary>
public abstract class WaitHandle : MarshalByRefObject, IDisposable
{
    public const int WaitTimeout = 258;

    internal WaitHandle() { }

    private protected abstract bool IsSignaled { get; }

    public static bool WaitAll(WaitHandle[] waitHandles) => WaitAll(waitHandles, Timeout.Infinite);

    public static bool WaitAll(WaitHandle[] waitHandles, int millisecondsTimeout)
    {
        if (!Scheduler.WaitUntil(() => Array.TrueForAll(waitHandles, handle => handle.IsSignaled), millisecondsTimeout))
            return false;
        Array.ForEach(waitHandles, handle => handle.Acquire());
        return true;
    }

    public static int WaitAny(WaitHandle[] waitHandles) => WaitAny(waitHandles, Timeout.Infinite);

    public static int WaitAny(WaitHandle[] waitHandles, int millisecondsTimeout)
    {
        int index = -1;
        bool IsAnySignaled() => (index = Array.FindIndex(waitHandles, handle => handle.IsSignaled)) >= 0;
        if (!Scheduler.WaitUntil(IsAnySignaled, millisecondsTimeout))
            return WaitTimeout;
        waitHandles[index].Acquire();
        return index;
    }

    public virtual bool WaitOne() => WaitOne(Timeout.Infinite);

    public virtual bool WaitOne(TimeSpan timeout) => WaitOne(Scheduler.Milliseconds(timeout, nameof(timeout)));

    public virtual bool WaitOne(int millisecondsTimeout) => WaitAll([this], millisecondsTimeout);

    public virtual bool WaitOne(int millisecondsTimeout, bool exitContext) => WaitOne(millisecondsTimeout);

    public virtual void Close() => Dispose();

    public void Dispose() { }

    /// <summary>What a successful wait does to the handle.</summary>
    private protected abstract void Acquire();
}
