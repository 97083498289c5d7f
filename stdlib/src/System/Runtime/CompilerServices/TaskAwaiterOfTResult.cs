using System.Diagnostics;
using System.Threading.Tasks;
using Minics.Tasks;

namespace System.Runtime.CompilerServices;

public readonly struct TaskAwaiter<TResult> : ICriticalNotifyCompletion
{
    private readonly Task<TResult> _task;

    internal TaskAwaiter(Task<TResult> task) => _task = task;

    public bool IsCompleted => _task.IsCompleted;

    [StackTraceHidden]
    public TResult GetResult() => _task.FinishWithResult();

    public void OnCompleted(Action continuation) => Resume(ActionResumable.For(continuation, flows: true));

    public void UnsafeOnCompleted(Action continuation) => Resume(ActionResumable.For(continuation, flows: false));

    private void Resume(IResumable resumable) => Resumption.After(_task, resumable, keepsPlace: true);
}
