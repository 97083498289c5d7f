using System.Collections.Generic;

namespace System.Threading.Tasks;

public class TaskCompletionSource<TResult>
{
    public TaskCompletionSource() : this(null, TaskCreationOptions.None) { }

    public TaskCompletionSource(TaskCreationOptions creationOptions) : this(null, creationOptions) { }

    public TaskCompletionSource(object state) : this(state, TaskCreationOptions.None) { }

    public TaskCompletionSource(object state, TaskCreationOptions creationOptions) =>
        Task = new Task<TResult>(state, creationOptions);

    public Task<TResult> Task { get; }

    public bool TrySetResult(TResult result) => Settled(Task.TrySetResult(result));

    public void SetResult(TResult result) => TaskCompletionSource.Require(TrySetResult(result));

    public bool TrySetException(Exception exception) => Settled(Task.TrySetException(exception));

    public void SetException(Exception exception) => TaskCompletionSource.Require(TrySetException(exception));

    public bool TrySetException(IEnumerable<Exception> exceptions) => Settled(Task.TrySetExceptions(exceptions));

    public void SetException(IEnumerable<Exception> exceptions) =>
        TaskCompletionSource.Require(TrySetException(exceptions));

    public bool TrySetCanceled() => Settled(Task.TrySetCanceled(default));

    public void SetCanceled() => TaskCompletionSource.Require(TrySetCanceled());

    public bool TrySetCanceled(CancellationToken cancellationToken) => Settled(Task.TrySetCanceled(cancellationToken));

    public void SetCanceled(CancellationToken cancellationToken) =>
        TaskCompletionSource.Require(TrySetCanceled(cancellationToken));

    public bool TrySetFromTask(Task<TResult> completedTask) =>
        Settled(Task.TryEndLike(TaskCompletionSource.Completed(completedTask), mayInline: true));

    public void SetFromTask(Task<TResult> completedTask) => TaskCompletionSource.Require(TrySetFromTask(completedTask));

    private bool Settled(bool isWon) => TaskCompletionSource.Settled(Task, isWon);
}
