using System.Threading.Tasks;
using Minics.Tasks;

namespace System.Runtime.CompilerServices;

public struct AsyncValueTaskMethodBuilder<TResult>
{
    private Task<TResult> _task;
    private TResult _result;
    private bool _hasResult;
    private Action _resume;

    public ValueTask<TResult> Task =>
        _hasResult ? new ValueTask<TResult>(_result) : new ValueTask<TResult>(_task ??= new Task<TResult>());

    public static AsyncValueTaskMethodBuilder<TResult> Create() => default;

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

    public void SetResult(TResult result)
    {
        _result = result;
        _hasResult = _task == null;
        _task?.TrySetResult(result);
    }

    public void SetException(Exception exception) => (_task ??= new Task<TResult>()).TrySetThrown(exception);
}
