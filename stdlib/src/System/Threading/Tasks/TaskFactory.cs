using Minics;
using Minics.Tasks;

namespace System.Threading.Tasks;

public class TaskFactory
{
    internal static readonly TaskFactory Shared = new();

    public TaskFactory() : this(default, default, default, null) { }

    public TaskFactory(CancellationToken cancellationToken) : this(cancellationToken, default, default, null) { }

    public TaskFactory(TaskScheduler scheduler) : this(default, default, default, scheduler) { }

    public TaskFactory(TaskCreationOptions creationOptions, TaskContinuationOptions continuationOptions)
        : this(default, creationOptions, continuationOptions, null) { }

    public TaskFactory(
        CancellationToken cancellationToken, TaskCreationOptions creationOptions,
        TaskContinuationOptions continuationOptions, TaskScheduler scheduler)
    {
        CheckOptions(continuationOptions);
        if ((creationOptions & ~Task.AllOptions) != 0)
            Throw.OutOfRange(nameof(creationOptions));
        CancellationToken = cancellationToken;
        CreationOptions = creationOptions;
        ContinuationOptions = continuationOptions;
        Scheduler = scheduler;
    }

    public CancellationToken CancellationToken { get; }

    public TaskCreationOptions CreationOptions { get; }

    public TaskContinuationOptions ContinuationOptions { get; }

    public TaskScheduler Scheduler { get; }

    private TaskScheduler SchedulerOrCurrent => Scheduler ?? TaskScheduler.Current;

    public Task StartNew(Action action) => Start(action, null, CancellationToken, CreationOptions, SchedulerOrCurrent);

    public Task StartNew(Action action, CancellationToken cancellationToken) =>
        Start(action, null, cancellationToken, CreationOptions, SchedulerOrCurrent);

    public Task StartNew(Action action, TaskCreationOptions creationOptions) =>
        Start(action, null, CancellationToken, creationOptions, SchedulerOrCurrent);

    public Task StartNew(
        Action action, CancellationToken cancellationToken, TaskCreationOptions creationOptions,
        TaskScheduler scheduler) =>
        Start(action, null, cancellationToken, creationOptions, scheduler);

    public Task StartNew(Action<object> action, object state) =>
        Start(action, state, CancellationToken, CreationOptions, SchedulerOrCurrent);

    public Task StartNew(Action<object> action, object state, CancellationToken cancellationToken) =>
        Start(action, state, cancellationToken, CreationOptions, SchedulerOrCurrent);

    public Task StartNew(Action<object> action, object state, TaskCreationOptions creationOptions) =>
        Start(action, state, CancellationToken, creationOptions, SchedulerOrCurrent);

    public Task StartNew(
        Action<object> action, object state, CancellationToken cancellationToken, TaskCreationOptions creationOptions,
        TaskScheduler scheduler) =>
        Start(action, state, cancellationToken, creationOptions, scheduler);

    public Task<TResult> StartNew<TResult>(Func<TResult> function) =>
        Start<TResult>(function, null, CancellationToken, CreationOptions, SchedulerOrCurrent);

    public Task<TResult> StartNew<TResult>(Func<TResult> function, CancellationToken cancellationToken) =>
        Start<TResult>(function, null, cancellationToken, CreationOptions, SchedulerOrCurrent);

    public Task<TResult> StartNew<TResult>(Func<TResult> function, TaskCreationOptions creationOptions) =>
        Start<TResult>(function, null, CancellationToken, creationOptions, SchedulerOrCurrent);

    public Task<TResult> StartNew<TResult>(
        Func<TResult> function, CancellationToken cancellationToken, TaskCreationOptions creationOptions,
        TaskScheduler scheduler) =>
        Start<TResult>(function, null, cancellationToken, creationOptions, scheduler);

    public Task<TResult> StartNew<TResult>(Func<object, TResult> function, object state) =>
        Start<TResult>(function, state, CancellationToken, CreationOptions, SchedulerOrCurrent);

    public Task<TResult> StartNew<TResult>(
        Func<object, TResult> function, object state, CancellationToken cancellationToken) =>
        Start<TResult>(function, state, cancellationToken, CreationOptions, SchedulerOrCurrent);

    public Task<TResult> StartNew<TResult>(
        Func<object, TResult> function, object state, TaskCreationOptions creationOptions) =>
        Start<TResult>(function, state, CancellationToken, creationOptions, SchedulerOrCurrent);

    public Task<TResult> StartNew<TResult>(
        Func<object, TResult> function, object state, CancellationToken cancellationToken,
        TaskCreationOptions creationOptions, TaskScheduler scheduler) =>
        Start<TResult>(function, state, cancellationToken, creationOptions, scheduler);

    public Task ContinueWhenAll(Task[] tasks, Action<Task[]> continuationAction) =>
        Continue(WhenAll(tasks), continuationAction, CancellationToken, ContinuationOptions, SchedulerOrCurrent);

    public Task ContinueWhenAll(Task[] tasks, Action<Task[]> continuationAction, CancellationToken cancellationToken) =>
        Continue(WhenAll(tasks), continuationAction, cancellationToken, ContinuationOptions, SchedulerOrCurrent);

    public Task ContinueWhenAll(
        Task[] tasks, Action<Task[]> continuationAction, TaskContinuationOptions continuationOptions) =>
        Continue(WhenAll(tasks), continuationAction, CancellationToken, continuationOptions, SchedulerOrCurrent);

    public Task ContinueWhenAll(
        Task[] tasks, Action<Task[]> continuationAction, CancellationToken cancellationToken,
        TaskContinuationOptions continuationOptions, TaskScheduler scheduler) =>
        Continue(WhenAll(tasks), continuationAction, cancellationToken, continuationOptions, scheduler);

    public Task ContinueWhenAll<TAntecedentResult>(
        Task<TAntecedentResult>[] tasks, Action<Task<TAntecedentResult>[]> continuationAction) =>
        Continue(WhenAll(tasks), continuationAction, CancellationToken, ContinuationOptions, SchedulerOrCurrent);

    public Task ContinueWhenAll<TAntecedentResult>(
        Task<TAntecedentResult>[] tasks, Action<Task<TAntecedentResult>[]> continuationAction,
        CancellationToken cancellationToken) =>
        Continue(WhenAll(tasks), continuationAction, cancellationToken, ContinuationOptions, SchedulerOrCurrent);

    public Task ContinueWhenAll<TAntecedentResult>(
        Task<TAntecedentResult>[] tasks, Action<Task<TAntecedentResult>[]> continuationAction,
        TaskContinuationOptions continuationOptions) =>
        Continue(WhenAll(tasks), continuationAction, CancellationToken, continuationOptions, SchedulerOrCurrent);

    public Task ContinueWhenAll<TAntecedentResult>(
        Task<TAntecedentResult>[] tasks, Action<Task<TAntecedentResult>[]> continuationAction,
        CancellationToken cancellationToken, TaskContinuationOptions continuationOptions, TaskScheduler scheduler) =>
        Continue(WhenAll(tasks), continuationAction, cancellationToken, continuationOptions, scheduler);

    public Task<TResult> ContinueWhenAll<TResult>(Task[] tasks, Func<Task[], TResult> continuationFunction) =>
        Continue(WhenAll(tasks), continuationFunction, CancellationToken, ContinuationOptions, SchedulerOrCurrent);

    public Task<TResult> ContinueWhenAll<TResult>(
        Task[] tasks, Func<Task[], TResult> continuationFunction, CancellationToken cancellationToken) =>
        Continue(WhenAll(tasks), continuationFunction, cancellationToken, ContinuationOptions, SchedulerOrCurrent);

    public Task<TResult> ContinueWhenAll<TResult>(
        Task[] tasks, Func<Task[], TResult> continuationFunction, TaskContinuationOptions continuationOptions) =>
        Continue(WhenAll(tasks), continuationFunction, CancellationToken, continuationOptions, SchedulerOrCurrent);

    public Task<TResult> ContinueWhenAll<TResult>(
        Task[] tasks, Func<Task[], TResult> continuationFunction, CancellationToken cancellationToken,
        TaskContinuationOptions continuationOptions, TaskScheduler scheduler) =>
        Continue(WhenAll(tasks), continuationFunction, cancellationToken, continuationOptions, scheduler);

    public Task<TResult> ContinueWhenAll<TAntecedentResult, TResult>(
        Task<TAntecedentResult>[] tasks, Func<Task<TAntecedentResult>[], TResult> continuationFunction) =>
        Continue(WhenAll(tasks), continuationFunction, CancellationToken, ContinuationOptions, SchedulerOrCurrent);

    public Task<TResult> ContinueWhenAll<TAntecedentResult, TResult>(
        Task<TAntecedentResult>[] tasks, Func<Task<TAntecedentResult>[], TResult> continuationFunction,
        CancellationToken cancellationToken) =>
        Continue(WhenAll(tasks), continuationFunction, cancellationToken, ContinuationOptions, SchedulerOrCurrent);

    public Task<TResult> ContinueWhenAll<TAntecedentResult, TResult>(
        Task<TAntecedentResult>[] tasks, Func<Task<TAntecedentResult>[], TResult> continuationFunction,
        TaskContinuationOptions continuationOptions) =>
        Continue(WhenAll(tasks), continuationFunction, CancellationToken, continuationOptions, SchedulerOrCurrent);

    public Task<TResult> ContinueWhenAll<TAntecedentResult, TResult>(
        Task<TAntecedentResult>[] tasks, Func<Task<TAntecedentResult>[], TResult> continuationFunction,
        CancellationToken cancellationToken, TaskContinuationOptions continuationOptions, TaskScheduler scheduler) =>
        Continue(WhenAll(tasks), continuationFunction, cancellationToken, continuationOptions, scheduler);

    public Task ContinueWhenAny(Task[] tasks, Action<Task> continuationAction) =>
        Continue(WhenAny(tasks), continuationAction, CancellationToken, ContinuationOptions, SchedulerOrCurrent);

    public Task ContinueWhenAny(Task[] tasks, Action<Task> continuationAction, CancellationToken cancellationToken) =>
        Continue(WhenAny(tasks), continuationAction, cancellationToken, ContinuationOptions, SchedulerOrCurrent);

    public Task ContinueWhenAny(
        Task[] tasks, Action<Task> continuationAction, TaskContinuationOptions continuationOptions) =>
        Continue(WhenAny(tasks), continuationAction, CancellationToken, continuationOptions, SchedulerOrCurrent);

    public Task ContinueWhenAny(
        Task[] tasks, Action<Task> continuationAction, CancellationToken cancellationToken,
        TaskContinuationOptions continuationOptions, TaskScheduler scheduler) =>
        Continue(WhenAny(tasks), continuationAction, cancellationToken, continuationOptions, scheduler);

    public Task ContinueWhenAny<TAntecedentResult>(
        Task<TAntecedentResult>[] tasks, Action<Task<TAntecedentResult>> continuationAction) =>
        Continue(WhenAny(tasks), continuationAction, CancellationToken, ContinuationOptions, SchedulerOrCurrent);

    public Task ContinueWhenAny<TAntecedentResult>(
        Task<TAntecedentResult>[] tasks, Action<Task<TAntecedentResult>> continuationAction,
        CancellationToken cancellationToken) =>
        Continue(WhenAny(tasks), continuationAction, cancellationToken, ContinuationOptions, SchedulerOrCurrent);

    public Task ContinueWhenAny<TAntecedentResult>(
        Task<TAntecedentResult>[] tasks, Action<Task<TAntecedentResult>> continuationAction,
        TaskContinuationOptions continuationOptions) =>
        Continue(WhenAny(tasks), continuationAction, CancellationToken, continuationOptions, SchedulerOrCurrent);

    public Task ContinueWhenAny<TAntecedentResult>(
        Task<TAntecedentResult>[] tasks, Action<Task<TAntecedentResult>> continuationAction,
        CancellationToken cancellationToken, TaskContinuationOptions continuationOptions, TaskScheduler scheduler) =>
        Continue(WhenAny(tasks), continuationAction, cancellationToken, continuationOptions, scheduler);

    public Task<TResult> ContinueWhenAny<TResult>(Task[] tasks, Func<Task, TResult> continuationFunction) =>
        Continue(WhenAny(tasks), continuationFunction, CancellationToken, ContinuationOptions, SchedulerOrCurrent);

    public Task<TResult> ContinueWhenAny<TResult>(
        Task[] tasks, Func<Task, TResult> continuationFunction, CancellationToken cancellationToken) =>
        Continue(WhenAny(tasks), continuationFunction, cancellationToken, ContinuationOptions, SchedulerOrCurrent);

    public Task<TResult> ContinueWhenAny<TResult>(
        Task[] tasks, Func<Task, TResult> continuationFunction, TaskContinuationOptions continuationOptions) =>
        Continue(WhenAny(tasks), continuationFunction, CancellationToken, continuationOptions, SchedulerOrCurrent);

    public Task<TResult> ContinueWhenAny<TResult>(
        Task[] tasks, Func<Task, TResult> continuationFunction, CancellationToken cancellationToken,
        TaskContinuationOptions continuationOptions, TaskScheduler scheduler) =>
        Continue(WhenAny(tasks), continuationFunction, cancellationToken, continuationOptions, scheduler);

    public Task<TResult> ContinueWhenAny<TAntecedentResult, TResult>(
        Task<TAntecedentResult>[] tasks, Func<Task<TAntecedentResult>, TResult> continuationFunction) =>
        Continue(WhenAny(tasks), continuationFunction, CancellationToken, ContinuationOptions, SchedulerOrCurrent);

    public Task<TResult> ContinueWhenAny<TAntecedentResult, TResult>(
        Task<TAntecedentResult>[] tasks, Func<Task<TAntecedentResult>, TResult> continuationFunction,
        CancellationToken cancellationToken) =>
        Continue(WhenAny(tasks), continuationFunction, cancellationToken, ContinuationOptions, SchedulerOrCurrent);

    public Task<TResult> ContinueWhenAny<TAntecedentResult, TResult>(
        Task<TAntecedentResult>[] tasks, Func<Task<TAntecedentResult>, TResult> continuationFunction,
        TaskContinuationOptions continuationOptions) =>
        Continue(WhenAny(tasks), continuationFunction, CancellationToken, continuationOptions, SchedulerOrCurrent);

    public Task<TResult> ContinueWhenAny<TAntecedentResult, TResult>(
        Task<TAntecedentResult>[] tasks, Func<Task<TAntecedentResult>, TResult> continuationFunction,
        CancellationToken cancellationToken, TaskContinuationOptions continuationOptions, TaskScheduler scheduler) =>
        Continue(WhenAny(tasks), continuationFunction, cancellationToken, continuationOptions, scheduler);

    public Task FromAsync(IAsyncResult asyncResult, Action<IAsyncResult> endMethod) =>
        AsyncPattern.Await(asyncResult, WithResult(endMethod), CreationOptions, SchedulerOrCurrent);

    public Task FromAsync(
        IAsyncResult asyncResult, Action<IAsyncResult> endMethod, TaskCreationOptions creationOptions) =>
        AsyncPattern.Await(asyncResult, WithResult(endMethod), creationOptions, SchedulerOrCurrent);

    public Task FromAsync(
        IAsyncResult asyncResult, Action<IAsyncResult> endMethod, TaskCreationOptions creationOptions,
        TaskScheduler scheduler) =>
        AsyncPattern.Await(asyncResult, WithResult(endMethod), creationOptions, scheduler);

    public Task FromAsync(
        Func<AsyncCallback, object, IAsyncResult> beginMethod, Action<IAsyncResult> endMethod, object state) =>
        AsyncPattern.Begin(beginMethod, WithResult(endMethod), state, CreationOptions);

    public Task FromAsync(
        Func<AsyncCallback, object, IAsyncResult> beginMethod, Action<IAsyncResult> endMethod, object state,
        TaskCreationOptions creationOptions) =>
        AsyncPattern.Begin(beginMethod, WithResult(endMethod), state, creationOptions);

    public Task FromAsync<TArg1>(
        Func<TArg1, AsyncCallback, object, IAsyncResult> beginMethod, Action<IAsyncResult> endMethod, TArg1 arg1,
        object state) =>
        AsyncPattern.Begin(Bind(beginMethod, arg1), WithResult(Given(endMethod)), state, CreationOptions);

    public Task FromAsync<TArg1>(
        Func<TArg1, AsyncCallback, object, IAsyncResult> beginMethod, Action<IAsyncResult> endMethod, TArg1 arg1,
        object state, TaskCreationOptions creationOptions) =>
        AsyncPattern.Begin(Bind(beginMethod, arg1), WithResult(Given(endMethod)), state, creationOptions);

    public Task FromAsync<TArg1, TArg2>(
        Func<TArg1, TArg2, AsyncCallback, object, IAsyncResult> beginMethod, Action<IAsyncResult> endMethod, TArg1 arg1,
        TArg2 arg2, object state) =>
        AsyncPattern.Begin(Bind(beginMethod, arg1, arg2), WithResult(endMethod), state, CreationOptions);

    public Task FromAsync<TArg1, TArg2>(
        Func<TArg1, TArg2, AsyncCallback, object, IAsyncResult> beginMethod, Action<IAsyncResult> endMethod, TArg1 arg1,
        TArg2 arg2, object state, TaskCreationOptions creationOptions) =>
        AsyncPattern.Begin(Bind(beginMethod, arg1, arg2), WithResult(endMethod), state, creationOptions);

    public Task FromAsync<TArg1, TArg2, TArg3>(
        Func<TArg1, TArg2, TArg3, AsyncCallback, object, IAsyncResult> beginMethod, Action<IAsyncResult> endMethod,
        TArg1 arg1, TArg2 arg2, TArg3 arg3, object state) =>
        AsyncPattern.Begin(Bind(beginMethod, arg1, arg2, arg3), WithResult(endMethod), state, CreationOptions);

    public Task FromAsync<TArg1, TArg2, TArg3>(
        Func<TArg1, TArg2, TArg3, AsyncCallback, object, IAsyncResult> beginMethod, Action<IAsyncResult> endMethod,
        TArg1 arg1, TArg2 arg2, TArg3 arg3, object state, TaskCreationOptions creationOptions) =>
        AsyncPattern.Begin(Bind(beginMethod, arg1, arg2, arg3), WithResult(endMethod), state, creationOptions);

    public Task<TResult> FromAsync<TResult>(IAsyncResult asyncResult, Func<IAsyncResult, TResult> endMethod) =>
        AsyncPattern.Await(asyncResult, endMethod, CreationOptions, SchedulerOrCurrent);

    public Task<TResult> FromAsync<TResult>(
        IAsyncResult asyncResult, Func<IAsyncResult, TResult> endMethod, TaskCreationOptions creationOptions) =>
        AsyncPattern.Await(asyncResult, endMethod, creationOptions, SchedulerOrCurrent);

    public Task<TResult> FromAsync<TResult>(
        IAsyncResult asyncResult, Func<IAsyncResult, TResult> endMethod, TaskCreationOptions creationOptions,
        TaskScheduler scheduler) =>
        AsyncPattern.Await(asyncResult, endMethod, creationOptions, scheduler);

    public Task<TResult> FromAsync<TResult>(
        Func<AsyncCallback, object, IAsyncResult> beginMethod, Func<IAsyncResult, TResult> endMethod, object state) =>
        AsyncPattern.Begin(beginMethod, endMethod, state, CreationOptions);

    public Task<TResult> FromAsync<TResult>(
        Func<AsyncCallback, object, IAsyncResult> beginMethod, Func<IAsyncResult, TResult> endMethod, object state,
        TaskCreationOptions creationOptions) =>
        AsyncPattern.Begin(beginMethod, endMethod, state, creationOptions);

    public Task<TResult> FromAsync<TArg1, TResult>(
        Func<TArg1, AsyncCallback, object, IAsyncResult> beginMethod, Func<IAsyncResult, TResult> endMethod, TArg1 arg1,
        object state) =>
        AsyncPattern.Begin(Bind(beginMethod, arg1), Given(endMethod), state, CreationOptions);

    public Task<TResult> FromAsync<TArg1, TResult>(
        Func<TArg1, AsyncCallback, object, IAsyncResult> beginMethod, Func<IAsyncResult, TResult> endMethod, TArg1 arg1,
        object state, TaskCreationOptions creationOptions) =>
        AsyncPattern.Begin(Bind(beginMethod, arg1), Given(endMethod), state, creationOptions);

    public Task<TResult> FromAsync<TArg1, TArg2, TResult>(
        Func<TArg1, TArg2, AsyncCallback, object, IAsyncResult> beginMethod, Func<IAsyncResult, TResult> endMethod,
        TArg1 arg1, TArg2 arg2, object state) =>
        AsyncPattern.Begin(Bind(beginMethod, arg1, arg2), endMethod, state, CreationOptions);

    public Task<TResult> FromAsync<TArg1, TArg2, TResult>(
        Func<TArg1, TArg2, AsyncCallback, object, IAsyncResult> beginMethod, Func<IAsyncResult, TResult> endMethod,
        TArg1 arg1, TArg2 arg2, object state, TaskCreationOptions creationOptions) =>
        AsyncPattern.Begin(Bind(beginMethod, arg1, arg2), endMethod, state, creationOptions);

    public Task<TResult> FromAsync<TArg1, TArg2, TArg3, TResult>(
        Func<TArg1, TArg2, TArg3, AsyncCallback, object, IAsyncResult> beginMethod,
        Func<IAsyncResult, TResult> endMethod, TArg1 arg1, TArg2 arg2, TArg3 arg3, object state) =>
        AsyncPattern.Begin(Bind(beginMethod, arg1, arg2, arg3), endMethod, state, CreationOptions);

    public Task<TResult> FromAsync<TArg1, TArg2, TArg3, TResult>(
        Func<TArg1, TArg2, TArg3, AsyncCallback, object, IAsyncResult> beginMethod,
        Func<IAsyncResult, TResult> endMethod, TArg1 arg1, TArg2 arg2, TArg3 arg3, object state,
        TaskCreationOptions creationOptions) =>
        AsyncPattern.Begin(Bind(beginMethod, arg1, arg2, arg3), endMethod, state, creationOptions);

    private static Task Start(
        Delegate action, object state, CancellationToken token, TaskCreationOptions options, TaskScheduler scheduler)
    {
        ArgumentNullException.ThrowIfNull(scheduler, nameof(scheduler));
        var task = new Task(action, state, token, options);
        task.Launch(scheduler);
        return task;
    }

    private static Task<TResult> Start<TResult>(
        Delegate function, object state, CancellationToken token, TaskCreationOptions options, TaskScheduler scheduler)
    {
        ArgumentNullException.ThrowIfNull(scheduler, nameof(scheduler));
        var task = new Task<TResult>(Task.Given(function), state, token, options);
        task.Launch(scheduler);
        return task;
    }

    /// <summary>Several tasks have no one outcome for an option to test.</summary>
    private static TaskContinuationOptions CheckOptions(TaskContinuationOptions continuationOptions)
    {
        Task.CheckOptions(continuationOptions);
        if ((continuationOptions & (Task.Vetoes | TaskContinuationOptions.RunContinuationsAsynchronously)) != 0)
            Throw.OutOfRange(nameof(continuationOptions));
        return continuationOptions;
    }

    private static Task<TTask[]> WhenAll<TTask>(TTask[] tasks) where TTask : Task
    {
        TTask[] all = Combinators.SnapshotOfSome(tasks);
        return AllTasks.Of(all, ignoresFailure: true)
            .ContinueWith(_ => all, default, TaskContinuationOptions.ExecuteSynchronously, TaskScheduler.Default);
    }

    private static Task<TTask> WhenAny<TTask>(TTask[] tasks) where TTask : Task =>
        Race<TTask>.Start(Combinators.SnapshotOfSome(tasks));

    private static Task Continue<T>(
        Task<T> before, Action<T> continuationAction, CancellationToken token, TaskContinuationOptions options,
        TaskScheduler scheduler)
    {
        ArgumentNullException.ThrowIfNull(continuationAction, nameof(continuationAction));
        return before.ContinueWith(done => continuationAction(done.Result), token, CheckOptions(options), scheduler);
    }

    private static Task<TResult> Continue<T, TResult>(
        Task<T> before, Func<T, TResult> continuationFunction, CancellationToken token, TaskContinuationOptions options,
        TaskScheduler scheduler)
    {
        ArgumentNullException.ThrowIfNull(continuationFunction, nameof(continuationFunction));
        return before.ContinueWith(done => continuationFunction(done.Result), token, CheckOptions(options), scheduler);
    }

    /// <summary>.NET reports the parameter by this name in the overloads of one argument.</summary>
    private static T Given<T>(T endFunction) => endFunction ?? throw new ArgumentNullException(nameof(endFunction));

    private static Func<IAsyncResult, Nothing> WithResult(Action<IAsyncResult> end) => end == null ? null : result =>
    {
        end(result);
        return default;
    };

    private static Func<AsyncCallback, object, IAsyncResult> Bind<T1>(
        Func<T1, AsyncCallback, object, IAsyncResult> begin, T1 arg1) =>
        begin == null ? null : (callback, state) => begin(arg1, callback, state);

    private static Func<AsyncCallback, object, IAsyncResult> Bind<T1, T2>(
        Func<T1, T2, AsyncCallback, object, IAsyncResult> begin, T1 arg1, T2 arg2) =>
        begin == null ? null : (callback, state) => begin(arg1, arg2, callback, state);

    private static Func<AsyncCallback, object, IAsyncResult> Bind<T1, T2, T3>(
        Func<T1, T2, T3, AsyncCallback, object, IAsyncResult> begin, T1 arg1, T2 arg2, T3 arg3) =>
        begin == null ? null : (callback, state) => begin(arg1, arg2, arg3, callback, state);
}
