using System.ComponentModel;
using Minics.Tasks;

namespace System.Timers;

public class Timer : Component
{
    private readonly object _gate = new();

    /// <summary>
    /// Null while it is not enabled. Each start has a new one, so that a late tick of the last is lost.
    /// </summary>
    private volatile TimerEntry _entry;
    private double _interval;
    private bool _autoReset = true;
    private bool _isDisposed;

    public Timer() : this(100) { }

    public Timer(TimeSpan interval) : this(interval.TotalMilliseconds) { }

    public Timer(double interval)
    {
        double rounded = Math.Ceiling(interval);
        _interval = rounded is <= 0 or > int.MaxValue ? throw BadInterval(interval) : (int)rounded;
    }

    public event ElapsedEventHandler Elapsed;

    public bool AutoReset
    {
        get => _autoReset;
        set
        {
            if (_autoReset == value)
                return;
            _autoReset = value;
            Schedule();
        }
    }

    public double Interval
    {
        get => _interval;
        set
        {
            _interval = value <= 0 ? throw BadInterval(value) : value;
            Schedule();
        }
    }

    public bool Enabled
    {
        get => _entry != null;
        set
        {
            lock (_gate)
            {
                if (value == Enabled)
                    return;
                ObjectDisposedException.ThrowIf(value && _isDisposed, this);
                _entry?.Dispose();
                _entry = value ? new TimerEntry(Tick, null) { Context = Flow.Capture() } : null;
                Schedule();
            }
        }
    }

    public void Start() => Enabled = true;

    public void Stop() => Enabled = false;

    public void Close() => Stop();

    protected override void Dispose(bool disposing)
    {
        Close();
        _isDisposed = true;
        base.Dispose(disposing);
    }

    private static Exception BadInterval(double value) =>
        new ArgumentException($"Invalid value '{value}' for parameter 'interval'.");

    private void Schedule()
    {
        int milliseconds = (int)Math.Ceiling(_interval);
        _entry?.Set(milliseconds, _autoReset ? milliseconds : -1);
    }

    private void Tick(object state)
    {
        if (!_autoReset)
            Stop();
        try
        {
            Elapsed?.Invoke(this, new ElapsedEventArgs(DateTime.Now));
        }
        catch (Exception)
        {
            // As on .NET, what a handler throws is lost.
        }
    }
}
