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

    public ActionResumable(Action continuation, bool flows)
    {
        _action = continuation ?? throw new ArgumentNullException(nameof(continuation));
        _context = flows ? ExecutionContext.Capture() : null;
    }

    public ContinuationKind Kind => ContinuationKind.Await;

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
