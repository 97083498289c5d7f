using System.Collections.Generic;
using Minics.Tasks;

namespace System.Threading.Tasks;

public abstract class TaskScheduler
{
    private static int s_lastId;

    private int _id;

    protected TaskScheduler() { }

    public static event EventHandler<UnobservedTaskExceptionEventArgs> UnobservedTaskException;

    public static TaskScheduler Default => PoolScheduler.Instance;

    public static TaskScheduler Current => Flow.Current.Task?.VisibleScheduler ?? Default;

    public int Id
    {
        get
        {
            // The default scheduler has the first.
            if (_id == 0)
                Interlocked.CompareExchange(ref _id, this == Default ? 1 : 1 + Interlocked.Increment(ref s_lastId), 0);
            return _id;
        }
    }

    public virtual int MaximumConcurrencyLevel => int.MaxValue;

    public static TaskScheduler FromCurrentSynchronizationContext() => new ContextScheduler(
        SynchronizationContext.Current
        ?? throw new InvalidOperationException(
            "The current SynchronizationContext may not be used as a TaskScheduler."));

    internal static void ReportUnobserved(Task task, AggregateException exception) =>
        UnobservedTaskException?.Invoke(task, new UnobservedTaskExceptionEventArgs(exception));

    internal bool TryRunInline(Task task, bool wasQueued)
    {
        bool hasRun = TryExecuteTaskInline(task, wasQueued);
        if (hasRun && task.Status == TaskStatus.WaitingToRun)
            throw new InvalidOperationException(
                "The TryExecuteTaskInline call to the underlying scheduler succeeded, but the task body was not "
                + "invoked.");
        return hasRun;
    }

    protected internal abstract void QueueTask(Task task);

    protected internal virtual bool TryDequeue(Task task) => false;

    protected abstract bool TryExecuteTaskInline(Task task, bool taskWasPreviouslyQueued);

    protected abstract IEnumerable<Task> GetScheduledTasks();

    protected bool TryExecuteTask(Task task) => task.Scheduler == this
        ? task.TryRun()
        : throw new InvalidOperationException(
            "ExecuteTask may not be called for a task which was previously queued to a different TaskScheduler.");
}
