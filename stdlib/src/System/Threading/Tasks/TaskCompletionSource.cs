using System.Collections.Generic;

namespace System.Threading.Tasks;

public class TaskCompletionSource
{
    public TaskCompletionSource() : this(null, TaskCreationOptions.None) { }

    public TaskCompletionSource(TaskCreationOptions creationOptions) : this(null, creationOptions) { }

    public TaskCompletionSource(object state) : this(state, TaskCreationOptions.None) { }

    public TaskCompletionSource(object state, TaskCreationOptions creationOptions) =>
        Task = new Task(state, creationOptions);

    public Task Task { get; }

    public bool TrySetResult() => Settled(Task, Task.TrySetResult());

    public void SetResult() => Require(TrySetResult());

    public bool TrySetException(Exception exception) => Settled(Task, Task.TrySetException(exception));

    public void SetException(Exception exception) => Require(TrySetException(exception));

    public bool TrySetException(IEnumerable<Exception> exceptions) => Settled(Task, Task.TrySetExceptions(exceptions));

    public void SetException(IEnumerable<Exception> exceptions) => Require(TrySetException(exceptions));

    public bool TrySetCanceled() => Settled(Task, Task.TrySetCanceled(default));

    public void SetCanceled() => Require(TrySetCanceled());

    public bool TrySetCanceled(CancellationToken cancellationToken) =>
        Settled(Task, Task.TrySetCanceled(cancellationToken));

    public void SetCanceled(CancellationToken cancellationToken) => Require(TrySetCanceled(cancellationToken));

    public bool TrySetFromTask(Task completedTask) => Completed(completedTask).IsCompletedSuccessfully
        ? TrySetResult()
        : Settled(Task, Task.TryFailLike([completedTask], mayInline: true));

    public void SetFromTask(Task completedTask) => Require(TrySetFromTask(completedTask));

    internal static Task Completed(Task completedTask)
    {
        ArgumentNullException.ThrowIfNull(completedTask, nameof(completedTask));
        return completedTask.IsCompleted
            ? completedTask
            : throw new ArgumentException("The provided task must have already completed.", nameof(completedTask));
    }

    /// <summary>
    /// Gives the outcome of an attempt. One that lost a race returns only once the task has completed.
    /// </summary>
    internal static bool Settled(Task task, bool isWon)
    {
        for (SpinWait spinner = default; !isWon && !task.IsCompleted;)
            spinner.SpinOnce();
        return isWon;
    }

    internal static void Require(bool wasPending)
    {
        if (!wasPending)
            throw new InvalidOperationException(
                "An attempt was made to transition a task to a final state when it had already completed.");
    }
}
