namespace System.Threading.Tasks;

public class TaskFactory<TResult>
{
    internal static readonly TaskFactory<TResult> Shared = new();

    private readonly TaskFactory _factory;

    public TaskFactory() : this(default, default, default, null) { }

    public TaskFactory(CancellationToken cancellationToken) : this(cancellationToken, default, default, null) { }

    public TaskFactory(TaskScheduler scheduler) : this(default, default, default, scheduler) { }

    public TaskFactory(TaskCreationOptions creationOptions, TaskContinuationOptions continuationOptions)
        : this(default, creationOptions, continuationOptions, null) { }

    public TaskFactory(
        CancellationToken cancellationToken, TaskCreationOptions creationOptions,
        TaskContinuationOptions continuationOptions, TaskScheduler scheduler) =>
        _factory = new TaskFactory(cancellationToken, creationOptions, continuationOptions, scheduler);

    public CancellationToken CancellationToken => _factory.CancellationToken;

    public TaskCreationOptions CreationOptions => _factory.CreationOptions;

    public TaskContinuationOptions ContinuationOptions => _factory.ContinuationOptions;

    public TaskScheduler Scheduler => _factory.Scheduler;

    public Task<TResult> StartNew(Func<TResult> function) => _factory.StartNew(function);

    public Task<TResult> StartNew(Func<TResult> function, CancellationToken cancellationToken) =>
        _factory.StartNew(function, cancellationToken);

    public Task<TResult> StartNew(Func<TResult> function, TaskCreationOptions creationOptions) =>
        _factory.StartNew(function, creationOptions);

    public Task<TResult> StartNew(
        Func<TResult> function, CancellationToken cancellationToken, TaskCreationOptions creationOptions,
        TaskScheduler scheduler) =>
        _factory.StartNew(function, cancellationToken, creationOptions, scheduler);

    public Task<TResult> StartNew(Func<object, TResult> function, object state) => _factory.StartNew(function, state);

    public Task<TResult> StartNew(Func<object, TResult> function, object state, CancellationToken cancellationToken) =>
        _factory.StartNew(function, state, cancellationToken);

    public Task<TResult> StartNew(Func<object, TResult> function, object state, TaskCreationOptions creationOptions) =>
        _factory.StartNew(function, state, creationOptions);

    public Task<TResult> StartNew(
        Func<object, TResult> function, object state, CancellationToken cancellationToken,
        TaskCreationOptions creationOptions, TaskScheduler scheduler) =>
        _factory.StartNew(function, state, cancellationToken, creationOptions, scheduler);

    public Task<TResult> ContinueWhenAll(Task[] tasks, Func<Task[], TResult> continuationFunction) =>
        _factory.ContinueWhenAll(tasks, continuationFunction);

    public Task<TResult> ContinueWhenAll(
        Task[] tasks, Func<Task[], TResult> continuationFunction, CancellationToken cancellationToken) =>
        _factory.ContinueWhenAll(tasks, continuationFunction, cancellationToken);

    public Task<TResult> ContinueWhenAll(
        Task[] tasks, Func<Task[], TResult> continuationFunction, TaskContinuationOptions continuationOptions) =>
        _factory.ContinueWhenAll(tasks, continuationFunction, continuationOptions);

    public Task<TResult> ContinueWhenAll(
        Task[] tasks, Func<Task[], TResult> continuationFunction, CancellationToken cancellationToken,
        TaskContinuationOptions continuationOptions, TaskScheduler scheduler) =>
        _factory.ContinueWhenAll(tasks, continuationFunction, cancellationToken, continuationOptions, scheduler);

    public Task<TResult> ContinueWhenAll<TAntecedentResult>(
        Task<TAntecedentResult>[] tasks, Func<Task<TAntecedentResult>[], TResult> continuationFunction) =>
        _factory.ContinueWhenAll(tasks, continuationFunction);

    public Task<TResult> ContinueWhenAll<TAntecedentResult>(
        Task<TAntecedentResult>[] tasks, Func<Task<TAntecedentResult>[], TResult> continuationFunction,
        CancellationToken cancellationToken) =>
        _factory.ContinueWhenAll(tasks, continuationFunction, cancellationToken);

    public Task<TResult> ContinueWhenAll<TAntecedentResult>(
        Task<TAntecedentResult>[] tasks, Func<Task<TAntecedentResult>[], TResult> continuationFunction,
        TaskContinuationOptions continuationOptions) =>
        _factory.ContinueWhenAll(tasks, continuationFunction, continuationOptions);

    public Task<TResult> ContinueWhenAll<TAntecedentResult>(
        Task<TAntecedentResult>[] tasks, Func<Task<TAntecedentResult>[], TResult> continuationFunction,
        CancellationToken cancellationToken, TaskContinuationOptions continuationOptions, TaskScheduler scheduler) =>
        _factory.ContinueWhenAll(tasks, continuationFunction, cancellationToken, continuationOptions, scheduler);

    public Task<TResult> ContinueWhenAny(Task[] tasks, Func<Task, TResult> continuationFunction) =>
        _factory.ContinueWhenAny(tasks, continuationFunction);

    public Task<TResult> ContinueWhenAny(
        Task[] tasks, Func<Task, TResult> continuationFunction, CancellationToken cancellationToken) =>
        _factory.ContinueWhenAny(tasks, continuationFunction, cancellationToken);

    public Task<TResult> ContinueWhenAny(
        Task[] tasks, Func<Task, TResult> continuationFunction, TaskContinuationOptions continuationOptions) =>
        _factory.ContinueWhenAny(tasks, continuationFunction, continuationOptions);

    public Task<TResult> ContinueWhenAny(
        Task[] tasks, Func<Task, TResult> continuationFunction, CancellationToken cancellationToken,
        TaskContinuationOptions continuationOptions, TaskScheduler scheduler) =>
        _factory.ContinueWhenAny(tasks, continuationFunction, cancellationToken, continuationOptions, scheduler);

    public Task<TResult> ContinueWhenAny<TAntecedentResult>(
        Task<TAntecedentResult>[] tasks, Func<Task<TAntecedentResult>, TResult> continuationFunction) =>
        _factory.ContinueWhenAny(tasks, continuationFunction);

    public Task<TResult> ContinueWhenAny<TAntecedentResult>(
        Task<TAntecedentResult>[] tasks, Func<Task<TAntecedentResult>, TResult> continuationFunction,
        CancellationToken cancellationToken) =>
        _factory.ContinueWhenAny(tasks, continuationFunction, cancellationToken);

    public Task<TResult> ContinueWhenAny<TAntecedentResult>(
        Task<TAntecedentResult>[] tasks, Func<Task<TAntecedentResult>, TResult> continuationFunction,
        TaskContinuationOptions continuationOptions) =>
        _factory.ContinueWhenAny(tasks, continuationFunction, continuationOptions);

    public Task<TResult> ContinueWhenAny<TAntecedentResult>(
        Task<TAntecedentResult>[] tasks, Func<Task<TAntecedentResult>, TResult> continuationFunction,
        CancellationToken cancellationToken, TaskContinuationOptions continuationOptions, TaskScheduler scheduler) =>
        _factory.ContinueWhenAny(tasks, continuationFunction, cancellationToken, continuationOptions, scheduler);

    public Task<TResult> FromAsync(IAsyncResult asyncResult, Func<IAsyncResult, TResult> endMethod) =>
        _factory.FromAsync(asyncResult, endMethod);

    public Task<TResult> FromAsync(
        IAsyncResult asyncResult, Func<IAsyncResult, TResult> endMethod, TaskCreationOptions creationOptions) =>
        _factory.FromAsync(asyncResult, endMethod, creationOptions);

    public Task<TResult> FromAsync(
        IAsyncResult asyncResult, Func<IAsyncResult, TResult> endMethod, TaskCreationOptions creationOptions,
        TaskScheduler scheduler) =>
        _factory.FromAsync(asyncResult, endMethod, creationOptions, scheduler);

    public Task<TResult> FromAsync(
        Func<AsyncCallback, object, IAsyncResult> beginMethod, Func<IAsyncResult, TResult> endMethod, object state) =>
        _factory.FromAsync(beginMethod, endMethod, state);

    public Task<TResult> FromAsync(
        Func<AsyncCallback, object, IAsyncResult> beginMethod, Func<IAsyncResult, TResult> endMethod, object state,
        TaskCreationOptions creationOptions) =>
        _factory.FromAsync(beginMethod, endMethod, state, creationOptions);

    public Task<TResult> FromAsync<TArg1>(
        Func<TArg1, AsyncCallback, object, IAsyncResult> beginMethod, Func<IAsyncResult, TResult> endMethod, TArg1 arg1,
        object state) =>
        _factory.FromAsync(beginMethod, endMethod, arg1, state);

    public Task<TResult> FromAsync<TArg1>(
        Func<TArg1, AsyncCallback, object, IAsyncResult> beginMethod, Func<IAsyncResult, TResult> endMethod, TArg1 arg1,
        object state, TaskCreationOptions creationOptions) =>
        _factory.FromAsync(beginMethod, endMethod, arg1, state, creationOptions);

    public Task<TResult> FromAsync<TArg1, TArg2>(
        Func<TArg1, TArg2, AsyncCallback, object, IAsyncResult> beginMethod, Func<IAsyncResult, TResult> endMethod,
        TArg1 arg1, TArg2 arg2, object state) =>
        _factory.FromAsync(beginMethod, endMethod, arg1, arg2, state);

    public Task<TResult> FromAsync<TArg1, TArg2>(
        Func<TArg1, TArg2, AsyncCallback, object, IAsyncResult> beginMethod, Func<IAsyncResult, TResult> endMethod,
        TArg1 arg1, TArg2 arg2, object state, TaskCreationOptions creationOptions) =>
        _factory.FromAsync(beginMethod, endMethod, arg1, arg2, state, creationOptions);

    public Task<TResult> FromAsync<TArg1, TArg2, TArg3>(
        Func<TArg1, TArg2, TArg3, AsyncCallback, object, IAsyncResult> beginMethod,
        Func<IAsyncResult, TResult> endMethod, TArg1 arg1, TArg2 arg2, TArg3 arg3, object state) =>
        _factory.FromAsync(beginMethod, endMethod, arg1, arg2, arg3, state);

    public Task<TResult> FromAsync<TArg1, TArg2, TArg3>(
        Func<TArg1, TArg2, TArg3, AsyncCallback, object, IAsyncResult> beginMethod,
        Func<IAsyncResult, TResult> endMethod, TArg1 arg1, TArg2 arg2, TArg3 arg3, object state,
        TaskCreationOptions creationOptions) =>
        _factory.FromAsync(beginMethod, endMethod, arg1, arg2, arg3, state, creationOptions);
}
