using Minics.Tasks;

namespace System.Threading.Tasks;

public static class TaskExtensions
{
    public static Task Unwrap(this Task<Task> task) => Combinators.Unwrap<Task, object>(task);

    public static Task<TResult> Unwrap<TResult>(this Task<Task<TResult>> task) =>
        Combinators.Unwrap<Task<TResult>, TResult>(task);
}
