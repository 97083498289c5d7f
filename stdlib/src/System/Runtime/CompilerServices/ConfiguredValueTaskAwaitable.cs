using System.Diagnostics;
using System.Threading.Tasks;

namespace System.Runtime.CompilerServices;

public readonly struct ConfiguredValueTaskAwaitable
{
    private readonly ValueTask _task;

    internal ConfiguredValueTaskAwaitable(ValueTask task) => _task = task;

    public ConfiguredValueTaskAwaiter GetAwaiter() => new ConfiguredValueTaskAwaiter(_task);

    public readonly struct ConfiguredValueTaskAwaiter : ICriticalNotifyCompletion
    {
        private readonly ValueTask _task;

        internal ConfiguredValueTaskAwaiter(ValueTask task) => _task = task;

        public bool IsCompleted => _task.IsCompleted;

        [StackTraceHidden]
        public void GetResult() => _task.Finish();

        public void OnCompleted(Action continuation) => _task.Resume(continuation);

        public void UnsafeOnCompleted(Action continuation) => _task.Resume(continuation);
    }
}
