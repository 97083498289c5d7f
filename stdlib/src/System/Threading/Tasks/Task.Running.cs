using Minics;
using Minics.Tasks;

namespace System.Threading.Tasks;

/// <summary>Tasks that run a delegate, and continuations.</summary>
public partial class Task
{
    /// <summary>Options that only an assembly built against .NET can name.</summary>
    private const TaskCreationOptions AttachedToParent = (TaskCreationOptions)4;

    private const TaskContinuationOptions LazyCancellation = (TaskContinuationOptions)32;

    private const TaskCreationOptions AllOptions = TaskCreationOptions.PreferFairness | TaskCreationOptions.LongRunning
        | AttachedToParent | TaskCreationOptions.DenyChildAttach | TaskCreationOptions.HideScheduler
        | TaskCreationOptions.RunContinuationsAsynchronously;

    private const TaskContinuationOptions NeverRuns = TaskContinuationOptions.NotOnRanToCompletion
        | TaskContinuationOptions.NotOnFaulted | TaskContinuationOptions.NotOnCanceled;

    private const TaskContinuationOptions AllContinuationOptions = (TaskContinuationOptions)AllOptions | NeverRuns
        | LazyCancellation | TaskContinuationOptions.ExecuteSynchronously;

    private protected Delegate _work;

    public Task(Action action) : this(action, null, default, default) { }

    public Task(Action action, CancellationToken cancellationToken) : this(action, null, cancellationToken, default) { }

    public Task(Action action, TaskCreationOptions creationOptions) : this(action, null, default, creationOptions) { }

    public Task(Action<object> action, object state) : this(action, state, default, default) { }

    public Task(Action action, CancellationToken cancellationToken, TaskCreationOptions creationOptions)
        : this((Delegate)action, null, cancellationToken, creationOptions) { }

    public Task(Action<object> action, object state, CancellationToken cancellationToken)
        : this((Delegate)action, state, cancellationToken, default) { }

    public Task(Action<object> action, object state, TaskCreationOptions creationOptions)
        : this((Delegate)action, state, default, creationOptions) { }

    public Task(Action<object> action, object state, CancellationToken cancellationToken, TaskCreationOptions creationOptions)
        : this((Delegate)action, state, cancellationToken, creationOptions) { }

    internal Task(Delegate action, object state, CancellationToken token, TaskCreationOptions options)
    {
        _work = action ?? throw new ArgumentNullException(nameof(action));
        AsyncState = state;
        CreationOptions = (options & ~AllOptions) == 0 ? Detached(options) : throw BadOptions();
        Token = token;
        if (token.CanBeCanceled)
            CancelUnlessStarted();
    }

    public static int? CurrentId => Scheduler.Current.Task?.Id;

    public void Start()
    {
        Activate(nameof(Start));
        if ((CreationOptions & TaskCreationOptions.LongRunning) != 0)
            new Thread(TryRun) { IsBackground = true, Name = ".NET Long Running Task" }.Start();
        else
            Scheduler.Post(TryRun);
    }

    public void RunSynchronously()
    {
        Activate(nameof(RunSynchronously));
        TryRun();
    }

    public void Start(TaskScheduler scheduler) => (IsCompleted ? this : On(this, scheduler)).Start();

    public void RunSynchronously(TaskScheduler scheduler) => On(this, scheduler).RunSynchronously();

    public Task ContinueWith(Action<Task> continuationAction) => Continue(this, continuationAction, default, default);

    public Task ContinueWith(Action<Task> continuationAction, CancellationToken cancellationToken) =>
        Continue(this, continuationAction, cancellationToken, default);

    public Task ContinueWith(Action<Task> continuationAction, TaskContinuationOptions continuationOptions) =>
        Continue(this, continuationAction, default, continuationOptions);

    public Task ContinueWith(Action<Task> continuationAction, TaskScheduler scheduler) =>
        Continue(On(this, scheduler), continuationAction, default, default);

    public Task ContinueWith(
        Action<Task> continuationAction, CancellationToken cancellationToken, TaskContinuationOptions continuationOptions,
        TaskScheduler scheduler) =>
        Continue(On(this, scheduler), continuationAction, cancellationToken, continuationOptions);

    public Task<TResult> ContinueWith<TResult>(Func<Task, TResult> continuationFunction) =>
        Continue(this, continuationFunction, default, default);

    public Task<TResult> ContinueWith<TResult>(Func<Task, TResult> continuationFunction, CancellationToken cancellationToken) =>
        Continue(this, continuationFunction, cancellationToken, default);

    public Task<TResult> ContinueWith<TResult>(
        Func<Task, TResult> continuationFunction, TaskContinuationOptions continuationOptions) =>
        Continue(this, continuationFunction, default, continuationOptions);

    public Task<TResult> ContinueWith<TResult>(Func<Task, TResult> continuationFunction, TaskScheduler scheduler) =>
        Continue(On(this, scheduler), continuationFunction, default, default);

    public Task ContinueWith(Action<Task, object> continuationAction, object state) =>
        Continue(this, continuationAction, state, default, default);

    public Task<TResult> ContinueWith<TResult>(Func<Task, object, TResult> continuationFunction, object state) =>
        Continue(this, continuationFunction, state, default, default);

    public Task ContinueWith(Action<Task, object> continuationAction, object state, CancellationToken cancellationToken) =>
        Continue(this, continuationAction, state, cancellationToken, default);

    public Task ContinueWith(
        Action<Task, object> continuationAction, object state, TaskContinuationOptions continuationOptions) =>
            Continue(this, continuationAction, state, default, continuationOptions);

    public Task ContinueWith(Action<Task, object> continuationAction, object state, TaskScheduler scheduler) =>
        Continue(On(this, scheduler), continuationAction, state, default, default);

    public Task<TResult> ContinueWith<TResult>(
        Func<Task, object, TResult> continuationFunction, object state, CancellationToken cancellationToken) =>
            Continue(this, continuationFunction, state, cancellationToken, default);

    public Task<TResult> ContinueWith<TResult>(
        Func<Task, object, TResult> continuationFunction, object state, TaskContinuationOptions continuationOptions) =>
            Continue(this, continuationFunction, state, default, continuationOptions);

    public Task<TResult> ContinueWith<TResult>(
        Func<Task, object, TResult> continuationFunction, object state, TaskScheduler scheduler) =>
            Continue(On(this, scheduler), continuationFunction, state, default, default);

    public Task<TResult> ContinueWith<TResult>(
        Func<Task, TResult> continuationFunction, CancellationToken cancellationToken,
        TaskContinuationOptions continuationOptions, TaskScheduler scheduler) =>
            Continue(On(this, scheduler), continuationFunction, cancellationToken, continuationOptions);

    public Task ContinueWith(
        Action<Task, object> continuationAction, object state, CancellationToken cancellationToken,
        TaskContinuationOptions continuationOptions, TaskScheduler scheduler) =>
            Continue(On(this, scheduler), continuationAction, state, cancellationToken, continuationOptions);

    public Task<TResult> ContinueWith<TResult>(
        Func<Task, object, TResult> continuationFunction, object state, CancellationToken cancellationToken,
        TaskContinuationOptions continuationOptions, TaskScheduler scheduler) =>
            Continue(On(this, scheduler), continuationFunction, state, cancellationToken, continuationOptions);

    internal static TTask Started<TTask>(TTask task) where TTask : Task
    {
        if (!task.IsCanceled)
            task.Start();
        return task;
    }

    private protected static Task Continue<TTask>(
        TTask before, Action<TTask> continuationAction, CancellationToken token,
        TaskContinuationOptions options) where TTask : Task
    {
        ArgumentNullException.ThrowIfNull(continuationAction, nameof(continuationAction));
        return StartAfter(before, new Task(() => continuationAction(before), token), options);
    }

    private protected static Task<TResult> Continue<TTask, TResult>(
        TTask before, Func<TTask, TResult> continuationFunction, CancellationToken token,
        TaskContinuationOptions options) where TTask : Task
    {
        ArgumentNullException.ThrowIfNull(continuationFunction, nameof(continuationFunction));
        var next = new Task<TResult>(() => continuationFunction(before), token);
        StartAfter(before, next, options);
        return next;
    }

    private protected static Task Continue<TTask>(
        TTask before, Action<TTask, object> continuationAction, object state, CancellationToken token,
        TaskContinuationOptions options) where TTask : Task
    {
        ArgumentNullException.ThrowIfNull(continuationAction, nameof(continuationAction));
        return StartAfter(before, new Task(given => continuationAction(before, given), state, token), options);
    }

    private protected static Task<TResult> Continue<TTask, TResult>(
        TTask before, Func<TTask, object, TResult> continuationFunction, object state, CancellationToken token,
        TaskContinuationOptions options) where TTask : Task
    {
        ArgumentNullException.ThrowIfNull(continuationFunction, nameof(continuationFunction));
        var next = new Task<TResult>(given => continuationFunction(before, given), state, token);
        StartAfter(before, next, options);
        return next;
    }

    /// <summary>Gives the task. There is only one scheduler, so the argument is only checked.</summary>
    internal static TTask On<TTask>(TTask task, TaskScheduler scheduler) =>
        scheduler != null ? task : throw new ArgumentNullException(nameof(scheduler));

    private static Exception BadOptions() => new ArgumentOutOfRangeException("creationOptions");

    private protected virtual void Invoke()
    {
        if (_work is Action action)
            action();
        else
            ((Action<object>)_work)(AsyncState);
    }

    /// <summary>Refuses options that would make the running task wait for the new one.</summary>
    private static TaskCreationOptions Detached(TaskCreationOptions options) =>
        (options & AttachedToParent) != 0
        && Scheduler.Current.Task is { } parent
        && (parent.CreationOptions & TaskCreationOptions.DenyChildAttach) == 0
            ? throw Errors.Unsupported("attaching a task to its parent")
            : options;

    private static Task StartAfter(Task before, Task next, TaskContinuationOptions options)
    {
        const TaskContinuationOptions LongAndInline =
            TaskContinuationOptions.LongRunning | TaskContinuationOptions.ExecuteSynchronously;
        bool contradicts = (options & NeverRuns) == NeverRuns || (options & LongAndInline) == LongAndInline;
        if (contradicts || (options & ~AllContinuationOptions) != 0)
            Throw.OutOfRange("continuationOptions");
        if ((options & LazyCancellation) != 0 && next.Token.CanBeCanceled && !before.IsCompleted)
            throw Errors.Unsupported("TaskContinuationOptions.LazyCancellation");
        next.CreationOptions = Detached((TaskCreationOptions)options & AllOptions);
        if (next.IsCanceled)
            return next;
        next.Status = TaskStatus.WaitingForActivation;
        before.Then(() =>
        {
            TaskContinuationOptions veto = before.IsFaulted ? TaskContinuationOptions.NotOnFaulted
                : before.IsCanceled ? TaskContinuationOptions.NotOnCanceled
                : TaskContinuationOptions.NotOnRanToCompletion;
            if ((options & veto) != 0 || next.IsCanceled)
            {
                next.TrySetCanceled(CancellationToken.None);
                return;
            }
            next.Status = TaskStatus.WaitingToRun;
            if ((options & TaskContinuationOptions.ExecuteSynchronously) != 0)
                next.TryRun();
            else
                Scheduler.Post(next.TryRun);
        });
        return next;
    }

    private void CancelUnlessStarted()
    {
        CancellationTokenRegistration registration = Token.Register(() =>
        {
            if (Status < TaskStatus.Running)
                TrySetCanceled(Token);
        });
        Then(() => registration.Dispose());
    }

    private void Activate(string caller)
    {
        if (Status != TaskStatus.Created)
        {
            string kind = IsCompleted
                ? "a task that has completed"
                : _work == null ? "a promise-style task" : "a task that was already started";
            throw new InvalidOperationException(caller + " may not be called on " + kind + ".");
        }
        Status = TaskStatus.WaitingToRun;
    }

    /// <summary>Does nothing if a wait has run the task ahead of its turn.</summary>
    private void TryRun()
    {
        if (Status != TaskStatus.WaitingToRun)
            return;
        Status = TaskStatus.Running;
        Strand strand = Scheduler.Current;
        Task outer = strand.Task;
        Exception failure = null;
        strand.Task = this;
        try
        {
            Invoke();
        }
        catch (Exception thrown)
        {
            failure = thrown;
        }
        strand.Task = outer;
        if (failure == null)
            TrySetResult();
        else if (failure is OperationCanceledException canceled && canceled.CancellationToken == Token
            && Token.HasBeenCanceled)
            TrySetThrown(failure);
        else
            TrySetException(failure);
    }
}
