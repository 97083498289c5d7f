using System.Collections.Generic;
using System.Diagnostics;
using System.Runtime.CompilerServices;
using System.Runtime.ExceptionServices;
using Minics;
using Minics.Tasks;

namespace System.Threading.Tasks;

/// <summary>A task's state, and how it ends.</summary>
/// <remarks>
/// One thread wins the right to end a task, by a compare-and-swap of its state to Running or Completing. It writes the
/// outcome, then the final state, and then swaps the continuations for a mark. A continuation is added by a
/// compare-and-swap of the same field, so it is either taken by that swap or refused, and its owner runs it.
/// </remarks>
public partial class Task : IAsyncResult, IDisposable, IWorkItem
{
    /// <summary>The state of a task whose outcome is being written.</summary>
    private const int Completing = -1;

    private static int s_lastId;
    private static Task<Nothing> s_completed;

    /// <summary>A <see cref="TaskStatus"/>, or <see cref="Completing"/>.</summary>
    private volatile int _state;
    private byte _options;

    /// <summary>Null, an <see cref="IContinuation"/>, or this task itself once they have been taken.</summary>
    private volatile object _continuations;
    private TaskDetails _details;

    /// <summary>A task that runs nothing, and that its maker completes.</summary>
    internal Task() => _state = (int)TaskStatus.WaitingForActivation;

    private protected Task(TaskStatus status) => _state = (int)status;

    internal Task(object state, TaskCreationOptions options) : this()
    {
        const TaskCreationOptions Allowed =
            TaskCreationOptions.AttachedToParent | TaskCreationOptions.RunContinuationsAsynchronously;
        Configure(state, options, Allowed);
    }

    public TaskStatus Status =>
        _state is var state and not Completing ? (TaskStatus)state : TaskStatus.WaitingForActivation;

    public object AsyncState => _details?.State;

    public TaskCreationOptions CreationOptions => (TaskCreationOptions)_options;

    public int Id
    {
        get
        {
            if (Details.Id == 0)
                Interlocked.CompareExchange(ref _details.Id, Interlocked.Increment(ref s_lastId), 0);
            return _details.Id;
        }
    }

    public bool IsCompleted => _state >= (int)TaskStatus.RanToCompletion;

    public bool IsCompletedSuccessfully => _state == (int)TaskStatus.RanToCompletion;

    public bool IsCanceled => _state == (int)TaskStatus.Canceled;

    public bool IsFaulted => _state == (int)TaskStatus.Faulted;

    public AggregateException Exception => IsFaulted ? Fault.Aggregate : null;

    internal CancellationToken Token => _details == null ? default : _details.Token;

    internal TaskFault Fault => _details.Fault;

    bool IAsyncResult.CompletedSynchronously => false;

    WaitHandle IAsyncResult.AsyncWaitHandle
    {
        get
        {
            if (Details.Handle == null)
            {
                var handle = new ManualResetEvent(false);
                if (Interlocked.CompareExchange(ref _details.Handle, handle, null) == null)
                    Then(() => handle.Set());
            }
            return _details.Handle;
        }
    }

    private TaskDetails Details => _details ?? LazyInitializer.Publish(ref _details, new TaskDetails());

    public TaskAwaiter GetAwaiter() => new(this);

    public ConfiguredTaskAwaitable ConfigureAwait(bool continueOnCapturedContext) =>
        new(this, continueOnCapturedContext ? ConfigureAwaitOptions.ContinueOnCapturedContext : default);

    public ConfiguredTaskAwaitable ConfigureAwait(ConfigureAwaitOptions options) =>
        new(this, Checked(options, ConfigureAwaitOptions.SuppressThrowing));

    public void Dispose()
    {
        Dispose(true);
        GC.SuppressFinalize(this);
    }

    protected virtual void Dispose(bool disposing)
    {
        if (disposing && !IsCompleted)
            throw new InvalidOperationException(
                "A task may only be disposed if it is in a completion state (RanToCompletion, Faulted or Canceled).");
    }

    /// <summary>Gives false, and keeps nothing, if the task has completed.</summary>
    internal bool TryAttach(IContinuation continuation)
    {
        while (!IsCompleted)
        {
            object seen = _continuations;
            if (seen == this)
                break;
            if (seen is ContinuationList list)
                return list.TryAdd(continuation);
            object next = continuation;
            if (seen != null && Unsafe.As<IContinuation>(seen).Kind != ContinuationKind.Spent)
                next = new ContinuationList(Unsafe.As<IContinuation>(seen), continuation);
            if (Interlocked.CompareExchange(ref _continuations, next, seen) == seen)
                return true;
        }
        return false;
    }

    /// <summary>Continues as the task completes, or now if it has.</summary>
    internal void Then(IContinuation continuation)
    {
        if (!TryAttach(continuation))
            continuation.Continue(this, mayInline: true);
    }

    internal void Then(Action action) => Then(new ActionContinuation(action));

    internal bool TrySetResult()
    {
        if (!TryClaim())
            return false;
        Complete(TaskStatus.RanToCompletion, mayInline: true);
        return true;
    }

    internal bool TrySetException(Exception exception, bool mayInline = true)
    {
        ArgumentNullException.ThrowIfNull(exception, nameof(exception));
        return TrySetFault([ExceptionDispatchInfo.Capture(exception)], mayInline);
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
        return TrySetFault(Array.ConvertAll(all, ExceptionDispatchInfo.Capture), mayInline: true);
    }

    internal bool TrySetCanceled(CancellationToken token, Exception cause = null, bool mayInline = true)
    {
        if (!TryClaim())
            return false;
        CompleteCanceled(token, cause == null ? null : ExceptionDispatchInfo.Capture(cause), mayInline);
        return true;
    }

    /// <summary>Ends as an async method does that throws this.</summary>
    internal bool TrySetThrown(Exception exception, bool mayInline = true) =>
        exception is OperationCanceledException canceled
            ? TrySetCanceled(canceled.CancellationToken, canceled, mayInline)
            : TrySetException(exception, mayInline);

    /// <summary>
    /// Faults with the exceptions of these tasks, of which one did not succeed, or else is cancelled.
    /// </summary>
    internal bool TryFailLike(ReadOnlySpan<Task> tasks, bool mayInline)
    {
        if (!TryClaim())
            return false;
        var causes = new List<ExceptionDispatchInfo>();
        Task canceled = null;
        foreach (Task task in tasks)
        {
            if (task.IsFaulted)
                causes.AddRange(task.Fault.Observe());
            else if (task.IsCanceled)
                canceled ??= task;
        }
        if (causes.Count > 0)
            CompleteFaulted(causes.ToArray(), mayInline);
        else
            CompleteCanceled(canceled.Token, canceled._details.Cancellation, mayInline);
        return true;
    }

    private protected static ConfigureAwaitOptions Checked(ConfigureAwaitOptions options, ConfigureAwaitOptions also)
    {
        const ConfigureAwaitOptions Always =
            ConfigureAwaitOptions.ContinueOnCapturedContext | ConfigureAwaitOptions.ForceYielding;
        return (options & ~(Always | also)) == 0 ? options : throw new ArgumentOutOfRangeException(nameof(options));
    }

    /// <summary>Wins the right to end the task, unless it has begun to run or to end.</summary>
    private protected bool TryClaim()
    {
        for (int state = _state; (uint)state < (uint)TaskStatus.Running; state = _state)
        {
            if (Interlocked.CompareExchange(ref _state, Completing, state) == state)
                return true;
        }
        return false;
    }

    /// <summary>Only the thread with the right to end the task calls this.</summary>
    [StackTraceHidden]
    private protected void Complete(TaskStatus status, bool mayInline)
    {
        _work = null;
        _context = null;
        _details?.Registration.Unregister();
        _state = (int)status;
        var continuation = Unsafe.As<IContinuation>(Interlocked.Exchange(ref _continuations, (object)this));
        if (continuation == null)
            return;
        // A long chain of tasks that complete each other must not use up the stack.
        if (Execution.HasStackRoom())
            continuation.Continue(this, mayInline && !Has(TaskCreationOptions.RunContinuationsAsynchronously));
        else
            ContinueOnPool(continuation);
    }

    private void ContinueOnPool(IContinuation continuation) =>
        ThreadPool.UnsafeQueueUserWorkItem(task => continuation.Continue(task, true), this, preferLocal: true);

    private bool Has(TaskCreationOptions option) => (_options & (int)option) != 0;

    private bool TrySetFault(ExceptionDispatchInfo[] causes, bool mayInline)
    {
        if (!TryClaim())
            return false;
        CompleteFaulted(causes, mayInline);
        return true;
    }

    private void CompleteFaulted(ExceptionDispatchInfo[] causes, bool mayInline)
    {
        Details.Fault = new TaskFault(this, causes);
        Complete(TaskStatus.Faulted, mayInline);
    }

    private void CompleteCanceled(CancellationToken token, ExceptionDispatchInfo cause, bool mayInline)
    {
        Details.Token = token;
        Details.Cancellation = cause;
        Complete(TaskStatus.Canceled, mayInline);
    }

    private void Configure(object state, TaskCreationOptions options, TaskCreationOptions allowed)
    {
        if ((options & ~allowed) != 0)
            Throw.OutOfRange("creationOptions");
        _options = (byte)options;
        if (state != null)
            Details.State = state;
        if (Has(TaskCreationOptions.AttachedToParent))
            AttachTo(Flow.Current.Task);
    }

    private void AttachTo(Task parent)
    {
        if (parent == null || parent.Has(TaskCreationOptions.DenyChildAttach))
            return;
        Details.Parent = parent;
        (parent.Details.Children ??= new TaskFamily(parent)).Add(this);
    }
}
