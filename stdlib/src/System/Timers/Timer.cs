using System.ComponentModel;
using Minics.Tasks;

namespace System.Timers;

public class Timer : Component
{
    private readonly Alarm _alarm;
    private double _interval;

    public Timer() : this(100) { }

    public Timer(TimeSpan interval) : this(interval.TotalMilliseconds) { }

    public Timer(double interval)
    {
        _alarm = new Alarm(Ring);
        double rounded = Math.Ceiling(interval);
        _interval = rounded is <= 0 or > int.MaxValue ? throw BadInterval(interval) : (int)rounded;
    }

    public event ElapsedEventHandler Elapsed;

    public bool AutoReset { get; set; } = true;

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
        get;
        set
        {
            if (field != (field = value))
                Schedule();
        }
    }

    public void Start() => Enabled = true;

    public void Stop() => Enabled = false;

    public void Close() => Stop();

    protected override void Dispose(bool disposing) => Close();

    private static Exception BadInterval(double value) =>
        new ArgumentException($"Invalid value '{value}' for parameter 'interval'.");

    private void Schedule() => _alarm.Set(Enabled ? (long)Math.Ceiling(Interval) : -1);

    private void Ring()
    {
        Enabled = AutoReset;
        Schedule();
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
