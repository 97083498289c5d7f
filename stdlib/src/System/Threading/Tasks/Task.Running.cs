using System.Collections.Generic;
using System.Diagnostics;
using System.Runtime.ExceptionServices;
using Minics;
using Minics.Tasks;

namespace System.Threading.Tasks;

/// <summary>Tasks that run a delegate.</summary>
public partial class Task
{
    internal const TaskCreationOptions AllOptions = TaskCreationOptions.PreferFairness | TaskCreationOptions.LongRunning
        | TaskCreationOptions.AttachedToParent | TaskCreationOptions.DenyChildAttach | TaskCreationOptions.HideScheduler
        | TaskCreationOptions.RunContinuationsAsynchronously;

    private protected Delegate _work;
    private protected ExecutionContext _context;
    private bool _hasDelegate;
    private bool _isContinuation;

    public Task(Action action) : this(action, default(CancellationToken), default) { }

    public Task(Action action, CancellationToken cancellationToken) : this(action, cancellationToken, default) { }

    public Task(Action action, TaskCreationOptions creationOptions) : this(action, default, creationOptions) { }

    public Task(Action action, CancellationToken cancellationToken, TaskCreationOptions creationOptions)
        : this((Delegate)action, null, cancellationToken, creationOptions) => WatchToken();

    public Task(Action<object> action, object state) : this(action, state, default, default) { }

    public Task(Action<object> action, object state, CancellationToken cancellationToken)
        : this(action, state, cancellationToken, default) { }

    public Task(Action<object> action, object state, TaskCreationOptions creationOptions)
        : this(action, state, default, creationOptions) { }

    public Task(
        Action<object> action, object state, CancellationToken cancellationToken, TaskCreationOptions creationOptions)
        : this((Delegate)action, state, cancellationToken, creationOptions) => WatchToken();

    /// <summary>
    /// Unless it is told to watch its token, such a task looks at it only when it starts and when it runs.
    /// </summary>
    internal Task(Delegate action, object state, CancellationToken token, TaskCreationOptions options)
    {
        _work = action ?? throw new ArgumentNullException(nameof(action));
        _hasDelegate = true;
        _context = Flow.Capture();
        if (token.CanBeCanceled)
            Details.Token = token;
        Configure(state, options, AllOptions);
    }

    public static int? CurrentId => Flow.Current.Task?.Id;

    /// <summary>Null for the pool.</summary>
    internal TaskScheduler Scheduler => _details?.Scheduler;

    /// <summary>The scheduler that the task's delegate sees as current. Null for the pool.</summary>
    internal TaskScheduler VisibleScheduler => Has(TaskCreationOptions.HideScheduler) ? null : Scheduler;

    public void Start() => Start(TaskScheduler.Current);

    public void Start(TaskScheduler scheduler)
    {
        if (!IsCompleted)
            ArgumentNullException.ThrowIfNull(scheduler, nameof(scheduler));
        BeginStart(nameof(Start), scheduler);
        Enqueue();
    }

    public void RunSynchronously() => RunSynchronously(TaskScheduler.Current);

    public void RunSynchronously(TaskScheduler scheduler)
    {
        ArgumentNullException.ThrowIfNull(scheduler, nameof(scheduler));
        BeginStart(nameof(RunSynchronously), scheduler);
        if (!TryInline(wasQueued: false))
            Enqueue();
        Block(Waits.Never, default);
    }

    [StackTraceHidden]
    void IWorkItem.Run() => Execute();

    /// <summary>Starts a task that no other thread has seen. A null scheduler is the pool.</summary>
    internal void Launch(TaskScheduler scheduler)
    {
        if (Token.IsCancellationRequested)
        {
            TrySetCanceled(Token);
            return;
        }
        if (scheduler != null)
            Assign(scheduler);
        _state = (int)TaskStatus.WaitingToRun;
        Enqueue();
    }

    /// <summary>Starts a continuation, unless it has been cancelled.</summary>
    internal void Activate(bool inline)
    {
        if (!TryMove(TaskStatus.WaitingForActivation, TaskStatus.WaitingToRun))
            return;
        try
        {
            if (!inline || !TryInline(wasQueued: false))
                Enqueue();
        }
        catch (TaskSchedulerException) when (IsCompleted)
        {
            // The task has faulted with it, and there is no caller to tell.
        }
    }

    /// <summary>Gives false if another thread has run or cancelled the task.</summary>
    [StackTraceHidden]
    internal bool TryRun()
    {
        if (!TryMove(TaskStatus.WaitingToRun, TaskStatus.Running))
            return false;
        if (Token.IsCancellationRequested)
        {
            CompleteCanceled(Token, null, mayInline: true);
            return true;
        }
        var scope = new FlowScope(Flow.Current);
        Task outer = scope.Flow.Task;
        scope.Flow.Task = this;
        scope.Flow.Enter(_context);
        Exception thrown = null;
        try
        {
            Invoke();
        }
        catch (Exception failure)
        {
            thrown = failure;
        }
        scope.Dispose();

        // The task is still current, which keeps continuations that belong on the pool off another scheduler's thread.
        if (_details?.Children is { } children)
        {
            _state = (int)TaskStatus.WaitingForChildrenToComplete;
            children.EndDelegate(thrown);
        }
        else if (thrown == null)
            Complete(TaskStatus.RanToCompletion, mayInline: true);
        else
            Conclude(thrown, [], mayInline: true);
        scope.Flow.Task = outer;
        return true;
    }

    /// <summary>Ends a task whose delegate has ended, given what that threw and the faults of its children.</summary>
    internal void Conclude(Exception thrown, List<ExceptionDispatchInfo> faults, bool mayInline)
    {
        bool isCanceled = thrown is OperationCanceledException canceled
            && canceled.CancellationToken == Token
            && Token.IsCancellationRequested;
        if (thrown != null && !isCanceled)
            faults.Insert(0, ExceptionDispatchInfo.Capture(thrown));
        if (faults.Count > 0)
            CompleteFaulted(faults.ToArray(), mayInline);
        else if (isCanceled)
            CompleteCanceled(Token, ExceptionDispatchInfo.Capture(thrown), mayInline);
        else
            Complete(TaskStatus.RanToCompletion, mayInline);
    }

    /// <summary>What the pool does with the task.</summary>
    [StackTraceHidden]
    private protected virtual void Execute() => TryRun();

    [StackTraceHidden]
    private protected virtual void Invoke()
    {
        if (_work is Action action)
            action();
        else
            ((Action<object>)_work)(AsyncState);
    }

    /// <summary>Has the token cancel the task as soon as it can, if that is before the task runs.</summary>
    private protected void WatchToken()
    {
        if (Token.CanBeCanceled)
            _details.Registration = Token.UnsafeRegister(static task => ((Task)task).CancelUnlessRunning(), this);
    }

    private void CancelUnlessRunning()
    {
        if (Status != TaskStatus.WaitingToRun || Scheduler == null || Scheduler.TryDequeue(this))
            TrySetCanceled(Token);
    }

    private bool TryMove(TaskStatus from, TaskStatus to) =>
        Interlocked.CompareExchange(ref _state, (int)to, (int)from) == (int)from;

    private void Assign(TaskScheduler scheduler)
    {
        if (scheduler is not PoolScheduler)
            Details.Scheduler = scheduler;
    }

    /// <summary>
    /// The task has its scheduler before it is ready to run, since a waiter may then ask that to run it.
    /// </summary>
    private void BeginStart(string caller, TaskScheduler scheduler)
    {
        if (!TryMove(TaskStatus.Created, TaskStatus.WaitingForActivation))
            throw CannotStart(caller);
        Assign(scheduler);
        TryMove(TaskStatus.WaitingForActivation, TaskStatus.WaitingToRun);
    }

    private Exception CannotStart(string caller)
    {
        string kind = IsCompleted ? "a task that has completed"
            : !_hasDelegate ? "a promise-style task"
            : _isContinuation ? "a continuation task"
            : "a task that was already started";
        return new InvalidOperationException(caller + " may not be called on " + kind + ".");
    }

    private void Enqueue()
    {
        if (Scheduler != null)
            Offer(inline: false);
        else if (Has(TaskCreationOptions.LongRunning))
            WorkerPool.StartThread(Execute, ".NET Long Running Task");
        else
            WorkerPool.Queue(this, preferLocal: !Has(TaskCreationOptions.PreferFairness));
    }

    /// <summary>Runs the task on this thread if its scheduler agrees.</summary>
    private bool TryInline(bool wasQueued)
    {
        if (!Execution.HasStackRoom())
            return false;
        if (Scheduler == null)
            return wasQueued ? TryRunAheadOfTurn() : TryRun();
        if (!wasQueued)
            return Offer(inline: true);
        try
        {
            return Scheduler.TryRunInline(this, wasQueued);
        }
        catch (Exception cause)
        {
            throw new TaskSchedulerException(cause);
        }
    }

    /// <summary>A worker runs what it waits for, so that a recursion that forks and joins needs one stack.</summary>
    private bool TryRunAheadOfTurn()
    {
        if (Flow.Current.Worker is not { } worker || Has(TaskCreationOptions.LongRunning))
            return false;
        if (worker.Deque.Newest == this)
            worker.Deque.Pop();
        bool hasRun = TryRun();
        worker.DropStartedTasks();
        return hasRun;
    }

    /// <summary>Gives whether its scheduler took the task. One that throws faults it.</summary>
    private bool Offer(bool inline)
    {
        try
        {
            if (inline)
                return Scheduler.TryRunInline(this, wasQueued: false);
            Scheduler.QueueTask(this);
            return true;
        }
        catch (Exception cause)
        {
            var failure = new TaskSchedulerException(cause);
            if (TrySetException(failure) && !_isContinuation)
                Fault.Observe();
            throw failure;
        }
    }
}
