using System.Diagnostics;
using System.Globalization;
using Minics;
using Minics.Tasks;

namespace System.Threading;

/// <summary>A started thread is work for the scheduler: its first turn comes when the thread that started it ends its own.</summary>
public sealed class Thread : Runtime.ConstrainedExecution.CriticalFinalizerObject
{
    private static int s_lastId;

    private readonly Delegate _start;
    private readonly int _stackSize;
    private object _parameter;
    private bool _isStarted;
    private bool _hasEnded;
    private bool _isBackground;
    private bool _isInterrupted;
    private Strand _strand;
    private ExecutionContext _context;
    private CultureInfo _firstCulture;
    private CultureInfo _firstUICulture;

    public Thread(ThreadStart start) : this(start, 0) { }

    public Thread(ParameterizedThreadStart start) : this(start, 0) { }

    public Thread(ThreadStart start, int maxStackSize) : this((Delegate)start, maxStackSize) { }

    public Thread(ParameterizedThreadStart start, int maxStackSize) : this((Delegate)start, maxStackSize) { }

    private Thread(Delegate start, int maxStackSize)
    {
        _start = start ?? throw new ArgumentNullException(nameof(start));
        ArgumentOutOfRangeException.ThrowIfNegative(maxStackSize, nameof(maxStackSize));
        (_stackSize, ManagedThreadId) = (maxStackSize, NewId());
    }

    /// <summary>The main thread, or one of the pool.</summary>
    private Thread(Strand strand)
    {
        (_strand, _isStarted) = (strand, true);
        IsThreadPoolThread = IsBackground = strand.Number != 0;
        (ManagedThreadId, Name) = IsThreadPoolThread ? (NewId(), ".NET TP Worker") : (1, null);
    }

    public static Thread CurrentThread => Scheduler.Current.Thread ??= new Thread(Scheduler.Current);

    public int ManagedThreadId { get; }

    public string Name { get; set; }

    public CultureInfo CurrentCulture
    {
        get => IsCurrent ? CultureInfo.CurrentCulture : throw OtherThread();
        set
        {
            if (WaitsForStart(value))
                _firstCulture = value;
            else
                CultureInfo.CurrentCulture = value;
        }
    }

    public CultureInfo CurrentUICulture
    {
        get => IsCurrent ? CultureInfo.CurrentUICulture : throw OtherThread();
        set
        {
            if (WaitsForStart(value))
                _firstUICulture = value;
            else
                CultureInfo.CurrentUICulture = value;
        }
    }

    private bool IsCurrent => Scheduler.Current.Thread == this;

    public bool IsAlive => _isStarted && !_hasEnded;
    public ThreadPriority Priority
    {
        get => Living(field);
        set => field = Living(value) is >= ThreadPriority.Lowest and <= ThreadPriority.Highest
            ? value
            : throw new ArgumentOutOfRangeException();
    } = ThreadPriority.Normal;

    public bool IsBackground
    {
        get => Living(_isBackground);
        set => _isBackground = Living(value);
    }

    public bool IsThreadPoolThread
    {
        get => Living(field);
        internal init;
    }

    public ThreadState ThreadState =>
        _hasEnded
            ? ThreadState.Stopped
            : (!_isStarted ? ThreadState.Unstarted : _strand is { IsBlocked: true } ? ThreadState.WaitSleepJoin : 0)
                | (IsBackground ? ThreadState.Background : 0);

    public static void Sleep(TimeSpan timeout) => Sleep(Scheduler.Milliseconds(timeout, nameof(timeout)));

    public static void Sleep(int millisecondsTimeout)
    {
        ArgumentOutOfRangeException.ThrowIfLessThan(millisecondsTimeout, Timeout.Infinite, nameof(millisecondsTimeout));
        if (millisecondsTimeout == 0)
            Yield();
        else
            Scheduler.Sleep(millisecondsTimeout);
    }

    public static bool Yield() => Scheduler.Yield();

    public static void SpinWait(int iterations) => Yield();

    public static void MemoryBarrier() { }

    public void Start()
    {
        if (!_isStarted)
            _context = Flow.Capture();
        UnsafeStart();
    }

    public void UnsafeStart()
    {
        if (_isStarted)
            throw new ThreadStateException("Thread is running or terminated; it cannot restart.");
        _isStarted = true;
        Scheduler.Post(Run, _stackSize);
        Lifecycle.AddForegroundWork(() => _ = _isBackground || Join(Timeout.Infinite));
    }

    public void Start(object parameter)
    {
        if (_start is ThreadStart && !_isStarted)
            throw new InvalidOperationException(
                "The thread was created with a ThreadStart delegate that does not accept a parameter.");
        _parameter = _isStarted ? _parameter : parameter;
        Start();
    }

    public void Join() => Join(Timeout.Infinite);

    public bool Join(TimeSpan timeout) => Join(Scheduler.Milliseconds(timeout, nameof(timeout)));

    public bool Join(int millisecondsTimeout) =>
        _isStarted
            ? Scheduler.WaitUntil(() => _hasEnded, millisecondsTimeout)
            : throw new ThreadStateException("Thread has not been started.");

    public void Abort() => throw new PlatformNotSupportedException("Thread abort is not supported on this platform.");

    public void Interrupt()
    {
        _isInterrupted = true;
        if (_strand?.Thread == this)
            Scheduler.Wake(_strand);
    }

    internal void ThrowIfInterrupted()
    {
        if (!_isInterrupted)
            return;
        _isInterrupted = false;
        throw new ThreadInterruptedException();
    }

    /// <summary>Gives its argument, unless the thread has ended.</summary>
    private T Living<T>(T value) =>
        _hasEnded ? throw new ThreadStateException("Thread is dead; state cannot be accessed.") : value;

    /// <summary>.NET has made threads of its own by the time a program makes one.</summary>
    private static int NewId() => 3 + ++s_lastId;

    [StackTraceHidden]
    private static InvalidOperationException OtherThread() =>
        new InvalidOperationException("This operation must be performed on the same thread as that represented by the "
            + "Thread instance.");

    /// <summary>A thread's culture is set by the thread itself, or by another before it starts.</summary>
    private bool WaitsForStart(CultureInfo value)
    {
        ArgumentNullException.ThrowIfNull(value, nameof(value));
        return !IsCurrent && _isStarted ? throw OtherThread() : !_isStarted;
    }

    private void Run()
    {
        (_strand = Scheduler.Current).Thread = this;
        Strand.ClearStatics();
        Flow.Current.Enter(_context);
        _context = null;
        if (_firstCulture != null)
            CurrentCulture = _firstCulture;
        if (_firstUICulture != null)
            CurrentUICulture = _firstUICulture;
        if (_start is ThreadStart start)
            start();
        else
            ((ParameterizedThreadStart)_start)(_parameter);
        Strand.ClearStatics();
        (_strand.Thread, _hasEnded) = (null, true);
    }
}
