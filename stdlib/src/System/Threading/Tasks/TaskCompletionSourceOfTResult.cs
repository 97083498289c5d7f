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

    public bool TrySetResult(TResult result) => Task.TrySetResult(result);

    public void SetResult(TResult result) => TaskCompletionSource.Require(TrySetResult(result));

    public bool TrySetException(Exception exception) => Task.TrySetException(exception);

    public void SetException(Exception exception) => TaskCompletionSource.Require(TrySetException(exception));

    public bool TrySetException(IEnumerable<Exception> exceptions) => Task.TrySetExceptions(exceptions);

    public void SetException(IEnumerable<Exception> exceptions) => TaskCompletionSource.Require(TrySetException(exceptions));

    public bool TrySetCanceled() => Task.TrySetCanceled(default);

    public void SetCanceled() => TaskCompletionSource.Require(TrySetCanceled());

    public bool TrySetCanceled(CancellationToken cancellationToken) => Task.TrySetCanceled(cancellationToken);

    public void SetCanceled(CancellationToken cancellationToken) =>
        TaskCompletionSource.Require(TrySetCanceled(cancellationToken));
}
