using System.Diagnostics;
using System.Threading.Tasks;

namespace System.Runtime.CompilerServices;

public readonly struct TaskAwaiter : ICriticalNotifyCompletion
{
    private readonly Task _task;

    internal TaskAwaiter(Task task) => _task = task;

    public bool IsCompleted => _task.IsCompleted;

    [StackTraceHidden]
    public void GetResult() => _task.Finish();

    public void OnCompleted(Action continuation) => _task.Resume(continuation);

    public void UnsafeOnCompleted(Action continuation) => _task.Resume(continuation);
}
