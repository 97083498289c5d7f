using System;
using System.Threading;

namespace Minics.Tasks;

/// <summary>A node in a source's list of callbacks.</summary>
internal sealed class CancellationCallback(Delegate callback, object state)
{
    public CancellationCallbacks List;
    public CancellationCallback Older;
    public CancellationCallback Newer;
    public bool IsListed;

    /// <summary>Null to run in the context of whoever cancels.</summary>
    public ExecutionContext Context;

    public SynchronizationContext Synchronization;

    private Delegate _callback = callback;
    private object _state = state;

    /// <summary>A registration may be kept for long after it has been used.</summary>
    public void Forget()
    {
        _callback = null;
        _state = null;
        Context = null;
        Synchronization = null;
    }

    public void Run()
    {
        if (Synchronization == null)
            RunInContext(null);
        else
            Synchronization.Send(RunInContext, null);
    }

    public void Call(CancellationToken token)
    {
        if (_callback is Action<object> withState)
            withState(_state);
        else if (_callback is Action plain)
            plain();
        else
            ((Action<object, CancellationToken>)_callback)(_state, token);
    }

    private void RunInContext(object unused)
    {
        List.RunningThread = Thread.CurrentThread;
        if (Context == null)
            Call(List.Token);
        else
            Flow.Run(Context, Call, List.Token);
    }
}
