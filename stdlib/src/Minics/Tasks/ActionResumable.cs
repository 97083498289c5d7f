using System;
using System.Threading;
using System.Threading.Tasks;

namespace Minics.Tasks;

/// <summary>The delegate that an awaiter is given by any caller but the library's builders.</summary>
internal sealed class ActionResumable : IResumable
{
    private readonly Action _action;

    /// <summary>Null to run in the context of the thread that resumes.</summary>
    private readonly ExecutionContext _context;

    private ActionResumable(Action continuation, bool flows)
    {
        _action = continuation;
        _context = flows ? ExecutionContext.Capture() : null;
    }

    public ContinuationKind Kind => ContinuationKind.Await;

    public static IResumable For(Action continuation, bool flows)
    {
        if (continuation is null)
            Throw.Null(nameof(continuation));
        return continuation._callTarget as IResumable ?? new ActionResumable(continuation, flows);
    }

    public void Continue(Task completed, bool mayInline) => Resumption.OnPool(this, mayInline);

    /// <summary>What the delegate throws is not for whoever completed the task.</summary>
    public void Run()
    {
        try
        {
            if (_context == null)
                _action();
            else
                Flow.Run(_context, static action => action(), _action);
        }
        catch (Exception failure)
        {
            Resumption.ThrowLater(failure, null);
        }
    }
}
