using System.Globalization;
using Minics;
using Minics.Tasks;

namespace System.Threading;

/// <summary>A started thread is work for the scheduler: it runs to its end when another blocks, or when Main returns.</summary>
public sealed class Thread : Runtime.ConstrainedExecution.CriticalFinalizerObject
{
    private static Thread s_current;
    private static int s_lastId = 1;

    private readonly Delegate _start;
    private object _parameter;
    private bool _isStarted;
    private bool _hasEnded;

    public Thread(ThreadStart start) : this((Delegate)start) { }

    public Thread(ParameterizedThreadStart start) : this((Delegate)start) { }

    public Thread(ThreadStart start, int maxStackSize) : this(start) { }

    public Thread(ParameterizedThreadStart start, int maxStackSize) : this(start) { }

    private Thread(Delegate start)
    {
        _start = start ?? throw new ArgumentNullException(nameof(start));
        ManagedThreadId = ++s_lastId;
    }

    private Thread() => (ManagedThreadId, _isStarted) = (1, true);

    public static Thread CurrentThread => s_current ??= new Thread();

    public int ManagedThreadId { get; }

    public string Name { get; set; }

    public CultureInfo CurrentCulture
    {
        get => CultureInfo.CurrentCulture;
        set => CultureInfo.CurrentCulture = value;
    }

    public CultureInfo CurrentUICulture
    {
        get => CultureInfo.CurrentUICulture;
        set => CultureInfo.CurrentUICulture = value;
    }

    public bool IsAlive => _isStarted && !_hasEnded;
    public ThreadPriority Priority { get; set; } = ThreadPriority.Normal;

    public bool IsBackground { get; set; }

    public bool IsThreadPoolThread => this == s_current && Scheduler.IsPooled;

    public ThreadState ThreadState =>
        _hasEnded ? ThreadState.Stopped : (_isStarted ? 0 : ThreadState.Unstarted) | (IsBackground ? ThreadState.Background : 0);

    public static void Sleep(TimeSpan timeout) => Sleep(Scheduler.Milliseconds(timeout, nameof(timeout)));

    /// <summary>Tasks and timers run meanwhile, unless a lock is held that they could then break into.</summary>
    public static void Sleep(int millisecondsTimeout)
    {
        ArgumentOutOfRangeException.ThrowIfLessThan(millisecondsTimeout, Timeout.Infinite, nameof(millisecondsTimeout));
        if (millisecondsTimeout == 0)
        {
            Yield();
        }
        else if (HeldLocks.Any && millisecondsTimeout > 0)
        {
            Host.Sleep(millisecondsTimeout * 1_000_000L);
        }
        else
        {
            Scheduler.Sleep(millisecondsTimeout);
        }
    }

    public static bool Yield() => !HeldLocks.Any && Scheduler.TryRunReady();

    public static void SpinWait(int iterations) => Yield();

    public static void MemoryBarrier() { }

    public void Start()
    {
        if (_isStarted)
            throw new ThreadStateException("Thread is running or terminated; it cannot restart.");
        _isStarted = true;
        Scheduler.Post(Run);
        Lifecycle.AddForegroundWork(() => _ = IsBackground || Join(Timeout.Infinite));
    }

    public void Start(object parameter)
    {
        if (_start is ThreadStart)
            throw new InvalidOperationException(
                "The thread was created with a ThreadStart delegate that does not accept a parameter.");
        _parameter = parameter;
        Start();
    }

    public void Join() => Join(Timeout.Infinite);

    public bool Join(TimeSpan timeout) => Join(Scheduler.Milliseconds(timeout, nameof(timeout)));

    public bool Join(int millisecondsTimeout) =>
        _isStarted
            ? Scheduler.WaitUntil(() => _hasEnded, millisecondsTimeout)
            : throw new ThreadStateException("Thread has not been started.");

    public void Abort() => throw new PlatformNotSupportedException("Thread abort is not supported on this platform.");

    private void Run()
    {
        Thread outer = s_current;
        s_current = this;
        Scheduler.RunDetached(
            _start is ThreadStart start ? start.Invoke : () => ((ParameterizedThreadStart)_start)(_parameter), isPooled: false);
        s_current = outer;
        _hasEnded = true;
    }
}
