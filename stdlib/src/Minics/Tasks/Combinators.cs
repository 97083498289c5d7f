using System;
using System.Collections.Generic;
using System.Threading;
using System.Threading.Tasks;

namespace Minics.Tasks;

/// <summary>Tasks that are made of other tasks.</summary>
internal static class Combinators
{
    public static TTask[] Snapshot<TTask>(IEnumerable<TTask> tasks) where TTask : Task
    {
        ArgumentNullException.ThrowIfNull(tasks, nameof(tasks));
        TTask[] all = new List<TTask>(tasks).ToArray();
        foreach (TTask task in all)
        {
            if (task == null)
                throw new ArgumentException("The tasks argument included a null value.", nameof(tasks));
        }
        return all;
    }

    /// <summary>Exceptions are listed in the order of the tasks if <paramref name="byPosition"/>, and otherwise as they happen.</summary>
    public static Task<TResult> All<TResult>(Task[] tasks, bool byPosition, Func<TResult> result)
    {
        var whole = new Task<TResult>();
        var finished = new List<Task>(tasks.Length);
        if (tasks.Length == 0)
            whole.TrySetResult(result());
        foreach (Task task in tasks)
        {
            task.Then(() =>
            {
                finished.Add(task);
                if (finished.Count == tasks.Length && !whole.TryFailLike(byPosition ? tasks : finished.ToArray()))
                    whole.TrySetResult(result());
            });
        }
        return whole;
    }

    public static Task<TResult[]> Results<TResult>(Task<TResult>[] tasks) =>
        All(tasks, true, () => Array.ConvertAll(tasks, task => task.Result));

    public static Task<TTask> Any<TTask>(TTask[] tasks) where TTask : Task
    {
        if (tasks.Length == 0)
            throw new ArgumentException("The tasks argument contains no tasks.", nameof(tasks));
        var first = new Task<TTask>();
        for (int i = 0; i < tasks.Length && !first.IsCompleted; i++)
        {
            TTask task = tasks[i];
            task.Then(() => first.TrySetResult(task));
        }
        return first;
    }

    /// <summary>A task that ends as the one that <paramref name="outer"/> produces does.</summary>
    public static Task<TResult> Unwrap<TInner, TResult>(Task<TInner> outer) where TInner : Task
    {
        ArgumentNullException.ThrowIfNull(outer, "task");
        var proxy = new Task<TResult>();
        outer.Then(() =>
        {
            Task inner = outer.IsCompletedSuccessfully ? (Task)outer.Result : outer;
            if (inner == null)
                proxy.TrySetCanceled(CancellationToken.None);
            else
                proxy.Follow(inner);
        });
        return proxy;
    }

    public static Task<TResult> Limited<TResult>(Task task, int timeout, CancellationToken token)
    {
        var proxy = new Task<TResult>();
        proxy.Follow(task);
        proxy.Limit(timeout, () => proxy.TrySetException(new TimeoutException()), token);
        return proxy;
    }

    /// <summary>The tasks, in the order in which they complete from now on.</summary>
    public static IAsyncEnumerable<TTask> Each<TTask>(TTask[] tasks) where TTask : Task
    {
        Task<TTask>[] places = Array.ConvertAll(tasks, _ => new Task<TTask>());
        int completed = 0;
        foreach (TTask task in tasks)
            task.Then(() => places[completed++].TrySetResult(task));
        return Take();

        async IAsyncEnumerable<TTask> Take()
        {
            foreach (Task<TTask> place in places)
                yield return await place;
        }
    }
}
