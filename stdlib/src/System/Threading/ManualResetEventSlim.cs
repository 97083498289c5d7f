using Minics.Tasks;

namespace System.Threading;

public class ManualResetEventSlim : IDisposable
{
    private bool _isSet;

    public ManualResetEventSlim() { }

    public ManualResetEventSlim(bool initialState) => _isSet = initialState;

    public ManualResetEventSlim(bool initialState, int spinCount) : this(initialState) { }

    public bool IsSet => _isSet;

    public WaitHandle WaitHandle => field ??= new ConditionHandle(() => _isSet);

    public void Set()
    {
        _isSet = true;
        Scheduler.Notice();
    }

    public void Reset() => _isSet = false;

    public void Wait() => Wait(Timeout.Infinite, default);

    public void Wait(CancellationToken cancellationToken) => Wait(Timeout.Infinite, cancellationToken);

    public bool Wait(int millisecondsTimeout) => Wait(millisecondsTimeout, default);

    public bool Wait(TimeSpan timeout) => Wait(timeout, default);

    public bool Wait(TimeSpan timeout, CancellationToken cancellationToken) =>
        Wait(Scheduler.Milliseconds(timeout, nameof(timeout)), cancellationToken);

    public bool Wait(int millisecondsTimeout, CancellationToken cancellationToken) =>
        Scheduler.WaitUntil(() => _isSet, millisecondsTimeout, cancellationToken);

    public void Dispose() { }
}
