using System.Runtime.ConstrainedExecution;

namespace System.Runtime.InteropServices;

public abstract class SafeHandle : CriticalFinalizerObject, IDisposable
{
    internal SafeHandle() { }

    public bool IsClosed { get; private set; }

    public void Close() => Dispose();

    public void Dispose()
    {
        if (!IsClosed)
            Release();
        IsClosed = true;
    }

    private protected abstract void Release();
}
