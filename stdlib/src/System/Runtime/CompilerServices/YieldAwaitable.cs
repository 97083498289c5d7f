using Minics.Tasks;

namespace System.Runtime.CompilerServices;

public readonly struct YieldAwaitable
{
    public YieldAwaiter GetAwaiter() => default;

    public readonly struct YieldAwaiter : ICriticalNotifyCompletion, IResumingAwaiter
    {
        public bool IsCompleted => false;

        public void GetResult() { }

        public void OnCompleted(Action continuation) =>
            Resumption.Yield(new ActionResumable(continuation, flows: true));

        public void UnsafeOnCompleted(Action continuation) =>
            Resumption.Yield(new ActionResumable(continuation, flows: false));

        void IResumingAwaiter.Resume(IResumable resumable) => Resumption.Yield(resumable);
    }
}
