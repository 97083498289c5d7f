using System.Threading.Tasks;
using Minics.Tasks;

namespace System.Threading;

public sealed class PeriodicTimer : IDisposable
{
    private readonly WaitList<bool> _waiting = new(new object());
    private readonly ITimer _timer;
    private TimeSpan _period;
    private bool _hasTicked;
    private bool _isDisposed;

    public PeriodicTimer(TimeSpan period) : this(period, TimeProvider.System) { }

    public PeriodicTimer(TimeSpan period, TimeProvider timeProvider)
    {
        long milliseconds = Milliseconds(period, nameof(period));
        ArgumentNullException.ThrowIfNull(timeProvider, nameof(timeProvider));
        _period = period;
        _timer = TimerEntry.Start(timeProvider, Tick, null, milliseconds, milliseconds);
    }

    public TimeSpan Period
    {
        get => _period;
        set
        {
            Milliseconds(value, nameof(value));
            _period = value;
            ObjectDisposedException.ThrowIf(!_timer.Change(value, value), this);
        }
    }

    public ValueTask<bool> WaitForNextTickAsync(CancellationToken cancellationToken = default)
    {
        lock (_waiting.Gate)
        {
            if (!_waiting.IsEmpty)
                throw new InvalidOperationException();
            if (cancellationToken.IsCancellationRequested)
                return ValueTask.FromCanceled<bool>(cancellationToken);
            if (!_isDisposed && !_hasTicked)
                return new ValueTask<bool>(_waiting.Add(cancellationToken));
            _hasTicked = false;
            return new ValueTask<bool>(!_isDisposed);
        }
    }

    public void Dispose()
    {
        _timer.Dispose();
        Task<bool> waiter;
        lock (_waiting.Gate)
        {
            _isDisposed = true;
            waiter = _waiting.Take();
        }
        waiter?.TrySetResult(false);
    }

    private static long Milliseconds(TimeSpan period, string name) =>
        Waits.Milliseconds(period, name, Waits.LongestTimer) is var milliseconds and not 0
            ? milliseconds
            : throw new ArgumentOutOfRangeException(name);

    private void Tick(object state)
    {
        Task<bool> waiter;
        lock (_waiting.Gate)
        {
            waiter = _waiting.Take();
            _hasTicked = waiter == null;
        }
        waiter?.TrySetResult(true);
    }
}
