using System;
using System.Diagnostics;
using System.Runtime.ExceptionServices;
using System.Threading;
using System.Threading.Tasks;

namespace Minics.Tasks;

/// <summary>
/// Where an await resumes. A place is a synchronisation context or a scheduler, or null for the pool.
/// </summary>
[StackTraceHidden]
internal static class Resumption
{
    public static object CurrentPlace(Flow flow) =>
        flow.Synchronization is { } context && context.GetType() != typeof(SynchronizationContext)
            ? context
            : flow.Task?.VisibleScheduler;

    /// <summary>What an awaiter does, which never resumes before it returns. A null task has completed.</summary>
    public static void After(Task task, IResumable resumable, bool keepsPlace)
    {
        IContinuation continuation = resumable;
        if (keepsPlace && CurrentPlace(Flow.Current) is { } place)
            continuation = new PlacedResumption(resumable, place);
        if (task == null || !task.TryAttach(continuation))
            continuation.Continue(task, mayInline: false);
    }

    /// <summary>Resumes behind the work that is queued already.</summary>
    public static void Yield(IWorkItem work) => At(CurrentPlace(Flow.Current), work, mayInline: false, isFair: true);

    /// <summary>Work for the pool runs inline, unless this thread belongs to another place.</summary>
    public static void OnPool(IWorkItem work, bool mayInline)
    {
        Flow flow = Flow.Current;
        if (mayInline && CurrentPlace(flow) == null)
            RunOutsideTask(flow, work);
        else
            WorkerPool.Queue(work, preferLocal: true);
    }

    public static void At(object place, IWorkItem work, bool mayInline, bool isFair = false)
    {
        if (place != null)
            AtOtherPlace(place, work, mayInline, isFair);
        else if (isFair)
            WorkerPool.Queue(work, preferLocal: false);
        else
            OnPool(work, mayInline);
    }

    /// <summary>For an exception that no task can hold: it is thrown in the context, or else unhandled.</summary>
    public static void ThrowLater(Exception exception, SynchronizationContext context)
    {
        var thrown = ExceptionDispatchInfo.Capture(exception);
        try
        {
            (context ?? new SynchronizationContext()).Post(Rethrow, thrown);
        }
        catch (Exception failure) when (context != null)
        {
            ThrowLater(new AggregateException(exception, failure), null);
        }
    }

    private static void AtOtherPlace(object place, IWorkItem work, bool mayInline, bool isFair)
    {
        Flow flow = Flow.Current;
        if (place is TaskScheduler scheduler)
        {
            bool inline = mayInline && (flow.Worker != null || flow.Task?.VisibleScheduler == scheduler);
            Task.StartContinuation(work.Run, scheduler, inline, isFair ? TaskCreationOptions.PreferFairness : default);
        }
        else if (mayInline && flow.Synchronization == place)
            RunOutsideTask(flow, work);
        else
            Post((SynchronizationContext)place, work);
    }

    private static void Post(SynchronizationContext context, IWorkItem work)
    {
        try
        {
            context.Post(static work => ((IWorkItem)work).Run(), work);
        }
        catch (Exception failure)
        {
            ThrowLater(failure, null);
        }
    }

    private static void RunOutsideTask(Flow flow, IWorkItem work)
    {
        Task outer = flow.Task;
        flow.Task = null;
        work.Run();
        flow.Task = outer;
    }

    private static void Rethrow(object thrown) => ((ExceptionDispatchInfo)thrown).Throw();
}
