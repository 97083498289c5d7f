using System.Threading.Tasks;
using Minics.Tasks;

namespace System.Threading;

public sealed class Timer : MarshalByRefObject, ITimer
{
    private readonly TimerEntry _entry;

    public Timer(TimerCallback callback) => _entry = NewEntry(callback, this);

    public Timer(TimerCallback callback, object state, TimeSpan dueTime, TimeSpan period)
        : this(callback, state, (long)dueTime.TotalMilliseconds, (long)period.TotalMilliseconds) { }

    public Timer(TimerCallback callback, object state, int dueTime, int period)
        : this(callback, state, (long)dueTime, period) { }

    public Timer(TimerCallback callback, object state, uint dueTime, uint period)
        : this(callback, state, Signed(dueTime), Signed(period)) { }

    public Timer(TimerCallback callback, object state, long dueTime, long period)
    {
        _entry = NewEntry(callback, state);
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
        ArgumentOutOfRangeException.ThrowIfGreaterThan(dueTime, Waits.LongestTimer, nameof(dueTime));
        ArgumentOutOfRangeException.ThrowIfGreaterThan(period, Waits.LongestTimer, nameof(period));
        return _entry.Set(dueTime, period);
    }

    public void Dispose() => _entry.Dispose();

    public bool Dispose(WaitHandle notifyObject)
    {
        ArgumentNullException.ThrowIfNull(notifyObject, nameof(notifyObject));
        if (!_entry.TryDispose())
            return false;
        _entry.DisposeAsync().AsTask().Then(() => (notifyObject as EventWaitHandle)?.Set());
        return true;
    }

    public ValueTask DisposeAsync() => _entry.DisposeAsync();

    private static TimerEntry NewEntry(TimerCallback callback, object state)
    {
        ArgumentNullException.ThrowIfNull(callback, nameof(callback));
        return new TimerEntry(callback, state) { Context = Flow.Capture() };
    }

    private static long Signed(uint time) => time == uint.MaxValue ? Timeout.Infinite : time;
}
