using System.Diagnostics;
using System.Threading.Tasks;
using Minics.Tasks;

namespace System.Runtime.CompilerServices;

public struct AsyncIteratorMethodBuilder
{
    private Task<Nothing> _task;

    public static AsyncIteratorMethodBuilder Create() => default;

    [StackTraceHidden]
    public void MoveNext<TStateMachine>(ref TStateMachine stateMachine) where TStateMachine : IAsyncStateMachine
    {
        var scope = new FlowScope(Flow.Current);
        stateMachine.MoveNext();
        scope.Dispose();
    }

    public void AwaitOnCompleted<TAwaiter, TStateMachine>(ref TAwaiter awaiter, ref TStateMachine stateMachine)
        where TAwaiter : INotifyCompletion where TStateMachine : IAsyncStateMachine =>
        AsyncMachine<TStateMachine, Nothing>.Of(ref _task, ref stateMachine).Await(ref awaiter);

    public void AwaitUnsafeOnCompleted<TAwaiter, TStateMachine>(ref TAwaiter awaiter, ref TStateMachine stateMachine)
        where TAwaiter : ICriticalNotifyCompletion where TStateMachine : IAsyncStateMachine =>
        AsyncMachine<TStateMachine, Nothing>.Of(ref _task, ref stateMachine).AwaitUnsafe(ref awaiter);

    public void Complete() => _task = null;
}
