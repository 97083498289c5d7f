using System.Diagnostics;
using System.Threading.Tasks;
using Minics.Tasks;

namespace System.Runtime.CompilerServices;

public readonly struct ValueTaskAwaiter : ICriticalNotifyCompletion, IResumingAwaiter
{
    private readonly ValueTask _task;

    internal ValueTaskAwaiter(ValueTask task) => _task = task;

    public bool IsCompleted => _task.IsCompleted;

    [StackTraceHidden]
    public void GetResult() => _task.Finish();

    public void OnCompleted(Action continuation) => Resume(new ActionResumable(continuation, flows: true));

    public void UnsafeOnCompleted(Action continuation) => Resume(new ActionResumable(continuation, flows: false));

    void IResumingAwaiter.Resume(IResumable resumable) => Resume(resumable);

    private void Resume(IResumable resumable) => _task.Resume(resumable, keepsPlace: true);
}
