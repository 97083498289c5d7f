using System.Diagnostics;
using System.Threading.Tasks;
using Minics.Tasks;

namespace System.Runtime.CompilerServices;

public struct AsyncTaskMethodBuilder<TResult>
{
    private Task<TResult> _task;

    public Task<TResult> Task => _task ??= new Task<TResult>();

    public static AsyncTaskMethodBuilder<TResult> Create() => default;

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
            _task = new Task<TResult>(TaskStatus.RanToCompletion, result);
        else
            TaskCompletionSource.Require(_task.TrySetResult(result));
    }

    public void SetException(Exception exception) =>
        TaskCompletionSource.Require((_task ??= new Task<TResult>()).TrySetThrown(exception));
}
