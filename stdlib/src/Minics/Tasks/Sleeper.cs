using System.Threading;
using System.Threading.Tasks;

namespace Minics.Tasks;

/// <summary>A thread that is blocked on a task.</summary>
internal sealed class Sleeper : IContinuation
{
    private volatile bool _hasLeft;

    public ContinuationKind Kind => _hasLeft ? ContinuationKind.Spent : ContinuationKind.Prompt;

    public bool WaitFor(Task task, long deadline, CancellationToken token)
    {
        if (!task.TryAttach(this))
            return true;
        bool isReplaced = Flow.Current.Worker != null && WorkerPool.BeginBlocking();
        try
        {
            lock (this)
            {
                while (!task.IsCompleted)
                {
                    if (!Waits.Sleep(this, deadline, token))
                        return false;
                }
                return true;
            }
        }
        finally
        {
            _hasLeft = true;
            if (isReplaced)
                WorkerPool.EndBlocking();
        }
    }

    public void Continue(Task completed, bool mayInline)
    {
        lock (this)
            Monitor.Pulse(this);
    }
}
