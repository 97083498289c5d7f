using System.Collections.Generic;
using System.Runtime.CompilerServices;
using System.Runtime.ExceptionServices;
using Minics;
using Minics.Tasks;

namespace System.Threading.Tasks;

/// <summary>A task's state, and how it ends.</summary>
public partial class Task : IAsyncResult, IDisposable
{
    private static int s_lastId;

    private Action _continuation;
    private List<Action> _laterContinuations;

    /// <summary>Of a faulted task, its exceptions. A cancelled one may have the exception that cancelled it.</summary>
    private ExceptionDispatchInfo[] _failures;
    private AggregateException _exception;
    private int _id;

    /// <summary>A task that runs nothing, and that its maker completes.</summary>
    internal Task() => Status = TaskStatus.WaitingForActivation;

    internal Task(object state, TaskCreationOptions options) : this()
    {
        AsyncState = state;
        const TaskCreationOptions Allowed = AttachedToParent | TaskCreationOptions.RunContinuationsAsynchronously;
        CreationOptions = (options & ~Allowed) == 0 ? Detached(options) : throw BadOptions();
    }

    public TaskStatus Status { get; private set; }

    public object AsyncState { get; private set; }

    public TaskCreationOptions CreationOptions { get; private set; }

    public int Id => _id != 0 ? _id : _id = ++s_lastId;

    public bool IsCompleted => Status >= TaskStatus.RanToCompletion;

    public bool IsCompletedSuccessfully => Status == TaskStatus.RanToCompletion;

    public bool IsCanceled => Status == TaskStatus.Canceled;

    public bool IsFaulted => Status == TaskStatus.Faulted;

    public AggregateException Exception => IsFaulted ? _exception ??= new AggregateException(Causes()) : null;

    internal CancellationToken Token { get; private set; }

    bool IAsyncResult.CompletedSynchronously => false;

    WaitHandle IAsyncResult.AsyncWaitHandle
    {
        get
        {
            var completion = new ManualResetEvent(false);
            Then(() => completion.Set());
            return completion;
        }
    }

    public TaskAwaiter GetAwaiter() => new TaskAwaiter(this);

    public ConfiguredTaskAwaitable ConfigureAwait(bool continueOnCapturedContext) => new ConfiguredTaskAwaitable(this);

    public void Dispose()
    {
        if (!IsCompleted)
            throw new InvalidOperationException(
                "A task may only be disposed if it is in a completion state (RanToCompletion, Faulted or Canceled).");
    }

    /// <summary>Runs the action as the task completes, or now if it has.</summary>
    internal void Then(Action action)
    {
        if (IsCompleted)
            action();
        else if ((object)_continuation == null)
            _continuation = action;
        else
            (_laterContinuations ??= new List<Action>()).Add(action);
    }

    /// <summary>What an awaiter does: never runs the continuation before returning.</summary>
    internal void Resume(Action continuation)
    {
        ArgumentNullException.ThrowIfNull(continuation, nameof(continuation));
        if (IsCompleted)
            Scheduler.Post(continuation);
        else if ((CreationOptions & TaskCreationOptions.RunContinuationsAsynchronously) != 0)
            ThenPost(continuation);
        else
            Then(continuation);
    }

    private void ThenPost(Action continuation) => Then(() => Scheduler.Post(continuation));

    /// <summary>Ends the task when the token is cancelled, and calls <paramref name="expire"/> when the timeout ends.</summary>
    internal void Limit(int timeout, Action expire, CancellationToken token)
    {
        if (IsCompleted)
            return;
        if (token.CanBeCanceled)
        {
            CancellationTokenRegistration registration = token.Register(() => TrySetCanceled(token));
            Then(() => registration.Dispose());
        }
        if (timeout != Timeout.Infinite)
        {
            var alarm = new Alarm(expire);
            alarm.Set(timeout);
            Then(alarm.Clear);
        }
    }

    internal bool TrySetResult() => TryComplete(TaskStatus.RanToCompletion, null);

    internal bool TrySetException(Exception exception)
    {
        ArgumentNullException.ThrowIfNull(exception, nameof(exception));
        return TryComplete(TaskStatus.Faulted, new[] { ExceptionDispatchInfo.Capture(exception) });
    }

    internal bool TrySetExceptions(IEnumerable<Exception> exceptions)
    {
        ArgumentNullException.ThrowIfNull(exceptions, nameof(exceptions));
        Exception[] all = new List<Exception>(exceptions).ToArray();
        if (all.Length == 0)
            throw new ArgumentException("The exceptions collection was empty.", nameof(exceptions));
        if (Array.IndexOf(all, null) >= 0)
            throw new ArgumentException(
                "The exceptions collection included at least one null element.", nameof(exceptions));
        return TryComplete(TaskStatus.Faulted, Array.ConvertAll(all, ExceptionDispatchInfo.Capture));
    }

    internal bool TrySetCanceled(CancellationToken token, ExceptionDispatchInfo[] cause = null)
    {
        if (!IsCompleted)
            Token = token;
        return TryComplete(TaskStatus.Canceled, cause);
    }

    /// <summary>Ends as an async method does that throws this.</summary>
    internal bool TrySetThrown(Exception exception) => exception is OperationCanceledException canceled
        ? TrySetCanceled(canceled.CancellationToken, new[] { ExceptionDispatchInfo.Capture(canceled) })
        : TrySetException(exception);

    /// <summary>Faults with the exceptions of all these completed tasks, or else is cancelled if one was. False if all succeeded.</summary>
    internal bool TryFailLike(Task[] tasks)
    {
        var failures = new List<ExceptionDispatchInfo>();
        Task canceled = null;
        foreach (Task task in tasks)
        {
            if (task.IsFaulted)
                failures.AddRange(task._failures);
            else if (task.IsCanceled)
                canceled ??= task;
        }
        if (failures.Count > 0)
            TryComplete(TaskStatus.Faulted, failures.ToArray());
        else if (canceled != null)
            TrySetCanceled(canceled.Token, canceled._failures);
        return failures.Count > 0 || canceled != null;
    }

    private bool TryComplete(TaskStatus status, ExceptionDispatchInfo[] failures)
    {
        if (IsCompleted)
            return false;
        Status = status;
        _failures = failures;
        if ((object)_continuation == null)
            return true;
        // A long chain of tasks that complete each other must not use up the stack.
        if (Execution.HasStackRoom())
            RunContinuations();
        else
            Scheduler.Post(RunContinuations);
        return true;
    }

    private void RunContinuations()
    {
        Action first = _continuation;
        List<Action> later = _laterContinuations;
        _continuation = null;
        _laterContinuations = null;
        first();
        for (int i = 0; later != null && i < later.Count; i++)
            later[i]();
    }

    private Exception[] Causes() => IsFaulted
        ? Array.ConvertAll(_failures, failure => failure.SourceException)
        : new Exception[] { new TaskCanceledException(this) };
}
