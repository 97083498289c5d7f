using System.Diagnostics;
using System.Threading.Tasks;

namespace System.Runtime.CompilerServices;

public readonly struct TaskAwaiter<TResult> : ICriticalNotifyCompletion
{
    private readonly Task<TResult> _task;

    internal TaskAwaiter(Task<TResult> task) => _task = task;

    public bool IsCompleted => _task.IsCompleted;

    [StackTraceHidden]
    public TResult GetResult() => _task.FinishWithResult();

    public void OnCompleted(Action continuation) => _task.Resume(continuation);

    public void UnsafeOnCompleted(Action continuation) => _task.Resume(continuation);
}
