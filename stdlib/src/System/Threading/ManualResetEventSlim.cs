using Minics.Tasks;

namespace System.Threading;

public class ManualResetEventSlim : IDisposable
{
    private bool _isSet;
    private bool _isDisposed;

    public ManualResetEventSlim() { }

    public ManualResetEventSlim(bool initialState) => _isSet = initialState;

    public ManualResetEventSlim(bool initialState, int spinCount) : this(initialState)
    {
        const int MostSpins = 2047;
        ArgumentOutOfRangeException.ThrowIfNegative(spinCount, nameof(spinCount));
        ArgumentOutOfRangeException.ThrowIfGreaterThan(spinCount, MostSpins, nameof(spinCount));
    }

    public bool IsSet => _isSet;

    public WaitHandle WaitHandle
    {
        get
        {
            CheckUsable();
            return field ??= new ConditionHandle(() => _isSet);
        }
    }

    public void Set()
    {
        _isSet = true;
        Scheduler.Notice();
    }

    public void Reset()
    {
        CheckUsable();
        _isSet = false;
    }

    public void Wait() => Wait(Timeout.Infinite, default);

    public void Wait(CancellationToken cancellationToken) => Wait(Timeout.Infinite, cancellationToken);

    public bool Wait(int millisecondsTimeout) => Wait(millisecondsTimeout, default);

    public bool Wait(TimeSpan timeout) => Wait(timeout, default);

    public bool Wait(TimeSpan timeout, CancellationToken cancellationToken) =>
        Wait(Scheduler.Milliseconds(timeout, nameof(timeout)), cancellationToken);

    public bool Wait(int millisecondsTimeout, CancellationToken cancellationToken)
    {
        CheckUsable();
        cancellationToken.ThrowIfCancellationRequested();
        return Scheduler.WaitUntil(() => _isSet, millisecondsTimeout, cancellationToken);
    }

    public void Dispose() => _isDisposed = true;

    private void CheckUsable() => ObjectDisposedException.ThrowIf(_isDisposed, this);
}
