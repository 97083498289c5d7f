using System.Collections.Generic;
using System.Threading;
using System.Threading.Tasks;

namespace Minics.Tasks;

/// <summary>A task that ends when some others all have. Its exceptions are in the order in which they ended.</summary>
internal sealed class AllTasks : Task<Nothing>, IContinuation
{
    private int _unfinished;
    private List<Task> _failed;

    /// <summary>Whether it succeeds however they end, and leaves their exceptions unobserved.</summary>
    private bool _ignoresFailure;

    public ContinuationKind Kind => ContinuationKind.Inline;

    public static Task Of(Task[] tasks, bool ignoresFailure = false)
    {
        if (tasks.Length == 0)
            return CompletedTask;
        if (tasks.Length == 1 && !ignoresFailure)
            return tasks[0];
        var all = new AllTasks { _unfinished = tasks.Length, _ignoresFailure = ignoresFailure };
        foreach (Task task in tasks)
            task.Then(all);
        return all;
    }

    public void Continue(Task completed, bool mayInline)
    {
        if (!completed.IsCompletedSuccessfully && !_ignoresFailure)
        {
            lock (_failed ?? LazyInitializer.Publish(ref _failed, []))
                _failed.Add(completed);
        }
        if (Interlocked.Decrement(ref _unfinished) != 0)
            return;
        Task[] failed = _failed?.ToArray();
        _failed = null;
        if (failed == null)
            TrySetResult(default, mayInline);
        else
            TryFailLike(failed, mayInline);
    }
}
