using System;
using System.Collections.Generic;
using System.Runtime.CompilerServices;
using System.Threading;
using System.Threading.Tasks;

namespace Minics.Tasks;

/// <summary>What the methods that take several tasks share.</summary>
internal static class Combinators
{
    public static TTask[] Snapshot<TTask>(IEnumerable<TTask> tasks) where TTask : Task
    {
        ArgumentNullException.ThrowIfNull(tasks, nameof(tasks));
        TTask[] all = tasks is TTask[] array ? (TTask[])array.Clone() : new List<TTask>(tasks).ToArray();
        foreach (TTask task in all)
        {
            if (task == null)
                throw new ArgumentException("The tasks argument included a null value.", nameof(tasks));
        }
        return all;
    }

    public static TTask[] SnapshotOfSome<TTask>(IEnumerable<TTask> tasks) where TTask : Task =>
        Snapshot(tasks) is { Length: > 0 } all
            ? all
            : throw new ArgumentException("The tasks argument contains no tasks.", nameof(tasks));

    /// <summary>The tasks, in the order in which they complete from now on. Only one enumerator gets them.</summary>
    public static IAsyncEnumerable<TTask> Each<TTask>(TTask[] tasks) where TTask : Task
    {
        Task<TTask>[] places = Array.ConvertAll(tasks, _ => new Task<TTask>());
        int completed = 0;
        int isTaken = 0;
        foreach (TTask task in tasks)
            task.Then(() => places[Interlocked.Increment(ref completed) - 1].TrySetResult(task, mayInline: false));
        return Take();

        async IAsyncEnumerable<TTask> Take([EnumeratorCancellation] CancellationToken token = default)
        {
            if (Interlocked.Exchange(ref isTaken, 1) != 0)
                yield break;
            for (int i = 0; i < places.Length; i++)
            {
                token.ThrowIfCancellationRequested();
                TTask next = await places[i].WaitAsync(token).ConfigureAwait(false);
                places[i] = null;
                yield return next;
            }
        }
    }
}
