using System.Collections.Generic;
using System.Diagnostics;
using System.Threading.Tasks;

namespace Minics.Tasks;

/// <summary>
/// Stands for the pool. A task that is given this scheduler has none, and goes to the pool by itself.
/// </summary>
internal sealed class PoolScheduler : TaskScheduler
{
    public static readonly PoolScheduler Instance = new();

    protected internal override void QueueTask(Task task) => throw new UnreachableException();

    protected override bool TryExecuteTaskInline(Task task, bool wasQueued) => throw new UnreachableException();

    protected override IEnumerable<Task> GetScheduledTasks() => throw new UnreachableException();
}
