using Minics;

namespace System.Diagnostics;

public class Stopwatch
{
    public static readonly long Frequency = 1000000000;
    public static readonly bool IsHighResolution = true;
    private long _elapsed;
    private long _startedAt;
    private bool _running;

    public bool IsRunning => _running;

    public long ElapsedTicks => _running ? _elapsed + Host.MonotonicNanoseconds() - _startedAt : _elapsed;

    public long ElapsedMilliseconds => ElapsedTicks / 1000000;

    public TimeSpan Elapsed => GetElapsedTime(0, ElapsedTicks);

    public static long GetTimestamp() => Host.MonotonicNanoseconds();

    public static TimeSpan GetElapsedTime(long startingTimestamp) => GetElapsedTime(startingTimestamp, GetTimestamp());

    public static TimeSpan GetElapsedTime(long startingTimestamp, long endingTimestamp) =>
        new TimeSpan((long)((endingTimestamp - startingTimestamp) * 0.01));

    public static Stopwatch StartNew()
    {
        var stopwatch = new Stopwatch();
        stopwatch.Start();
        return stopwatch;
    }

    public void Start()
    {
        if (!_running)
            _startedAt = Host.MonotonicNanoseconds();
        _running = true;
    }

    public void Stop()
    {
        _elapsed = ElapsedTicks;
        _running = false;
    }

    public void Reset()
    {
        _elapsed = 0;
        _running = false;
    }

    public void Restart()
    {
        Reset();
        Start();
    }

    public override string ToString() => Elapsed.ToString();
}
