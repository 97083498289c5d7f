using Minics.Tasks;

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
        StartNew(action, CancellationToken, creationOptions, TaskScheduler.Current);

    public Task StartNew(
        Action action, CancellationToken cancellationToken, TaskCreationOptions creationOptions, TaskScheduler scheduler) =>
        Task.Started(Task.On(new Task(action, null, cancellationToken, creationOptions), scheduler));

    public Task StartNew(Action<object> action, object state) =>
        Task.Started(new Task(action, state, CancellationToken, default));

    public Task<TResult> StartNew<TResult>(Func<TResult> function) => StartNew(function, CancellationToken);

    public Task<TResult> StartNew<TResult>(Func<TResult> function, CancellationToken cancellationToken) =>
        StartNew(function, cancellationToken, default, TaskScheduler.Current);

    public Task<TResult> StartNew<TResult>(Func<TResult> function, TaskCreationOptions creationOptions) =>
        StartNew(function, CancellationToken, creationOptions, TaskScheduler.Current);

    public Task<TResult> StartNew<TResult>(
        Func<TResult> function, CancellationToken cancellationToken, TaskCreationOptions creationOptions,
        TaskScheduler scheduler) =>
        Task.Started(
            Task.On(new Task<TResult>(Task.Given(function), null, cancellationToken, creationOptions), scheduler));

    public Task<TResult> StartNew<TResult>(Func<object, TResult> function, object state) =>
        Task.Started(new Task<TResult>(Task.Given(function), state, CancellationToken, default));

    public Task StartNew(Action<object> action, object state, CancellationToken cancellationToken) =>
        Task.Started(new Task(action, state, cancellationToken, default));

    public Task StartNew(Action<object> action, object state, TaskCreationOptions creationOptions) =>
        Task.Started(new Task(action, state, CancellationToken, creationOptions));

    public Task<TResult> StartNew<TResult>(Func<object, TResult> function, object state, CancellationToken cancellationToken) =>
        Task.Started(new Task<TResult>(Task.Given(function), state, cancellationToken, default));

    public Task<TResult> StartNew<TResult>(Func<object, TResult> function, object state, TaskCreationOptions creationOptions) =>
        Task.Started(new Task<TResult>(Task.Given(function), state, CancellationToken, creationOptions));

    public Task StartNew(
        Action<object> action, object state, CancellationToken cancellationToken, TaskCreationOptions creationOptions,
        TaskScheduler scheduler) =>
        Task.Started(Task.On(new Task(action, state, cancellationToken, creationOptions), scheduler));

    public Task<TResult> StartNew<TResult>(
        Func<object, TResult> function, object state, CancellationToken cancellationToken, TaskCreationOptions creationOptions,
        TaskScheduler scheduler) =>
        Task.Started(
            Task.On(new Task<TResult>(Task.Given(function), state, cancellationToken, creationOptions), scheduler));

    public Task ContinueWhenAll(Task[] tasks, Action<Task[]> continuationAction) =>
        ContinueAll(tasks, continuationAction);

    public Task ContinueWhenAll<TAntecedentResult>(
        Task<TAntecedentResult>[] tasks, Action<Task<TAntecedentResult>[]> continuationAction) =>
        ContinueAll(tasks, continuationAction);

    public Task<TResult> ContinueWhenAll<TResult>(Task[] tasks, Func<Task[], TResult> continuationFunction) =>
        ContinueAll(tasks, continuationFunction);

    public Task<TResult> ContinueWhenAll<TAntecedentResult, TResult>(
        Task<TAntecedentResult>[] tasks, Func<Task<TAntecedentResult>[], TResult> continuationFunction) =>
        ContinueAll(tasks, continuationFunction);

    public Task ContinueWhenAny(Task[] tasks, Action<Task> continuationAction) =>
        ContinueAny(tasks, continuationAction);

    public Task ContinueWhenAny<TAntecedentResult>(
        Task<TAntecedentResult>[] tasks, Action<Task<TAntecedentResult>> continuationAction) =>
        ContinueAny(tasks, continuationAction);

    public Task<TResult> ContinueWhenAny<TResult>(Task[] tasks, Func<Task, TResult> continuationFunction) =>
        ContinueAny(tasks, continuationFunction);

    public Task<TResult> ContinueWhenAny<TAntecedentResult, TResult>(
        Task<TAntecedentResult>[] tasks, Func<Task<TAntecedentResult>, TResult> continuationFunction) =>
        ContinueAny(tasks, continuationFunction);

    private static TTask[] Awaited<TTask>(TTask[] tasks) where TTask : Task
    {
        TTask[] all = Combinators.Snapshot(tasks);

        return all.Length > 0 ? all : throw new ArgumentException(
            "The tasks argument contains no tasks.", nameof(tasks));
    }

    private Task ContinueAll<TTask>(TTask[] tasks, Action<TTask[]> continuationAction) where TTask : Task
    {
        ArgumentNullException.ThrowIfNull(continuationAction, nameof(continuationAction));
        TTask[] all = Awaited(tasks);
        return Task.WhenAll((Task[])all).ContinueWith(_ => continuationAction(all), CancellationToken);
    }

    private Task<TResult> ContinueAll<TTask, TResult>(TTask[] tasks, Func<TTask[], TResult> continuationFunction)
        where TTask : Task
    {
        ArgumentNullException.ThrowIfNull(continuationFunction, nameof(continuationFunction));
        TTask[] all = Awaited(tasks);
        return Task.WhenAll((Task[])all).ContinueWith(_ => continuationFunction(all), CancellationToken);
    }

    private Task ContinueAny<TTask>(TTask[] tasks, Action<TTask> continuationAction) where TTask : Task
    {
        ArgumentNullException.ThrowIfNull(continuationAction, nameof(continuationAction));

        return Combinators.Any(Awaited(tasks)).ContinueWith(first =>
            continuationAction(first.Result), CancellationToken);
    }

    private Task<TResult> ContinueAny<TTask, TResult>(TTask[] tasks, Func<TTask, TResult> continuationFunction)
        where TTask : Task
    {
        ArgumentNullException.ThrowIfNull(continuationFunction, nameof(continuationFunction));

        return Combinators.Any(Awaited(tasks)).ContinueWith(first =>
            continuationFunction(first.Result), CancellationToken);
    }
}
