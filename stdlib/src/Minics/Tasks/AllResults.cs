using System.Threading;
using System.Threading.Tasks;

namespace Minics.Tasks;

/// <summary>The results of some tasks, or else their exceptions, in the order of the tasks.</summary>
internal sealed class AllResults<TResult> : Task<TResult[]>, IContinuation
{
    private Task<TResult>[] _tasks;
    private int _unfinished;

    public AllResults(Task<TResult>[] tasks)
    {
        _tasks = tasks;
        _unfinished = tasks.Length;
        if (tasks.Length == 0)
            TrySetResult([]);
        foreach (Task task in tasks)
            task.Then(this);
    }

    public ContinuationKind Kind => ContinuationKind.Inline;

    public void Continue(Task completed, bool mayInline)
    {
        if (Interlocked.Decrement(ref _unfinished) != 0)
            return;
        Task<TResult>[] tasks = _tasks;
        _tasks = null;
        var results = new TResult[tasks.Length];
        for (int i = 0; i < tasks.Length; i++)
        {
            if (!tasks[i].IsCompletedSuccessfully)
            {
                TryFailLike((Task[])tasks, mayInline);
                return;
            }
            results[i] = tasks[i].Result;
        }
        TrySetResult(results, mayInline);
    }
}
