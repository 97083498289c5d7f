using System.Runtime.ConstrainedExecution;

namespace System.Runtime.InteropServices;

/// <summary>The handle is released once it has been disposed of and each DangerousAddRef has had its release.</summary>
public abstract class SafeHandle : CriticalFinalizerObject, IDisposable
{
    protected IntPtr handle;

    private readonly bool _ownsHandle;
    private int _references = 1;
    private bool _isDisposed;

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
        _references++;
        success = true;
    }

    public void DangerousRelease()
    {
        ObjectDisposedException.ThrowIf(_references == 0, this);
        if (--_references > 0 || IsClosed)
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
        if (_isDisposed)
            return;
        _isDisposed = true;
        DangerousRelease();
    }

    protected void SetHandle(IntPtr handle) => this.handle = handle;

    protected abstract bool ReleaseHandle();
}
