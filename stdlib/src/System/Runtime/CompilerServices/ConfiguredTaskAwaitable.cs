using System.Diagnostics;
using System.Threading.Tasks;
using Minics.Tasks;

namespace System.Runtime.CompilerServices;

public readonly struct ConfiguredTaskAwaitable
{
    private readonly Task _task;
    private readonly ConfigureAwaitOptions _options;

    internal ConfiguredTaskAwaitable(Task task, ConfigureAwaitOptions options)
    {
        _task = task;
        _options = options;
    }

    public ConfiguredTaskAwaiter GetAwaiter() => new(_task, _options);

    public readonly struct ConfiguredTaskAwaiter : ICriticalNotifyCompletion
    {
        private readonly Task _task;
        private readonly ConfigureAwaitOptions _options;

        internal ConfiguredTaskAwaiter(Task task, ConfigureAwaitOptions options)
        {
            _task = task;
            _options = options;
        }

        public bool IsCompleted => _task.IsCompleted && !Has(ConfigureAwaitOptions.ForceYielding);

        [StackTraceHidden]
        public void GetResult()
        {
            if (Has(ConfigureAwaitOptions.SuppressThrowing))
                _task.FinishQuietly();
            else
                _task.Finish();
        }

        public void OnCompleted(Action continuation) => Resume(ActionResumable.For(continuation, flows: true));

        public void UnsafeOnCompleted(Action continuation) => Resume(ActionResumable.For(continuation, flows: false));

        private void Resume(IResumable resumable) =>
            Resumption.After(_task, resumable, Has(ConfigureAwaitOptions.ContinueOnCapturedContext));

        private bool Has(ConfigureAwaitOptions option) => (_options & option) != 0;
    }
}
