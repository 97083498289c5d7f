using System;
using System.Threading;
using System.Threading.Tasks;

namespace Minics.Tasks;

/// <summary>
/// Finds the first of some tasks to complete. Once it is over it holds nothing, and the losers drop it.
/// </summary>
internal sealed class Race<TTask> : IContinuation where TTask : Task
{
    private volatile Task<TTask> _winner;

    public ContinuationKind Kind => _winner == null ? ContinuationKind.Spent : ContinuationKind.Inline;

    public static Task<TTask> Start(TTask[] tasks) => new Race<TTask>().Enter(tasks);

    /// <summary>Blocks for the index of the winner, which is -1 at the deadline.</summary>
    public static int Wait(TTask[] tasks, long deadline, CancellationToken token)
    {
        var race = new Race<TTask>();
        try
        {
            Task<TTask> winner = race.Enter(tasks);
            return winner.Block(deadline, token) ? Array.IndexOf(tasks, winner.Result) : -1;
        }
        finally
        {
            race._winner = null;
        }
    }

    public void Continue(Task completed, bool mayInline) =>
        Interlocked.Exchange(ref _winner, null)?.TrySetResult((TTask)completed, mayInline);

    private Task<TTask> Enter(TTask[] tasks)
    {
        foreach (TTask task in tasks)
        {
            if (task.IsCompleted)
                return Task.FromResult(task);
        }
        Task<TTask> winner = _winner = new Task<TTask>();
        for (int i = 0; i < tasks.Length && _winner != null; i++)
            tasks[i].Then(this);
        return winner;
    }
}
