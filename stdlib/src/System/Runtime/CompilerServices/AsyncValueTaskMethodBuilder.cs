using System.Threading.Tasks;
using Minics.Tasks;

namespace System.Runtime.CompilerServices;

public struct AsyncValueTaskMethodBuilder
{
    private Task _task;
    private Action _resume;

    public ValueTask Task => new ValueTask(_task ??= new Task());

    public static AsyncValueTaskMethodBuilder Create() => default;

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
            _task = System.Threading.Tasks.Task.CompletedTask;
        else
            _task.TrySetResult();
    }

    public void SetException(Exception exception) => (_task ??= new Task()).TrySetThrown(exception);
}
