namespace System.Threading.Tasks;

public class TaskFactory<TResult>
{
    internal static readonly TaskFactory<TResult> Shared = new();

    private readonly TaskFactory _factory;

    public TaskFactory() => _factory = TaskFactory.Shared;

    public TaskFactory(CancellationToken cancellationToken) => _factory = new TaskFactory(cancellationToken);

    public CancellationToken CancellationToken => _factory.CancellationToken;

    public Task<TResult> StartNew(Func<TResult> function) =>
        _factory.StartNew(function);

    public Task<TResult> StartNew(Func<TResult> function, CancellationToken cancellationToken) =>
        _factory.StartNew(function, cancellationToken);

    public Task<TResult> StartNew(Func<TResult> function, TaskCreationOptions creationOptions) =>
        _factory.StartNew(function, creationOptions);

    public Task<TResult> StartNew(
        Func<TResult> function,
        CancellationToken cancellationToken,
        TaskCreationOptions creationOptions,
        TaskScheduler scheduler) => _factory.StartNew(function, cancellationToken, creationOptions, scheduler);

    public Task<TResult> StartNew(Func<object, TResult> function, object state) =>
        _factory.StartNew(function, state);

    public Task<TResult> StartNew(Func<object, TResult> function, object state, CancellationToken cancellationToken) =>
        _factory.StartNew(function, state, cancellationToken);

    public Task<TResult> StartNew(Func<object, TResult> function, object state, TaskCreationOptions creationOptions) =>
        _factory.StartNew(function, state, creationOptions);

    public Task<TResult> StartNew(
        Func<object, TResult> function, object state,
        CancellationToken cancellationToken,
        TaskCreationOptions creationOptions,
        TaskScheduler scheduler) => _factory.StartNew(function, state, cancellationToken, creationOptions, scheduler);
}
