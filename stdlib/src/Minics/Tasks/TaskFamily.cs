using System;
using System.Collections.Generic;
using System.Runtime.ExceptionServices;
using System.Threading;
using System.Threading.Tasks;

namespace Minics.Tasks;

/// <summary>The children that are attached to a task, which completes when they and its own delegate have.</summary>
internal sealed class TaskFamily(Task parent) : IContinuation
{
    private readonly List<Task> _faulted = [];
    private int _unfinished = 1;
    private Exception _thrown;

    public ContinuationKind Kind => ContinuationKind.Inline;

    public void Add(Task child)
    {
        Interlocked.Increment(ref _unfinished);
        child.Then(this);
    }

    public void EndDelegate(Exception thrown)
    {
        _thrown = thrown;
        Leave(mayInline: true);
    }

    public void Continue(Task completed, bool mayInline)
    {
        if (completed.IsFaulted)
        {
            lock (_faulted)
                _faulted.Add(completed);
        }
        Leave(mayInline);
    }

    private void Leave(bool mayInline)
    {
        if (Interlocked.Decrement(ref _unfinished) != 0)
            return;
        var causes = new List<ExceptionDispatchInfo>();
        foreach (Task child in _faulted)
        {
            if (!child.Fault.IsSeenByParent)
                causes.Add(ExceptionDispatchInfo.Capture(child.Exception));
        }
        parent.Conclude(_thrown, causes, mayInline);
    }
}
