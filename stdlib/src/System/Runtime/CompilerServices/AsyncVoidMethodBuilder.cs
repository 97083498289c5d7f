using System.Diagnostics;
using System.Threading;
using System.Threading.Tasks;
using Minics.Tasks;

namespace System.Runtime.CompilerServices;

public struct AsyncVoidMethodBuilder
{
    private Task<Nothing> _task;
    private SynchronizationContext _context;

    public static AsyncVoidMethodBuilder Create()
    {
        SynchronizationContext context = SynchronizationContext.Current;
        context?.OperationStarted();
        return new AsyncVoidMethodBuilder { _context = context };
    }

    [StackTraceHidden]
    public void Start<TStateMachine>(ref TStateMachine stateMachine) where TStateMachine : IAsyncStateMachine
    {
        var scope = new FlowScope(Flow.Current);
        stateMachine.MoveNext();
        scope.Dispose();
    }

    public void SetStateMachine(IAsyncStateMachine stateMachine) =>
        ArgumentNullException.ThrowIfNull(stateMachine, nameof(stateMachine));

    public void AwaitOnCompleted<TAwaiter, TStateMachine>(ref TAwaiter awaiter, ref TStateMachine stateMachine)
        where TAwaiter : INotifyCompletion where TStateMachine : IAsyncStateMachine =>
        AsyncMachine<TStateMachine, Nothing>.Of(ref _task, ref stateMachine).Await(ref awaiter);

    public void AwaitUnsafeOnCompleted<TAwaiter, TStateMachine>(ref TAwaiter awaiter, ref TStateMachine stateMachine)
        where TAwaiter : ICriticalNotifyCompletion where TStateMachine : IAsyncStateMachine =>
        AsyncMachine<TStateMachine, Nothing>.Of(ref _task, ref stateMachine).AwaitUnsafe(ref awaiter);

    public void SetResult() => _context?.OperationCompleted();

    public void SetException(Exception exception)
    {
        ArgumentNullException.ThrowIfNull(exception, nameof(exception));
        Resumption.ThrowLater(exception, _context);
        _context?.OperationCompleted();
    }
}
