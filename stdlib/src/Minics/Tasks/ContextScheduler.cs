using System.Collections.Generic;
using System.Threading;
using System.Threading.Tasks;

namespace Minics.Tasks;

/// <summary>Posts its tasks to a synchronisation context.</summary>
internal sealed class ContextScheduler(SynchronizationContext context) : TaskScheduler
{
    public override int MaximumConcurrencyLevel => 1;

    protected internal override void QueueTask(Task task) => context.Post(static task => ((Task)task).TryRun(), task);

    protected override bool TryExecuteTaskInline(Task task, bool wasQueued) =>
        SynchronizationContext.Current == context && task.TryRun();

    protected override IEnumerable<Task> GetScheduledTasks() => null;
}
