using System.Collections.Generic;

namespace System.Threading.Tasks;

public class TaskCompletionSource
{
    public TaskCompletionSource() : this(null, TaskCreationOptions.None) { }

    public TaskCompletionSource(TaskCreationOptions creationOptions) : this(null, creationOptions) { }

    public TaskCompletionSource(object state) : this(state, TaskCreationOptions.None) { }

    public TaskCompletionSource(object state, TaskCreationOptions creationOptions) => Task = new Task(state, creationOptions);

    public Task Task { get; }

    public bool TrySetResult() => Task.TrySetResult();

    public void SetResult() => Require(TrySetResult());

    public bool TrySetException(Exception exception) => Task.TrySetException(exception);

    public void SetException(Exception exception) => Require(TrySetException(exception));

    public bool TrySetException(IEnumerable<Exception> exceptions) => Task.TrySetExceptions(exceptions);

    public void SetException(IEnumerable<Exception> exceptions) => Require(TrySetException(exceptions));

    public bool TrySetCanceled() => Task.TrySetCanceled(default);

    public void SetCanceled() => Require(TrySetCanceled());

    public bool TrySetCanceled(CancellationToken cancellationToken) => Task.TrySetCanceled(cancellationToken);

    public void SetCanceled(CancellationToken cancellationToken) => Require(TrySetCanceled(cancellationToken));

    internal static void Require(bool wasPending)
    {
        if (!wasPending)
            throw new InvalidOperationException(
                "An attempt was made to transition a task to a final state when it had already completed.");
    }
}
