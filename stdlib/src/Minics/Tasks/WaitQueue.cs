using System.Collections.Generic;
using System.Threading;
using System.Threading.Tasks;

namespace Minics.Tasks;

/// <summary>Tasks that wait their turn for something. One that is cancelled or times out loses its place.</summary>
internal sealed class WaitQueue<T>
{
    private readonly Queue<Task<T>> _waiting = new Queue<Task<T>>();

    /// <summary>On a timeout the task's result is the default value.</summary>
    public Task<T> Join(CancellationToken token, int timeout = Timeout.Infinite, object state = null)
    {
        var turn = new Task<T>(state, TaskCreationOptions.RunContinuationsAsynchronously);
        _waiting.Enqueue(turn);
        turn.Limit(timeout, () => turn.TrySetResult(default), token);
        return turn;
    }

    /// <summary>Takes the first task that is still waiting, or gives null.</summary>
    public Task<T> Next()
    {
        while (_waiting.Count > 0)
        {
            Task<T> turn = _waiting.Dequeue();
            if (!turn.IsCompleted)
                return turn;
        }
        return null;
    }
}
