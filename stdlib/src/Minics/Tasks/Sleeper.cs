using System.Threading;
using System.Threading.Tasks;

namespace Minics.Tasks;

/// <summary>A thread that is blocked on a task.</summary>
internal sealed class Sleeper : IContinuation
{
    /// <summary>Null once it has left.</summary>
    private volatile Thread _thread = Thread.CurrentThread;

    public ContinuationKind Kind => _thread == null ? ContinuationKind.Spent : ContinuationKind.Prompt;

    public bool WaitFor(Task task, long deadline, CancellationToken token)
    {
        if (!task.TryAttach(this))
            return true;
        Thread thread = _thread;
        CancellationTokenRegistration registration = token.CanBeCanceled ? Watch(thread, token) : default;
        bool isReplaced = Flow.Current.Worker != null && WorkerPool.BeginBlocking();
        while (!task.IsCompleted && !token.IsCancellationRequested && thread.Park(deadline)) { }
        if (isReplaced)
            WorkerPool.EndBlocking();
        _thread = null;
        registration.Unregister();
        if (task.IsCompleted)
            return true;
        token.ThrowIfCancellationRequested();
        thread.ThrowIfInterrupted();
        return false;
    }

    public void Continue(Task completed, bool mayInline) => _thread?.Unpark();

    private static CancellationTokenRegistration Watch(Thread thread, CancellationToken token) =>
        token.UnsafeRegister(static thread => ((Thread)thread).Unpark(), thread);
}
