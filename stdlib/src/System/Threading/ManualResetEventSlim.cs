using Minics.Tasks;

namespace System.Threading;

public class ManualResetEventSlim : IDisposable
{
    public ManualResetEventSlim() { }

    public ManualResetEventSlim(bool initialState) => IsSet = initialState;

    public ManualResetEventSlim(bool initialState, int spinCount) : this(initialState) { }

    public bool IsSet { get; private set; }

    public WaitHandle WaitHandle => field ??= new ConditionHandle(() => IsSet);

    public void Set() => IsSet = true;

    public void Reset() => IsSet = false;

    public void Wait() => Wait(Timeout.Infinite, default);

    public void Wait(CancellationToken cancellationToken) => Wait(Timeout.Infinite, cancellationToken);

    public bool Wait(int millisecondsTimeout) => Wait(millisecondsTimeout, default);

    public bool Wait(TimeSpan timeout) => Wait(timeout, default);

    public bool Wait(TimeSpan timeout, CancellationToken cancellationToken) =>
        Wait(Scheduler.Milliseconds(timeout, nameof(timeout)), cancellationToken);

    public bool Wait(int millisecondsTimeout, CancellationToken cancellationToken) =>
        Scheduler.WaitUntil(() => IsSet, millisecondsTimeout, cancellationToken);

    public void Dispose() { }
}
