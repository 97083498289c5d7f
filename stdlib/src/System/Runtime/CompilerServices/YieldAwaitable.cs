using Minics.Tasks;

namespace System.Runtime.CompilerServices;

public readonly struct YieldAwaitable
{
    public YieldAwaiter GetAwaiter() => default;

    public readonly struct YieldAwaiter : ICriticalNotifyCompletion
    {
        public bool IsCompleted => false;

        public void GetResult() { }

        public void OnCompleted(Action continuation) =>
            Resumption.Yield(ActionResumable.For(continuation, flows: true));

        public void UnsafeOnCompleted(Action continuation) =>
            Resumption.Yield(ActionResumable.For(continuation, flows: false));
    }
}
