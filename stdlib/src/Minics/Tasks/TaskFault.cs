using System;
using System.Runtime.ExceptionServices;
using System.Threading;
using System.Threading.Tasks;

namespace Minics.Tasks;

/// <summary>
/// The exceptions of a faulted task. If it dies before anything has looked at them, that is reported.
/// </summary>
internal sealed class TaskFault(Task task, ExceptionDispatchInfo[] causes)
{
    private AggregateException _aggregate;

    /// <summary>Whether the task's parent has waited for it, and so does not fault in its turn.</summary>
    public bool IsSeenByParent { get; set; }

    public AggregateException Aggregate =>
        _aggregate ?? LazyInitializer.Publish(ref _aggregate, new AggregateException(ObserveExceptions()));

    ~TaskFault()
    {
        const string Message =
            "A Task's exception(s) were not observed either by Waiting on the Task or accessing its Exception "
            + "property. As a result, the unobserved exception was rethrown by the finalizer thread.";
        TaskScheduler.ReportUnobserved(task, new AggregateException(Message, ObserveExceptions()));
    }

    public ExceptionDispatchInfo[] Observe()
    {
        GC.SuppressFinalize(this);
        return causes;
    }

    public Exception[] ObserveExceptions() => Array.ConvertAll(Observe(), cause => cause.SourceException);
}
