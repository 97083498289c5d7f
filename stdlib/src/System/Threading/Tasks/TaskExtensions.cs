using Minics.Tasks;

namespace System.Threading.Tasks;

public static class TaskExtensions
{
    public static Task Unwrap(this Task<Task> task) =>
        Ready(task) ?? new Unwrapped<Task, Nothing>(task, cancelsOnThrow: false);

    public static Task<TResult> Unwrap<TResult>(this Task<Task<TResult>> task) =>
        Ready(task) ?? new Unwrapped<Task<TResult>, TResult>(task, cancelsOnThrow: false);

    private static TInner Ready<TInner>(Task<TInner> task) where TInner : Task
    {
        ArgumentNullException.ThrowIfNull(task, nameof(task));
        return task.IsCompletedSuccessfully ? task.Result : null;
    }
}
