using System;
using System.Threading;
using System.Threading.Tasks;

namespace Minics.Tasks;

/// <summary>Tasks for pairs of Begin and End methods.</summary>
internal static class AsyncPattern
{
    public static Task<TResult> Begin<TResult>(
        Func<AsyncCallback, object, IAsyncResult> beginMethod, Func<IAsyncResult, TResult> endMethod, object state,
        TaskCreationOptions creationOptions)
    {
        ArgumentNullException.ThrowIfNull(beginMethod, nameof(beginMethod));
        ArgumentNullException.ThrowIfNull(endMethod, nameof(endMethod));
        var task = NewTask<TResult>(state, creationOptions);
        IAsyncResult begun;
        try
        {
            begun = beginMethod(EndIfLater, state);
        }
        catch
        {
            // A parent must not wait for it.
            task.TrySetResult();
            throw;
        }
        if (begun.CompletedSynchronously)
            End(task, endMethod, begun);
        return task;

        void EndIfLater(IAsyncResult result)
        {
            if (!result.CompletedSynchronously)
                End(task, endMethod, result);
        }
    }

    public static Task<TResult> Await<TResult>(
        IAsyncResult asyncResult, Func<IAsyncResult, TResult> endMethod, TaskCreationOptions creationOptions,
        TaskScheduler scheduler)
    {
        ArgumentNullException.ThrowIfNull(asyncResult, nameof(asyncResult));
        ArgumentNullException.ThrowIfNull(endMethod, nameof(endMethod));
        ArgumentNullException.ThrowIfNull(scheduler, nameof(scheduler));
        var task = NewTask<TResult>(null, creationOptions);
        if (asyncResult.IsCompleted)
            EndOnScheduler(null, false);
        else
            ThreadPool.RegisterWaitForSingleObject(asyncResult.AsyncWaitHandle, EndOnScheduler, null, -1, true);
        return task;

        void EndOnScheduler(object state, bool timedOut) =>
            Task.StartContinuation(() => End(task, endMethod, asyncResult), scheduler, inline: true, default);
    }

    private static Task<TResult> NewTask<TResult>(object state, TaskCreationOptions creationOptions) =>
        creationOptions is TaskCreationOptions.None or TaskCreationOptions.AttachedToParent
            ? new Task<TResult>(state, creationOptions)
            : throw new ArgumentOutOfRangeException(nameof(creationOptions));

    private static void End<TResult>(Task<TResult> task, Func<IAsyncResult, TResult> endMethod, IAsyncResult result)
    {
        TResult value;
        try
        {
            value = endMethod(result);
        }
        catch (Exception failure)
        {
            task.TrySetThrown(failure);
            return;
        }
        task.TrySetResult(value);
    }
}
