using System.Diagnostics;
using System.Threading.Tasks;
using Minics.Tasks;

namespace System.Runtime.CompilerServices;

public struct AsyncValueTaskMethodBuilder<TResult>
{
    private Task<TResult> _task;
    private TResult _result;
    private bool _hasResult;

    public ValueTask<TResult> Task =>
        _hasResult ? new ValueTask<TResult>(_result) : new ValueTask<TResult>(_task ??= new Task<TResult>());

    public static AsyncValueTaskMethodBuilder<TResult> Create() => default;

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
        AsyncMachine<TStateMachine, TResult>.Of(ref _task, ref stateMachine).Await(ref awaiter);

    public void AwaitUnsafeOnCompleted<TAwaiter, TStateMachine>(ref TAwaiter awaiter, ref TStateMachine stateMachine)
        where TAwaiter : ICriticalNotifyCompletion where TStateMachine : IAsyncStateMachine =>
        AsyncMachine<TStateMachine, TResult>.Of(ref _task, ref stateMachine).AwaitUnsafe(ref awaiter);

    public void SetResult(TResult result)
    {
        if (_task == null)
            (_result, _hasResult) = (result, true);
        else
            TaskCompletionSource.Require(_task.TrySetResult(result));
    }

    public void SetException(Exception exception) =>
        TaskCompletionSource.Require((_task ??= new Task<TResult>()).TrySetThrown(exception));
}
