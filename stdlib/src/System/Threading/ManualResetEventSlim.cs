using Minics.Tasks;

namespace System.Threading;

public class ManualResetEventSlim : IDisposable
{
    private const int UsualSpins = 35;

    private readonly object _gate = new();
    private volatile bool _isSet;

    /// <summary>How often it has been set, so that a waiter that is slow to wake is not stopped by a reset.</summary>
    private int _settings;
    private ManualResetEvent _handle;
    private volatile bool _isDisposed;

    public ManualResetEventSlim() : this(false) { }

    public ManualResetEventSlim(bool initialState) : this(initialState, UsualSpins) { }

    public ManualResetEventSlim(bool initialState, int spinCount)
    {
        const int MostSpins = 2047;
        ArgumentOutOfRangeException.ThrowIfNegative(spinCount, nameof(spinCount));
        ArgumentOutOfRangeException.ThrowIfGreaterThan(spinCount, MostSpins, nameof(spinCount));
        _isSet = initialState;
        SpinCount = Waits.Cores == 1 ? 1 : spinCount;
    }

    public bool IsSet => _isSet;

    public int SpinCount { get; }

    public WaitHandle WaitHandle
    {
        get
        {
            CheckUsable();
            lock (_gate)
                return _handle ??= new ManualResetEvent(_isSet);
        }
    }

    public void Set()
    {
        lock (_gate)
        {
            _isSet = true;
            _settings++;
            _handle?.Set();
            Monitor.PulseAll(_gate);
        }
    }

    public void Reset()
    {
        CheckUsable();
        lock (_gate)
        {
            _isSet = false;
            _handle?.Reset();
        }
    }

    public void Wait() => Wait(Timeout.Infinite, default);

    public void Wait(CancellationToken cancellationToken) => Wait(Timeout.Infinite, cancellationToken);

    public bool Wait(int millisecondsTimeout) => Wait(millisecondsTimeout, default);

    public bool Wait(TimeSpan timeout) => Wait(timeout, default);

    public bool Wait(TimeSpan timeout, CancellationToken cancellationToken) =>
        Wait(Waits.Milliseconds(timeout, nameof(timeout)), cancellationToken);

    public bool Wait(int millisecondsTimeout, CancellationToken cancellationToken)
    {
        CheckUsable();
        cancellationToken.ThrowIfCancellationRequested();
        ArgumentOutOfRangeException.ThrowIfLessThan(millisecondsTimeout, Timeout.Infinite, nameof(millisecondsTimeout));
        for (int spins = 0; !_isSet;)
        {
            if (millisecondsTimeout == 0)
                return false;
            if (spins >= SpinCount || !Waits.Spin(ref spins))
                return Block(Waits.Deadline(millisecondsTimeout), cancellationToken);
        }
        return true;
    }

    public void Dispose()
    {
        Dispose(true);
        GC.SuppressFinalize(this);
    }

    protected virtual void Dispose(bool disposing) => _isDisposed = true;

    private bool Block(long deadline, CancellationToken token)
    {
        lock (_gate)
        {
            for (int settings = _settings; !_isSet && settings == _settings;)
            {
                if (!Waits.Sleep(_gate, deadline, token))
                    return false;
            }
            return true;
        }
    }

    private void CheckUsable() => ObjectDisposedException.ThrowIf(_isDisposed, this);
}
