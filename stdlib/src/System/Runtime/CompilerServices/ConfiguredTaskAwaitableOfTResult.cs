using System.Diagnostics;
using System.Threading.Tasks;
using Minics.Tasks;

namespace System.Runtime.CompilerServices;

public readonly struct ConfiguredTaskAwaitable<TResult>
{
    private readonly Task<TResult> _task;
    private readonly ConfigureAwaitOptions _options;

    internal ConfiguredTaskAwaitable(Task<TResult> task, ConfigureAwaitOptions options)
    {
        _task = task;
        _options = options;
    }

    public ConfiguredTaskAwaiter GetAwaiter() => new(_task, _options);

    public readonly struct ConfiguredTaskAwaiter : ICriticalNotifyCompletion
    {
        private readonly Task<TResult> _task;
        private readonly ConfigureAwaitOptions _options;

        internal ConfiguredTaskAwaiter(Task<TResult> task, ConfigureAwaitOptions options)
        {
            _task = task;
            _options = options;
        }

        public bool IsCompleted => _task.IsCompleted && !Has(ConfigureAwaitOptions.ForceYielding);

        [StackTraceHidden]
        public TResult GetResult() => _task.FinishWithResult();

        public void OnCompleted(Action continuation) => Resume(ActionResumable.For(continuation, flows: true));

        public void UnsafeOnCompleted(Action continuation) => Resume(ActionResumable.For(continuation, flows: false));

        private void Resume(IResumable resumable) =>
            Resumption.After(_task, resumable, Has(ConfigureAwaitOptions.ContinueOnCapturedContext));

        private bool Has(ConfigureAwaitOptions option) => (_options & option) != 0;
    }
}
