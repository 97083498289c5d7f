using System.Diagnostics;
using System.Threading.Tasks;
using Minics.Tasks;

namespace System.Runtime.CompilerServices;

public readonly struct ConfiguredValueTaskAwaitable
{
    private readonly ValueTask _task;
    private readonly bool _keepsPlace;

    internal ConfiguredValueTaskAwaitable(ValueTask task, bool keepsPlace)
    {
        _task = task;
        _keepsPlace = keepsPlace;
    }

    public ConfiguredValueTaskAwaiter GetAwaiter() => new(_task, _keepsPlace);

    public readonly struct ConfiguredValueTaskAwaiter : ICriticalNotifyCompletion
    {
        private readonly ValueTask _task;
        private readonly bool _keepsPlace;

        internal ConfiguredValueTaskAwaiter(ValueTask task, bool keepsPlace)
        {
            _task = task;
            _keepsPlace = keepsPlace;
        }

        public bool IsCompleted => _task.IsCompleted;

        [StackTraceHidden]
        public void GetResult() => _task.Finish();

        public void OnCompleted(Action continuation) => Resume(ActionResumable.For(continuation, flows: true));

        public void UnsafeOnCompleted(Action continuation) => Resume(ActionResumable.For(continuation, flows: false));

        private void Resume(IResumable resumable) => _task.Resume(resumable, _keepsPlace);
    }
}
