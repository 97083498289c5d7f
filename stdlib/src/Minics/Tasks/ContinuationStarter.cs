using System.Threading.Tasks;

namespace Minics.Tasks;

/// <summary>Starts or cancels a task that ContinueWith made, when the one before it completes.</summary>
internal sealed class ContinuationStarter(Task next, TaskContinuationOptions options) : IContinuation
{
    public ContinuationKind Kind =>
        next.IsCompleted ? ContinuationKind.Spent : IsSynchronous ? ContinuationKind.Inline : ContinuationKind.Prompt;

    private bool IsSynchronous => (options & TaskContinuationOptions.ExecuteSynchronously) != 0;

    public void Continue(Task completed, bool mayInline)
    {
        TaskContinuationOptions veto = completed.Status switch
        {
            TaskStatus.Faulted => TaskContinuationOptions.NotOnFaulted,
            TaskStatus.Canceled => TaskContinuationOptions.NotOnCanceled,
            _ => TaskContinuationOptions.NotOnRanToCompletion,
        };
        if ((options & veto) != 0)
            next.TrySetCanceled(next.Token, mayInline: mayInline);
        else
            next.Activate(mayInline && IsSynchronous);
    }
}
