using System.Runtime.ExceptionServices;
using Minics.Tasks;

namespace System.Runtime.CompilerServices;

public struct AsyncVoidMethodBuilder
{
    private Action _resume;

    public static AsyncVoidMethodBuilder Create() => default;

    public void Start<TStateMachine>(ref TStateMachine stateMachine) where TStateMachine : IAsyncStateMachine =>
        stateMachine.MoveNext();

    public void SetStateMachine(IAsyncStateMachine stateMachine) =>
        ArgumentNullException.ThrowIfNull(stateMachine, nameof(stateMachine));

    public void AwaitOnCompleted<TAwaiter, TStateMachine>(ref TAwaiter awaiter, ref TStateMachine stateMachine)
        where TAwaiter : INotifyCompletion where TStateMachine : IAsyncStateMachine =>
        awaiter.OnCompleted(Resumer<TStateMachine>.For(ref _resume, ref stateMachine));

    public void AwaitUnsafeOnCompleted<TAwaiter, TStateMachine>(ref TAwaiter awaiter, ref TStateMachine stateMachine)
        where TAwaiter : ICriticalNotifyCompletion where TStateMachine : IAsyncStateMachine =>
        awaiter.UnsafeOnCompleted(Resumer<TStateMachine>.For(ref _resume, ref stateMachine));

    public void SetResult() { }

    public void SetException(Exception exception)
    {
        ArgumentNullException.ThrowIfNull(exception, nameof(exception));
        Scheduler.Post(ExceptionDispatchInfo.Capture(exception).Throw);
    }
}
