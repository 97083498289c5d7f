using System.Diagnostics;
using System.Runtime.CompilerServices;
using Minics.Tasks;

namespace System.Threading.Tasks;

public class Task<TResult> : Task
{
    private TResult _result;

    internal Task() { }

    internal Task(object state, TaskCreationOptions options) : base(state, options) { }

    public Task(Func<TResult> function) : this(function, null, default, default) { }

    public Task(Func<TResult> function, CancellationToken cancellationToken)
        : this(function, null, cancellationToken, default) { }

    public Task(Func<TResult> function, TaskCreationOptions creationOptions) : this(function, null, default, creationOptions) { }

    public Task(Func<object, TResult> function, object state) : this(function, state, default, default) { }

    public Task(Func<TResult> function, CancellationToken cancellationToken, TaskCreationOptions creationOptions)
        : this((Delegate)function, null, cancellationToken, creationOptions) { }

    public Task(Func<object, TResult> function, object state, CancellationToken cancellationToken)
        : this((Delegate)function, state, cancellationToken, default) { }

    public Task(Func<object, TResult> function, object state, TaskCreationOptions creationOptions)
        : this((Delegate)function, state, default, creationOptions) { }

    public Task(
        Func<object, TResult> function, object state, CancellationToken cancellationToken,
        TaskCreationOptions creationOptions) : this((Delegate)function, state, cancellationToken, creationOptions) { }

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

    public new TaskAwaiter<TResult> GetAwaiter() => new TaskAwaiter<TResult>(this);

    public new ConfiguredTaskAwaitable<TResult> ConfigureAwait(bool continueOnCapturedContext) =>
        new ConfiguredTaskAwaitable<TResult>(this);

    public new Task<TResult> WaitAsync(CancellationToken cancellationToken) =>
        WaitAsync(Timeout.InfiniteTimeSpan, cancellationToken);

    public new Task<TResult> WaitAsync(TimeSpan timeout) => WaitAsync(timeout, default);

    public new Task<TResult> WaitAsync(TimeSpan timeout, CancellationToken cancellationToken) =>
        Combinators.Limited<TResult>(this, Scheduler.Milliseconds(timeout, nameof(timeout)), cancellationToken);

    public Task ContinueWith(Action<Task<TResult>> continuationAction) => Continue(this, continuationAction, default, default);

    public Task ContinueWith(Action<Task<TResult>> continuationAction, CancellationToken cancellationToken) =>
        Continue(this, continuationAction, cancellationToken, default);

    public Task ContinueWith(Action<Task<TResult>> continuationAction, TaskContinuationOptions continuationOptions) =>
        Continue(this, continuationAction, default, continuationOptions);

    public Task ContinueWith(Action<Task<TResult>> continuationAction, TaskScheduler scheduler) =>
        Continue(On(this, scheduler), continuationAction, default, default);

    public Task<TNewResult> ContinueWith<TNewResult>(Func<Task<TResult>, TNewResult> continuationFunction) =>
        Continue(this, continuationFunction, default, default);

    public Task<TNewResult> ContinueWith<TNewResult>(
        Func<Task<TResult>, TNewResult> continuationFunction, CancellationToken cancellationToken) =>
        Continue(this, continuationFunction, cancellationToken, default);

    public Task<TNewResult> ContinueWith<TNewResult>(
        Func<Task<TResult>, TNewResult> continuationFunction, TaskContinuationOptions continuationOptions) =>
        Continue(this, continuationFunction, default, continuationOptions);

    public Task<TNewResult> ContinueWith<TNewResult>(
        Func<Task<TResult>, TNewResult> continuationFunction, TaskScheduler scheduler) =>
        Continue(On(this, scheduler), continuationFunction, default, default);

    public Task ContinueWith(Action<Task<TResult>, object> continuationAction, object state) =>
        Continue(this, continuationAction, state, default, default);

    public Task<TNewResult> ContinueWith<TNewResult>(
        Func<Task<TResult>, object, TNewResult> continuationFunction, object state) =>
            Continue(this, continuationFunction, state, default, default);

    public Task ContinueWith(
        Action<Task<TResult>, object> continuationAction, object state, CancellationToken cancellationToken) =>
            Continue(this, continuationAction, state, cancellationToken, default);

    public Task ContinueWith(
        Action<Task<TResult>, object> continuationAction, object state, TaskContinuationOptions continuationOptions) =>
            Continue(this, continuationAction, state, default, continuationOptions);

    public Task ContinueWith(Action<Task<TResult>, object> continuationAction, object state, TaskScheduler scheduler) =>
        Continue(On(this, scheduler), continuationAction, state, default, default);

    public Task<TNewResult> ContinueWith<TNewResult>(
        Func<Task<TResult>, object, TNewResult> continuationFunction, object state, CancellationToken cancellationToken) =>
            Continue(this, continuationFunction, state, cancellationToken, default);

    public Task<TNewResult> ContinueWith<TNewResult>(
        Func<Task<TResult>, object, TNewResult> continuationFunction, object state,
        TaskContinuationOptions continuationOptions) =>
            Continue(this, continuationFunction, state, default, continuationOptions);

    public Task<TNewResult> ContinueWith<TNewResult>(
        Func<Task<TResult>, object, TNewResult> continuationFunction, object state, TaskScheduler scheduler) =>
            Continue(On(this, scheduler), continuationFunction, state, default, default);

    public Task ContinueWith(
        Action<Task<TResult>> continuationAction, CancellationToken cancellationToken,
        TaskContinuationOptions continuationOptions, TaskScheduler scheduler) =>
            Continue(On(this, scheduler), continuationAction, cancellationToken, continuationOptions);

    public Task<TNewResult> ContinueWith<TNewResult>(
        Func<Task<TResult>, TNewResult> continuationFunction, CancellationToken cancellationToken,
        TaskContinuationOptions continuationOptions, TaskScheduler scheduler) =>
            Continue(On(this, scheduler), continuationFunction, cancellationToken, continuationOptions);

    public Task ContinueWith(
        Action<Task<TResult>, object> continuationAction, object state, CancellationToken cancellationToken,
        TaskContinuationOptions continuationOptions, TaskScheduler scheduler) =>
            Continue(On(this, scheduler), continuationAction, state, cancellationToken, continuationOptions);

    public Task<TNewResult> ContinueWith<TNewResult>(
        Func<Task<TResult>, object, TNewResult> continuationFunction, object state, CancellationToken cancellationToken,
        TaskContinuationOptions continuationOptions, TaskScheduler scheduler) =>
            Continue(On(this, scheduler), continuationFunction, state, cancellationToken, continuationOptions);

    internal bool TrySetResult(TResult result)
    {
        if (!IsCompleted)
            _result = result;
        return TrySetResult();
    }

    [StackTraceHidden]
    internal TResult FinishWithResult()
    {
        Finish();
        return _result;
    }

    /// <summary>Ends as the other task does, with its result if it has one of this type.</summary>
    internal void Follow(Task other) => other.Then(() =>
    {
        if (!TryFailLike(new[] { other }))
            TrySetResult(other is Task<TResult> typed ? typed._result : default);
    });

    private protected override void Invoke() =>
        _result = _work is Func<TResult> function ? function() : ((Func<object, TResult>)_work)(AsyncState);
}
