using System.Collections.Generic;
using System.Diagnostics;
using System.Globalization;
using System.Runtime.CompilerServices;
using Minics;
using Minics.IO;
using Minics.Locks;
using Minics.Tasks;

namespace System.Threading;

public sealed partial class Thread : Runtime.ConstrainedExecution.CriticalFinalizerObject
{
    private const int MainId = 1;
    private const int FinalizerId = 2;

    /// <summary>.NET has made threads of its own by the time a program makes one.</summary>
    private const int FirstOtherId = 4;

    [ThreadStatic]
    private static Thread t_current;

    /// <summary>The current thread's id, less that of the main one, which so need not be adopted to have it.</summary>
    [ThreadStatic]
    private static int t_idAfterMain;

    private static int s_otherCount;

    /// <summary>Guards the changes of its stage and of `IsBackground`. Those that join it wait on this.</summary>
    private readonly object _gate = new();

    private readonly int _stackSize;
    private Delegate _start;
    private object _parameter;
    private ExecutionContext _context;
    private CultureInfo _firstCulture;
    private CultureInfo _firstUICulture;
    private volatile Stage _stage;
    private volatile bool _isBackground;

    /// <summary>Guarded by <see cref="HandleWait.Gate"/>.</summary>
    internal HashSet<Mutex> OwnedMutexes;

    public Thread(ThreadStart start) : this(start, 0) { }

    public Thread(ParameterizedThreadStart start) : this(start, 0) { }

    public Thread(ThreadStart start, int maxStackSize) : this((Delegate)start, maxStackSize) { }

    public Thread(ParameterizedThreadStart start, int maxStackSize) : this((Delegate)start, maxStackSize) { }

    private Thread(Delegate start, int maxStackSize)
    {
        _start = start ?? throw new ArgumentNullException(nameof(start));
        ArgumentOutOfRangeException.ThrowIfNegative(maxStackSize, nameof(maxStackSize));
        _stackSize = maxStackSize;
        ManagedThreadId = FirstOtherId + Atomics.Add(ref s_otherCount, 1);
    }

    /// <summary>A thread that the runtime has started.</summary>
    private Thread(int id, bool isBackground)
    {
        ManagedThreadId = id;
        _isBackground = isBackground;
        _stage = Stage.Running;
    }

    private enum Stage
    {
        Unstarted,
        Running,
        Ended,
    }

    /// <summary>Every thread but the main one has its object from the start.</summary>
    public static Thread CurrentThread => t_current ?? AdoptMain();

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

    public bool IsAlive => _stage == Stage.Running;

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
        set
        {
            Living(value);
            using var held = new BriefLock(_gate);
            Change(_stage, value);
        }
    }

    public bool IsThreadPoolThread
    {
        get => Living(field);
        internal init;
    }

    public ThreadState ThreadState => _stage switch
    {
        Stage.Ended => ThreadState.Stopped,
        Stage.Unstarted => ThreadState.Unstarted | BackgroundState,
        _ => (IsWaiting ? ThreadState.WaitSleepJoin : ThreadState.Running) | BackgroundState,
    };

    internal static int CurrentId => MainId + t_idAfterMain;

    internal static bool IsOnFinalizerThread => CurrentId == FinalizerId;

    private ThreadState BackgroundState => _isBackground ? ThreadState.Background : 0;

    private bool IsCurrent => t_current == this;

    /// <summary>Whether the end of the process waits for it, once `Main` has returned.</summary>
    private bool IsAwaited => _stage == Stage.Running && !_isBackground && ManagedThreadId != MainId;

    public void Start() => Start(null, Flow.Capture());

    public void Start(object parameter) => Start(Checked(parameter), Flow.Capture());

    public void UnsafeStart() => Start(null, null);

    public void UnsafeStart(object parameter) => Start(Checked(parameter), null);

    public void Join() => Join(Timeout.Infinite);

    public bool Join(TimeSpan timeout) => Join(Waits.Milliseconds(timeout, nameof(timeout)));

    public bool Join(int millisecondsTimeout)
    {
        ArgumentOutOfRangeException.ThrowIfLessThan(millisecondsTimeout, Timeout.Infinite, nameof(millisecondsTimeout));
        if (_stage == Stage.Unstarted)
            throw new ThreadStateException("Thread has not been started.");
        long deadline = Waits.Deadline(millisecondsTimeout);
        lock (_gate)
        {
            while (_stage == Stage.Running && PulseQueue.Wait(_gate, deadline)) { }
            return _stage != Stage.Running;
        }
    }

    public override int GetHashCode() => ManagedThreadId;

    public void Abort() => throw new PlatformNotSupportedException("Thread abort is not supported on this platform.");

    internal static void AdoptFinalizer() => new Thread(FinalizerId, isBackground: true) { Name = ".NET Finalizer" }.BecomeCurrent();

    /// <summary>The life of a thread that the program has started. Once it can be joined, it keeps nothing alive.</summary>
    [StackTraceHidden]
    internal void Run()
    {
        BecomeCurrent();
        RunDelegate();
        RunAtEnd();
        Threads.ClearStatics();
        BecomeCurrent();
        Heap.ClearStack();
        End();
    }

    private void BecomeCurrent()
    {
        t_current = this;
        t_idAfterMain = ManagedThreadId - MainId;
    }

    private static Thread AdoptMain()
    {
        Lifecycle.AfterMain = EndMain;
        return t_current = new Thread(MainId, isBackground: false);
    }

    /// <summary>What runs on the main thread from here on, such as `ProcessExit`, is another thread to the program.</summary>
    private static void EndMain()
    {
        Thread main = CurrentThread;
        t_current = new Thread(MainId, isBackground: true);
        main.RunAtEnd();
        main.End();
        ForegroundThreads.AwaitNone();
    }

    [StackTraceHidden]
    private static InvalidOperationException OtherThread() =>
        new InvalidOperationException("This operation must be performed on the same thread as that represented by the "
            + "Thread instance.");

    private object Checked(object parameter) =>
        _start is ThreadStart && _stage == Stage.Unstarted
            ? throw new InvalidOperationException(
                "The thread was created with a ThreadStart delegate that does not accept a parameter.")
            : parameter;

    private void Start(object parameter, ExecutionContext context)
    {
        Lifecycle.AfterMain = EndMain;
        if (!TryBegin(parameter, context))
            throw new ThreadStateException("Thread is running or terminated; it cannot restart.");
        int error = Threads.Start(this, _stackSize);
        if (error == 0)
            return;
        Reach(Stage.Unstarted);
        throw new OutOfMemoryException($"Could not start a thread: {Files.Describe(error)}.");
    }

    private bool TryBegin(object parameter, ExecutionContext context)
    {
        using var held = new BriefLock(_gate);
        if (_stage != Stage.Unstarted)
            return false;
        _parameter = parameter;
        _context = context;
        Change(Stage.Running, _isBackground);
        return true;
    }

    [StackTraceHidden]
    [MethodImpl(MethodImplOptions.NoInlining)]
    private void RunDelegate()
    {
        if (_context != null)
            Flow.Current.Enter(_context);
        if (_firstCulture != null)
            CurrentCulture = _firstCulture;
        if (_firstUICulture != null)
            CurrentUICulture = _firstUICulture;
        Delegate start = _start;
        object parameter = _parameter;
        _start = null;
        _parameter = null;
        _context = null;
        if (start is ThreadStart plain)
            plain();
        else
            ((ParameterizedThreadStart)start)(parameter);
    }

    /// <summary>Runs on the thread as it ends, while it still has its statics. Only the thread itself changes it.</summary>
    internal Action AtEnd { get; set; }

    private void RunAtEnd()
    {
        AtEnd?.Invoke();
        AtEnd = null;
    }

    private void End()
    {
        if (OwnedMutexes != null)
            Mutex.Abandon(OwnedMutexes);
        OwnedMutexes = null;
        Reach(Stage.Ended);
    }

    /// <summary>Stops running, and wakes those that join it.</summary>
    private void Reach(Stage stage)
    {
        using var held = new BriefLock(_gate);
        Change(stage, _isBackground);
        PulseQueue.Pulse(_gate, wakesAll: true);
    }

    /// <summary>The gate must be held.</summary>
    private void Change(Stage stage, bool isBackground)
    {
        bool wasAwaited = IsAwaited;
        _stage = stage;
        _isBackground = isBackground;
        if (IsAwaited != wasAwaited)
            ForegroundThreads.Add(wasAwaited ? -1 : 1);
    }

    /// <summary>Gives its argument, unless the thread has ended.</summary>
    private T Living<T>(T value) =>
        _stage == Stage.Ended ? throw new ThreadStateException("Thread is dead; state cannot be accessed.") : value;

    /// <summary>A thread's culture is set by the thread itself, or by another before it starts.</summary>
    private bool WaitsForStart(CultureInfo value)
    {
        ArgumentNullException.ThrowIfNull(value, nameof(value));
        bool isStarted = _stage != Stage.Unstarted;
        return !IsCurrent && isStarted ? throw OtherThread() : !isStarted;
    }
}
