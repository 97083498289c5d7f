using System;
using System.Threading;
using System.Threading.Tasks;

namespace Minics.Tasks;

/// <summary>A task that ends as the one does that another task produces.</summary>
internal sealed class Unwrapped<TInner, TResult> : Task<TResult>, IContinuation where TInner : Task
{
    /// <summary>Whether an outer task that threw a cancellation counts as cancelled, whatever the token.</summary>
    private readonly bool _cancelsOnThrow;
    private bool _awaitsInner;

    public Unwrapped(Task<TInner> task, bool cancelsOnThrow)
        : base(state: null, task.CreationOptions & TaskCreationOptions.AttachedToParent)
    {
        _cancelsOnThrow = cancelsOnThrow;
        task.Then(this);
    }

    public ContinuationKind Kind => ContinuationKind.Inline;

    public void Continue(Task completed, bool mayInline)
    {
        if (_awaitsInner)
            TryEndLike(completed, mayInline);
        else if (completed.IsCompletedSuccessfully)
            Follow(((Task<TInner>)completed).Result, mayInline);
        else if (_cancelsOnThrow && completed.Exception?.InnerException is OperationCanceledException canceled)
            TrySetThrown(canceled, mayInline);
        else
            TryEndLike(completed, mayInline);
    }

    private void Follow(Task inner, bool mayInline)
    {
        _awaitsInner = true;
        if (inner == null)
            TrySetCanceled(CancellationToken.None, mayInline: mayInline);
        else if (!inner.TryAttach(this))
            TryEndLike(inner, mayInline);
    }
}
