using System.Diagnostics;
using System.Threading.Tasks;
using Minics.Tasks;

namespace System.Runtime.CompilerServices;

public readonly struct ConfiguredValueTaskAwaitable<TResult>
{
    private readonly ValueTask<TResult> _task;
    private readonly bool _keepsPlace;

    internal ConfiguredValueTaskAwaitable(ValueTask<TResult> task, bool keepsPlace)
    {
        _task = task;
        _keepsPlace = keepsPlace;
    }

    public ConfiguredValueTaskAwaiter GetAwaiter() => new(_task, _keepsPlace);

    public readonly struct ConfiguredValueTaskAwaiter : ICriticalNotifyCompletion
    {
        private readonly ValueTask<TResult> _task;
        private readonly bool _keepsPlace;

        internal ConfiguredValueTaskAwaiter(ValueTask<TResult> task, bool keepsPlace)
        {
            _task = task;
            _keepsPlace = keepsPlace;
        }

        public bool IsCompleted => _task.IsCompleted;

        [StackTraceHidden]
        public TResult GetResult() => _task.Result;

        public void OnCompleted(Action continuation) => Resume(ActionResumable.For(continuation, flows: true));

        public void UnsafeOnCompleted(Action continuation) => Resume(ActionResumable.For(continuation, flows: false));

        private void Resume(IResumable resumable) => _task.Resume(resumable, _keepsPlace);
    }
}
