using System.Threading.Tasks;
using Minics.Tasks;

namespace System.Runtime.CompilerServices;

public struct AsyncTaskMethodBuilder
{
    private Task _task;
    private Action _resume;

    public Task Task => _task ??= new Task();

    public static AsyncTaskMethodBuilder Create() => default;

    public void Start<TStateMachine>(ref TStateMachine stateMachine) where TStateMachine : IAsyncStateMachine =>
        stateMachine.MoveNext();

    public void SetStateMachine(IAsyncStateMachine stateMachine) =>
        ArgumentNullException.ThrowIfNull(stateMachine, nameof(stateMachine));

    public void AwaitOnCompleted<TAwaiter, TStateMachine>(ref TAwaiter awaiter, ref TStateMachine stateMachine)
        where TAwaiter : INotifyCompletion where TStateMachine : IAsyncStateMachine
    {
        _task ??= new Task();
        awaiter.OnCompleted(Resumer<TStateMachine>.For(ref _resume, ref stateMachine));
    }

    public void AwaitUnsafeOnCompleted<TAwaiter, TStateMachine>(ref TAwaiter awaiter, ref TStateMachine stateMachine)
        where TAwaiter : ICriticalNotifyCompletion where TStateMachine : IAsyncStateMachine
    {
        _task ??= new Task();
        awaiter.UnsafeOnCompleted(Resumer<TStateMachine>.For(ref _resume, ref stateMachine));
    }

    public void SetResult()
    {
        if (_task == null)
            _task = Task.CompletedTask;
        else
            _task.TrySetResult();
    }

    public void SetException(Exception exception) => (_task ??= new Task()).TrySetThrown(exception);
}
