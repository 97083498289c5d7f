namespace System.Threading.Tasks;

public class TaskFactory
{
    internal static readonly TaskFactory Shared = new TaskFactory();

    public TaskFactory() { }

    public TaskFactory(CancellationToken cancellationToken) => CancellationToken = cancellationToken;

    public CancellationToken CancellationToken { get; }

    public Task StartNew(Action action) => StartNew(action, CancellationToken);

    public Task StartNew(Action action, CancellationToken cancellationToken) => Task.Run(action, cancellationToken);

    public Task StartNew(Action action, TaskCreationOptions creationOptions) =>
        StartNew(action, CancellationToken, creationOptions, null);

    public Task StartNew(
        Action action, CancellationToken cancellationToken, TaskCreationOptions creationOptions, TaskScheduler scheduler) =>
        Task.Started(new Task(action, null, cancellationToken, creationOptions));

    public Task StartNew(Action<object> action, object state) =>
        Task.Started(new Task(action, state, CancellationToken, default));

    public Task<TResult> StartNew<TResult>(Func<TResult> function) => StartNew(function, CancellationToken);

    public Task<TResult> StartNew<TResult>(Func<TResult> function, CancellationToken cancellationToken) =>
        StartNew(function, cancellationToken, default, null);

    public Task<TResult> StartNew<TResult>(Func<TResult> function, TaskCreationOptions creationOptions) =>
        StartNew(function, CancellationToken, creationOptions, null);

    public Task<TResult> StartNew<TResult>(
        Func<TResult> function, CancellationToken cancellationToken, TaskCreationOptions creationOptions,
        TaskScheduler scheduler) =>
        Task.Started(new Task<TResult>(function, null, cancellationToken, creationOptions));

    public Task<TResult> StartNew<TResult>(Func<object, TResult> function, object state) =>
        Task.Started(new Task<TResult>(function, state, CancellationToken, default));

    public Task StartNew(Action<object> action, object state, CancellationToken cancellationToken) =>
        Task.Started(new Task(action, state, cancellationToken, default));

    public Task StartNew(Action<object> action, object state, TaskCreationOptions creationOptions) =>
        Task.Started(new Task(action, state, CancellationToken, creationOptions));

    public Task<TResult> StartNew<TResult>(Func<object, TResult> function, object state, CancellationToken cancellationToken) =>
        Task.Started(new Task<TResult>(function, state, cancellationToken, default));

    public Task<TResult> StartNew<TResult>(Func<object, TResult> function, object state, TaskCreationOptions creationOptions) =>
        Task.Started(new Task<TResult>(function, state, CancellationToken, creationOptions));

    public Task StartNew(
        Action<object> action, object state, CancellationToken cancellationToken, TaskCreationOptions creationOptions,
        TaskScheduler scheduler) => Task.Started(new Task(action, state, cancellationToken, creationOptions));

    public Task<TResult> StartNew<TResult>(
        Func<object, TResult> function, object state, CancellationToken cancellationToken, TaskCreationOptions creationOptions,
        TaskScheduler scheduler) => Task.Started(new Task<TResult>(function, state, cancellationToken, creationOptions));

    public Task ContinueWhenAll(Task[] tasks, Action<Task[]> continuationAction) =>
        Task.WhenAll(tasks).ContinueWith(_ => continuationAction(tasks));

    public Task ContinueWhenAny(Task[] tasks, Action<Task> continuationAction) =>
        Task.WhenAny(tasks).ContinueWith(first => continuationAction(first.Result));

    public Task ContinueWhenAll<TAntecedentResult>(
        Task<TAntecedentResult>[] tasks, Action<Task<TAntecedentResult>[]> continuationAction) =>
        Task.WhenAll(tasks).ContinueWith(_ => continuationAction(tasks));

    public Task<TResult> ContinueWhenAll<TResult>(
        Task[] tasks, Func<Task[], TResult> continuationFunction) =>
        Task.WhenAll(tasks).ContinueWith(_ => continuationFunction(tasks));

    public Task<TResult> ContinueWhenAll<TAntecedentResult, TResult>(
        Task<TAntecedentResult>[] tasks, Func<Task<TAntecedentResult>[], TResult> continuationFunction) =>
        Task.WhenAll(tasks).ContinueWith(_ => continuationFunction(tasks));

    public Task ContinueWhenAny<TAntecedentResult>(
        Task<TAntecedentResult>[] tasks, Action<Task<TAntecedentResult>> continuationAction) =>
        Task.WhenAny(tasks).ContinueWith(first => continuationAction(first.Result));

    public Task<TResult> ContinueWhenAny<TResult>(
        Task[] tasks, Func<Task, TResult> continuationFunction) =>
        Task.WhenAny(tasks).ContinueWith(first => continuationFunction(first.Result));

    public Task<TResult> ContinueWhenAny<TAntecedentResult, TResult>(
        Task<TAntecedentResult>[] tasks, Func<Task<TAntecedentResult>, TResult> continuationFunction) =>
        Task.WhenAny(tasks).ContinueWith(first => continuationFunction(first.Result));
}
