using System.Diagnostics;
using System.Threading.Tasks;
using Minics.Tasks;

namespace System.Runtime.CompilerServices;

public struct AsyncTaskMethodBuilder
{
    private Task<Nothing> _task;

    public Task Task => _task ??= new Task<Nothing>();

    public static AsyncTaskMethodBuilder Create() => default;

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

    public void SetResult()
    {
        if (_task == null)
            _task = Task.Completed;
        else
            TaskCompletionSource.Require(_task.TrySetResult());
    }

    public void SetException(Exception exception) =>
        TaskCompletionSource.Require((_task ??= new Task<Nothing>()).TrySetThrown(exception));
}
