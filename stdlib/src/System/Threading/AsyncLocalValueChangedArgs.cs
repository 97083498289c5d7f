namespace System.Threading;

public readonly struct AsyncLocalValueChangedArgs<T>
{
    internal AsyncLocalValueChangedArgs(T previousValue, T currentValue, bool threadContextChanged)
    {
        PreviousValue = previousValue;
        CurrentValue = currentValue;
        ThreadContextChanged = threadContextChanged;
    }

    public T PreviousValue { get; }

    public T CurrentValue { get; }

    public bool ThreadContextChanged { get; }
}
