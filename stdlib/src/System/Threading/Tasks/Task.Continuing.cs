using Minics;
using Minics.Tasks;

namespace System.Threading.Tasks;

/// <summary>Tasks that start when another completes.</summary>
public partial class Task
{
    internal const TaskContinuationOptions Vetoes = TaskContinuationOptions.NotOnRanToCompletion
        | TaskContinuationOptions.NotOnFaulted | TaskContinuationOptions.NotOnCanceled;

    public Task ContinueWith(Action<Task> continuationAction) =>
        Continue(this, continuationAction, default, default, TaskScheduler.Current);

    public Task ContinueWith(Action<Task> continuationAction, CancellationToken cancellationToken) =>
        Continue(this, continuationAction, cancellationToken, default, TaskScheduler.Current);

    public Task ContinueWith(Action<Task> continuationAction, TaskContinuationOptions continuationOptions) =>
        Continue(this, continuationAction, default, continuationOptions, TaskScheduler.Current);

    public Task ContinueWith(Action<Task> continuationAction, TaskScheduler scheduler) =>
        Continue(this, continuationAction, default, default, scheduler);

    public Task ContinueWith(
        Action<Task> continuationAction, CancellationToken cancellationToken,
        TaskContinuationOptions continuationOptions, TaskScheduler scheduler) =>
        Continue(this, continuationAction, cancellationToken, continuationOptions, scheduler);

    public Task ContinueWith(Action<Task, object> continuationAction, object state) =>
        Continue(this, continuationAction, state, default, default, TaskScheduler.Current);

    public Task ContinueWith(
        Action<Task, object> continuationAction, object state, CancellationToken cancellationToken) =>
        Continue(this, continuationAction, state, cancellationToken, default, TaskScheduler.Current);

    public Task ContinueWith(
        Action<Task, object> continuationAction, object state, TaskContinuationOptions continuationOptions) =>
        Continue(this, continuationAction, state, default, continuationOptions, TaskScheduler.Current);

    public Task ContinueWith(Action<Task, object> continuationAction, object state, TaskScheduler scheduler) =>
        Continue(this, continuationAction, state, default, default, scheduler);

    public Task ContinueWith(
        Action<Task, object> continuationAction, object state, CancellationToken cancellationToken,
        TaskContinuationOptions continuationOptions, TaskScheduler scheduler) =>
        Continue(this, continuationAction, state, cancellationToken, continuationOptions, scheduler);

    public Task<TResult> ContinueWith<TResult>(Func<Task, TResult> continuationFunction) =>
        Continue(this, continuationFunction, default, default, TaskScheduler.Current);

    public Task<TResult> ContinueWith<TResult>(
        Func<Task, TResult> continuationFunction, CancellationToken cancellationToken) =>
        Continue(this, continuationFunction, cancellationToken, default, TaskScheduler.Current);

    public Task<TResult> ContinueWith<TResult>(
        Func<Task, TResult> continuationFunction, TaskContinuationOptions continuationOptions) =>
        Continue(this, continuationFunction, default, continuationOptions, TaskScheduler.Current);

    public Task<TResult> ContinueWith<TResult>(Func<Task, TResult> continuationFunction, TaskScheduler scheduler) =>
        Continue(this, continuationFunction, default, default, scheduler);

    public Task<TResult> ContinueWith<TResult>(
        Func<Task, TResult> continuationFunction, CancellationToken cancellationToken,
        TaskContinuationOptions continuationOptions, TaskScheduler scheduler) =>
        Continue(this, continuationFunction, cancellationToken, continuationOptions, scheduler);

    public Task<TResult> ContinueWith<TResult>(Func<Task, object, TResult> continuationFunction, object state) =>
        Continue(this, continuationFunction, state, default, default, TaskScheduler.Current);

    public Task<TResult> ContinueWith<TResult>(
        Func<Task, object, TResult> continuationFunction, object state, CancellationToken cancellationToken) =>
        Continue(this, continuationFunction, state, cancellationToken, default, TaskScheduler.Current);

    public Task<TResult> ContinueWith<TResult>(
        Func<Task, object, TResult> continuationFunction, object state, TaskContinuationOptions continuationOptions) =>
        Continue(this, continuationFunction, state, default, continuationOptions, TaskScheduler.Current);

    public Task<TResult> ContinueWith<TResult>(
        Func<Task, object, TResult> continuationFunction, object state, TaskScheduler scheduler) =>
        Continue(this, continuationFunction, state, default, default, scheduler);

    public Task<TResult> ContinueWith<TResult>(
        Func<Task, object, TResult> continuationFunction, object state, CancellationToken cancellationToken,
        TaskContinuationOptions continuationOptions, TaskScheduler scheduler) =>
        Continue(this, continuationFunction, state, cancellationToken, continuationOptions, scheduler);

    internal static void CheckOptions(TaskContinuationOptions options)
    {
        const TaskContinuationOptions Known = (TaskContinuationOptions)AllOptions | Vetoes
            | TaskContinuationOptions.LazyCancellation | TaskContinuationOptions.ExecuteSynchronously;
        const TaskContinuationOptions LongAndInline =
            TaskContinuationOptions.LongRunning | TaskContinuationOptions.ExecuteSynchronously;
        if ((options & Vetoes) == Vetoes || (options & LongAndInline) == LongAndInline || (options & ~Known) != 0)
            Throw.OutOfRange("continuationOptions");
    }

    /// <summary>Runs an action as a continuation whose time has come.</summary>
    internal static void StartContinuation(
        Action action, TaskScheduler scheduler, bool inline, TaskCreationOptions options)
    {
        var task = new Task((Delegate)action, null, default, options);
        task.BecomeContinuation(scheduler);
        task.Activate(inline);
    }

    private protected static Task Continue<TTask>(
        TTask before, Action<TTask> continuationAction, CancellationToken token, TaskContinuationOptions options,
        TaskScheduler scheduler) where TTask : Task
    {
        ArgumentNullException.ThrowIfNull(continuationAction, nameof(continuationAction));
        Action work = () => continuationAction(before);
        var next = new Task((Delegate)work, null, token, CreationOptionsOf(options, scheduler));
        next.StartAfter(before, options, scheduler);
        return next;
    }

    private protected static Task Continue<TTask>(
        TTask before, Action<TTask, object> continuationAction, object state, CancellationToken token,
        TaskContinuationOptions options, TaskScheduler scheduler) where TTask : Task
    {
        ArgumentNullException.ThrowIfNull(continuationAction, nameof(continuationAction));
        Action<object> work = given => continuationAction(before, given);
        var next = new Task((Delegate)work, state, token, CreationOptionsOf(options, scheduler));
        next.StartAfter(before, options, scheduler);
        return next;
    }

    private protected static Task<TResult> Continue<TTask, TResult>(
        TTask before, Func<TTask, TResult> continuationFunction, CancellationToken token,
        TaskContinuationOptions options, TaskScheduler scheduler) where TTask : Task
    {
        ArgumentNullException.ThrowIfNull(continuationFunction, nameof(continuationFunction));
        Func<TResult> work = () => continuationFunction(before);
        var next = new Task<TResult>((Delegate)work, null, token, CreationOptionsOf(options, scheduler));
        next.StartAfter(before, options, scheduler);
        return next;
    }

    private protected static Task<TResult> Continue<TTask, TResult>(
        TTask before, Func<TTask, object, TResult> continuationFunction, object state, CancellationToken token,
        TaskContinuationOptions options, TaskScheduler scheduler) where TTask : Task
    {
        ArgumentNullException.ThrowIfNull(continuationFunction, nameof(continuationFunction));
        Func<object, TResult> work = given => continuationFunction(before, given);
        var next = new Task<TResult>((Delegate)work, state, token, CreationOptionsOf(options, scheduler));
        next.StartAfter(before, options, scheduler);
        return next;
    }

    private static TaskCreationOptions CreationOptionsOf(TaskContinuationOptions options, TaskScheduler scheduler)
    {
        ArgumentNullException.ThrowIfNull(scheduler, nameof(scheduler));
        CheckOptions(options);
        return (TaskCreationOptions)options & AllOptions;
    }

    private void BecomeContinuation(TaskScheduler scheduler)
    {
        _isContinuation = true;
        _state = (int)TaskStatus.WaitingForActivation;
        Assign(scheduler);
    }

    private void StartAfter(Task before, TaskContinuationOptions options, TaskScheduler scheduler)
    {
        BecomeContinuation(scheduler);
        if ((options & TaskContinuationOptions.LazyCancellation) == 0)
            WatchToken();
        before.Then(new ContinuationStarter(this, options));
    }
}
