using System;
using System.Diagnostics;
using System.Runtime.CompilerServices;
using System.Threading.Tasks;

namespace Minics.Tasks;

/// <summary>
/// The task of an async method that has suspended, which is also what its awaiters resume. All that does not need
/// the state machine's type is here, so that it is compiled once for each type of result.
/// </summary>
[StackTraceHidden]
internal abstract class AsyncTask<TResult> : Task<TResult>, IResumable
{
    public ContinuationKind Kind => ContinuationKind.Await;

    /// <summary>It is made once. The library's awaiters know it by its target, and keep that in its place.</summary>
    private Action Resume => Unsafe.As<Action>(_work ??= new Action(Step));

    public void Continue(Task completed, bool mayInline) => Resumption.OnPool(this, mayInline);

    public void Await<TAwaiter>(ref TAwaiter awaiter) where TAwaiter : INotifyCompletion
    {
        _context = Flow.Capture();
        try
        {
            awaiter.OnCompleted(Resume);
        }
        catch (Exception failure)
        {
            Resumption.ThrowLater(failure, null);
        }
    }

    public void AwaitUnsafe<TAwaiter>(ref TAwaiter awaiter) where TAwaiter : ICriticalNotifyCompletion
    {
        _context = Flow.Capture();
        try
        {
            awaiter.UnsafeOnCompleted(Resume);
        }
        catch (Exception failure)
        {
            Resumption.ThrowLater(failure, null);
        }
    }

    /// <summary>
    /// Takes the place of a builder's task. One that was handed out before the method suspended follows it.
    /// </summary>
    protected void Replace(ref Task<TResult> task)
    {
        if (task != null)
            Lead(task);
        task = this;
    }

    protected abstract void MoveNext();

    private protected sealed override void Execute() => Step();

    /// <summary>A delegate is quicker to make for a method that is not virtual.</summary>
    private void Step()
    {
        var scope = new FlowScope(Flow.Current);
        scope.Flow.Enter(_context);
        MoveNext();
        scope.Dispose();
    }

    private void Lead(Task<TResult> follower) => Then(() => follower.TryEndLike(this, mayInline: false));
}
