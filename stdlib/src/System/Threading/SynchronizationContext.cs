using Minics.Tasks;

namespace System.Threading;

public class SynchronizationContext
{
    public static SynchronizationContext Current => Flow.Current.Synchronization;

    public static void SetSynchronizationContext(SynchronizationContext syncContext) =>
        Flow.Current.Synchronization = syncContext;

    public virtual void Send(SendOrPostCallback d, object state) => d(state);

    public virtual void Post(SendOrPostCallback d, object state) =>
        ThreadPool.QueueUserWorkItem(given => d(given), state, preferLocal: false);

    public virtual void OperationStarted() { }

    public virtual void OperationCompleted() { }

    public virtual SynchronizationContext CreateCopy() => new();
}
