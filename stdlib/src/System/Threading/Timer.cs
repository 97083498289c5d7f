using System.Threading.Tasks;
using Minics.Tasks;

namespace System.Threading;

public sealed class Timer : MarshalByRefObject, IDisposable, IAsyncDisposable
{
    private const long LongestTime = uint.MaxValue - 1;

    private readonly Alarm _alarm;
    private long _period;
    private bool _isDisposed;

    public Timer(TimerCallback callback, object state, TimeSpan dueTime, TimeSpan period)
        : this(callback, state, (long)dueTime.TotalMilliseconds, (long)period.TotalMilliseconds) { }

    public Timer(TimerCallback callback, object state, int dueTime, int period) : this(callback, state, (long)dueTime, period) { }

    public Timer(TimerCallback callback, object state, uint dueTime, uint period)
        : this(callback, state, Signed(dueTime), Signed(period)) { }

    public Timer(TimerCallback callback, object state, long dueTime, long period)
    {
        ArgumentNullException.ThrowIfNull(callback, nameof(callback));
        _alarm = new Alarm(() =>
        {
            if (_period > 0)
                _alarm.Set(_period);
            callback(state);
        });
        Change(dueTime, period);
    }

    public bool Change(TimeSpan dueTime, TimeSpan period) =>
        Change((long)dueTime.TotalMilliseconds, (long)period.TotalMilliseconds);

    public bool Change(int dueTime, int period) => Change((long)dueTime, period);

    public bool Change(uint dueTime, uint period) => Change(Signed(dueTime), Signed(period));

    public bool Change(long dueTime, long period)
    {
        ArgumentOutOfRangeException.ThrowIfLessThan(dueTime, Timeout.Infinite, nameof(dueTime));
        ArgumentOutOfRangeException.ThrowIfLessThan(period, Timeout.Infinite, nameof(period));
        ArgumentOutOfRangeException.ThrowIfGreaterThan(dueTime, LongestTime, nameof(dueTime));
        ArgumentOutOfRangeException.ThrowIfGreaterThan(period, LongestTime, nameof(period));
        if (_isDisposed)
            return false;
        _period = period;
        _alarm.Set(dueTime);
        return true;
    }

    public void Dispose()
    {
        _isDisposed = true;
        _alarm.Clear();
    }

    public ValueTask DisposeAsync()
    {
        Dispose();
        return default;
    }

    private static long Signed(uint time) => time == uint.MaxValue ? Timeout.Infinite : time;
}
