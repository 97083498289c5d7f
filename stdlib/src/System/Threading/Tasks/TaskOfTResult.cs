using System.Diagnostics;
using System.Runtime.CompilerServices;

namespace System.Threading.Tasks;

public class Task<TResult> : Task
{
    private TResult _result;

    internal Task() { }

    internal Task(TaskStatus status, TResult result) : base(status) => _result = result;

    internal Task(object state, TaskCreationOptions options) : base(state, options) { }

    public Task(Func<TResult> function) : this(function, default(CancellationToken), default) { }

    public Task(Func<TResult> function, CancellationToken cancellationToken)
        : this(function, cancellationToken, default) { }

    public Task(Func<TResult> function, TaskCreationOptions creationOptions)
        : this(function, default, creationOptions) { }

    public Task(Func<TResult> function, CancellationToken cancellationToken, TaskCreationOptions creationOptions)
        : this((Delegate)function, null, cancellationToken, creationOptions) => WatchToken();

    public Task(Func<object, TResult> function, object state) : this(function, state, default, default) { }

    public Task(Func<object, TResult> function, object state, CancellationToken cancellationToken)
        : this(function, state, cancellationToken, default) { }

    public Task(Func<object, TResult> function, object state, TaskCreationOptions creationOptions)
        : this(function, state, default, creationOptions) { }

    public Task(
        Func<object, TResult> function, object state, CancellationToken cancellationToken,
        TaskCreationOptions creationOptions)
        : this((Delegate)function, state, cancellationToken, creationOptions) => WatchToken();

    internal Task(Delegate function, object state, CancellationToken token, TaskCreationOptions options)
        : base(function, state, token, options) { }

    public static new TaskFactory<TResult> Factory => TaskFactory<TResult>.Shared;

    public TResult Result
    {
        get
        {
            if (!IsCompletedSuccessfully)
                Wait();
            return _result;
        }
    }

    public new TaskAwaiter<TResult> GetAwaiter() => new(this);

    public new ConfiguredTaskAwaitable<TResult> ConfigureAwait(bool continueOnCapturedContext) =>
        new(this, continueOnCapturedContext ? ConfigureAwaitOptions.ContinueOnCapturedContext : default);

    public new ConfiguredTaskAwaitable<TResult> ConfigureAwait(ConfigureAwaitOptions options) =>
        new(this, Checked(options, also: ConfigureAwaitOptions.None));

    public new Task<TResult> WaitAsync(CancellationToken cancellationToken) =>
        (Task<TResult>)Limit<TResult>(Timeout.Infinite, null, cancellationToken);

    public new Task<TResult> WaitAsync(TimeSpan timeout) => WaitAsync(timeout, CancellationToken.None);

    public new Task<TResult> WaitAsync(TimeSpan timeout, CancellationToken cancellationToken) =>
        WaitAsync(timeout, TimeProvider.System, cancellationToken);

    public new Task<TResult> WaitAsync(TimeSpan timeout, TimeProvider timeProvider) =>
        WaitAsync(timeout, timeProvider, default);

    public new Task<TResult> WaitAsync(
        TimeSpan timeout, TimeProvider timeProvider, CancellationToken cancellationToken) =>
        (Task<TResult>)Limit<TResult>(timeout, timeProvider, cancellationToken);

    public Task ContinueWith(Action<Task<TResult>> continuationAction) =>
        Continue(this, continuationAction, default, default, TaskScheduler.Current);

    public Task ContinueWith(Action<Task<TResult>> continuationAction, CancellationToken cancellationToken) =>
        Continue(this, continuationAction, cancellationToken, default, TaskScheduler.Current);

    public Task ContinueWith(Action<Task<TResult>> continuationAction, TaskContinuationOptions continuationOptions) =>
        Continue(this, continuationAction, default, continuationOptions, TaskScheduler.Current);

    public Task ContinueWith(Action<Task<TResult>> continuationAction, TaskScheduler scheduler) =>
        Continue(this, continuationAction, default, default, scheduler);

    public Task ContinueWith(
        Action<Task<TResult>> continuationAction, CancellationToken cancellationToken,
        TaskContinuationOptions continuationOptions, TaskScheduler scheduler) =>
        Continue(this, continuationAction, cancellationToken, continuationOptions, scheduler);

    public Task ContinueWith(Action<Task<TResult>, object> continuationAction, object state) =>
        Continue(this, continuationAction, state, default, default, TaskScheduler.Current);

    public Task ContinueWith(
        Action<Task<TResult>, object> continuationAction, object state, CancellationToken cancellationToken) =>
        Continue(this, continuationAction, state, cancellationToken, default, TaskScheduler.Current);

    public Task ContinueWith(
        Action<Task<TResult>, object> continuationAction, object state, TaskContinuationOptions continuationOptions) =>
        Continue(this, continuationAction, state, default, continuationOptions, TaskScheduler.Current);

    public Task ContinueWith(Action<Task<TResult>, object> continuationAction, object state, TaskScheduler scheduler) =>
        Continue(this, continuationAction, state, default, default, scheduler);

    public Task ContinueWith(
        Action<Task<TResult>, object> continuationAction, object state, CancellationToken cancellationToken,
        TaskContinuationOptions continuationOptions, TaskScheduler scheduler) =>
        Continue(this, continuationAction, state, cancellationToken, continuationOptions, scheduler);

    public Task<TNewResult> ContinueWith<TNewResult>(Func<Task<TResult>, TNewResult> continuationFunction) =>
        Continue(this, continuationFunction, default, default, TaskScheduler.Current);

    public Task<TNewResult> ContinueWith<TNewResult>(
        Func<Task<TResult>, TNewResult> continuationFunction, CancellationToken cancellationToken) =>
        Continue(this, continuationFunction, cancellationToken, default, TaskScheduler.Current);

    public Task<TNewResult> ContinueWith<TNewResult>(
        Func<Task<TResult>, TNewResult> continuationFunction, TaskContinuationOptions continuationOptions) =>
        Continue(this, continuationFunction, default, continuationOptions, TaskScheduler.Current);

    public Task<TNewResult> ContinueWith<TNewResult>(
        Func<Task<TResult>, TNewResult> continuationFunction, TaskScheduler scheduler) =>
        Continue(this, continuationFunction, default, default, scheduler);

    public Task<TNewResult> ContinueWith<TNewResult>(
        Func<Task<TResult>, TNewResult> continuationFunction, CancellationToken cancellationToken,
        TaskContinuationOptions continuationOptions, TaskScheduler scheduler) =>
        Continue(this, continuationFunction, cancellationToken, continuationOptions, scheduler);

    public Task<TNewResult> ContinueWith<TNewResult>(
        Func<Task<TResult>, object, TNewResult> continuationFunction, object state) =>
        Continue(this, continuationFunction, state, default, default, TaskScheduler.Current);

    public Task<TNewResult> ContinueWith<TNewResult>(
        Func<Task<TResult>, object, TNewResult> continuationFunction, object state,
        CancellationToken cancellationToken) =>
        Continue(this, continuationFunction, state, cancellationToken, default, TaskScheduler.Current);

    public Task<TNewResult> ContinueWith<TNewResult>(
        Func<Task<TResult>, object, TNewResult> continuationFunction, object state,
        TaskContinuationOptions continuationOptions) =>
        Continue(this, continuationFunction, state, default, continuationOptions, TaskScheduler.Current);

    public Task<TNewResult> ContinueWith<TNewResult>(
        Func<Task<TResult>, object, TNewResult> continuationFunction, object state, TaskScheduler scheduler) =>
        Continue(this, continuationFunction, state, default, default, scheduler);

    public Task<TNewResult> ContinueWith<TNewResult>(
        Func<Task<TResult>, object, TNewResult> continuationFunction, object state, CancellationToken cancellationToken,
        TaskContinuationOptions continuationOptions, TaskScheduler scheduler) =>
        Continue(this, continuationFunction, state, cancellationToken, continuationOptions, scheduler);

    [StackTraceHidden]
    internal bool TrySetResult(TResult result, bool mayInline = true)
    {
        if (!TryClaim())
            return false;
        _result = result;
        Complete(TaskStatus.RanToCompletion, mayInline);
        return true;
    }

    /// <summary>Ends as a completed task did, with its result if it has one of this type.</summary>
    internal bool TryEndLike(Task completed, bool mayInline) => completed.IsCompletedSuccessfully
        ? TrySetResult(completed is Task<TResult> typed ? typed._result : default, mayInline)
        : TryFailLike([completed], mayInline);

    [StackTraceHidden]
    internal TResult FinishWithResult()
    {
        Finish();
        return _result;
    }

    [StackTraceHidden]
    private protected override void Invoke() =>
        _result = _work is Func<TResult> function ? function() : ((Func<object, TResult>)_work)(AsyncState);
}
