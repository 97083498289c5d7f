using System.Runtime.ConstrainedExecution;
using System.Threading;

namespace System.Runtime.InteropServices;

/// <summary>The handle is released once it has been disposed of and each DangerousAddRef has had its release.</summary>
public abstract class SafeHandle : CriticalFinalizerObject, IDisposable
{
    protected IntPtr handle;

    private readonly bool _ownsHandle;
    private int _references = 1;
    private int _isDisposed;

    protected SafeHandle(IntPtr invalidHandleValue, bool ownsHandle)
    {
        handle = invalidHandleValue;
        _ownsHandle = ownsHandle;
        if (!ownsHandle)
            GC.SuppressFinalize(this);
    }

    ~SafeHandle()
    {
        // There are none if a derived class's constructor threw before it called this one's.
        if (_references > 0)
            Dispose(false);
    }

    public bool IsClosed { get; private set; }

    public abstract bool IsInvalid { get; }

    public IntPtr DangerousGetHandle() => handle;

    public void DangerousAddRef(ref bool success)
    {
        ObjectDisposedException.ThrowIf(IsClosed, this);
        ChangeReferences(1);
        success = true;
    }

    public void DangerousRelease()
    {
        if (ChangeReferences(-1) > 0 || IsClosed)
            return;
        bool releases = _ownsHandle && !IsInvalid;
        IsClosed = true;
        if (releases)
            ReleaseHandle();
    }

    public void SetHandleAsInvalid()
    {
        IsClosed = true;
        GC.SuppressFinalize(this);
    }

    public void Close() => Dispose();

    public void Dispose()
    {
        Dispose(true);
        GC.SuppressFinalize(this);
    }

    protected virtual void Dispose(bool disposing)
    {
        if (Interlocked.Exchange(ref _isDisposed, 1) == 0)
            DangerousRelease();
    }

    protected void SetHandle(IntPtr handle) => this.handle = handle;

    protected abstract bool ReleaseHandle();

    /// <summary>Gives the new count. One that has reached zero stays there.</summary>
    private int ChangeReferences(int change)
    {
        while (true)
        {
            int count = Volatile.Read(ref _references);
            ObjectDisposedException.ThrowIf(count == 0, this);
            if (Interlocked.CompareExchange(ref _references, count + change, count) == count)
                return count + change;
        }
    }
}
