using Minics.Tasks;

namespace System.Threading;

/// <summary>Has a thread of its own, which waits and queues the callbacks.</summary>
public sealed class RegisteredWaitHandle : MarshalByRefObject
{
    private readonly ManualResetEvent _unregistered = new(false);
    private readonly ExecutionContext _context = Flow.Capture();
    private readonly Action<bool> _callback;
    private WaitHandle _notified;
    private int _isUnregistered;

    /// <summary>Counts the registration, its thread and each callback that has not returned.</summary>
    private int _users = 2;

    internal RegisteredWaitHandle(WaitHandle handle, Action<bool> callback, int timeout, bool isOnce)
    {
        handle.CheckUsable();
        _callback = callback;
        WorkerPool.StartThread(() => Watch(handle, timeout, isOnce), ".NET TP Wait");
    }

    public bool Unregister(WaitHandle waitObject)
    {
        if (Interlocked.Exchange(ref _isUnregistered, 1) != 0)
            return false;
        bool isDisposed = waitObject?.IsDisposed == true;
        _notified = waitObject;
        _unregistered.Set();
        Release();
        ObjectDisposedException.ThrowIf(isDisposed, waitObject);
        return true;
    }

    private void Watch(WaitHandle handle, int timeout, bool isOnce)
    {
        try
        {
            while (WaitHandle.WaitAny([_unregistered, handle], timeout) is var index and not 0)
            {
                Interlocked.Increment(ref _users);
                WorkerPool.Queue(new CallbackWork<bool>(Call, index == WaitHandle.WaitTimeout, _context), false);
                if (isOnce)
                    break;
            }
        }
        catch (ObjectDisposedException)
        {
            // Nothing can signal the handle any more.
        }
        Release();
    }

    private void Call(bool timedOut)
    {
        _callback(timedOut);
        Release();
    }

    private void Release()
    {
        if (Interlocked.Decrement(ref _users) != 0)
            return;
        try
        {
            (_notified as EventWaitHandle)?.Set();
        }
        catch (ObjectDisposedException)
        {
            // Nothing can be waiting for it.
        }
    }
}
