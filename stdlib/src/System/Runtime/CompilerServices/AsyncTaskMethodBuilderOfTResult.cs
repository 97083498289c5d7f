using System.Threading.Tasks;
using Minics.Tasks;

namespace System.Runtime.CompilerServices;

public struct AsyncTaskMethodBuilder<TResult>
{
    private Task<TResult> _task;
    private Action _resume;

    public Task<TResult> Task => _task ??= new Task<TResult>();

    public static AsyncTaskMethodBuilder<TResult> Create() => default;

    public void Start<TStateMachine>(ref TStateMachine stateMachine) where TStateMachine : IAsyncStateMachine =>
        stateMachine.MoveNext();

    public void SetStateMachine(IAsyncStateMachine stateMachine) =>
        ArgumentNullException.ThrowIfNull(stateMachine, nameof(stateMachine));

    public void AwaitOnCompleted<TAwaiter, TStateMachine>(ref TAwaiter awaiter, ref TStateMachine stateMachine)
        where TAwaiter : INotifyCompletion where TStateMachine : IAsyncStateMachine
    {
        _task ??= new Task<TResult>();
        awaiter.OnCompleted(Resumer<TStateMachine>.For(ref _resume, ref stateMachine));
    }

    public void AwaitUnsafeOnCompleted<TAwaiter, TStateMachine>(ref TAwaiter awaiter, ref TStateMachine stateMachine)
        where TAwaiter : ICriticalNotifyCompletion where TStateMachine : IAsyncStateMachine
    {
        _task ??= new Task<TResult>();
        awaiter.UnsafeOnCompleted(Resumer<TStateMachine>.For(ref _resume, ref stateMachine));
    }

    public void SetResult(TResult result) => Task.TrySetResult(result);

    public void SetException(Exception exception) => (_task ??= new Task<TResult>()).TrySetThrown(exception);
}
