using Minics.Tasks;

namespace System.Threading;

public static class ThreadPool
{
    private static readonly object s_limits = new();

    // Linux has no completion ports, so these are only kept to be read back.
    private static int s_minPortThreads = 1;
    private static int s_maxPortThreads = 1000;

    public static int ThreadCount => WorkerPool.Workers.Length;

    public static long PendingWorkItemCount => WorkerPool.Pending;

    public static long CompletedWorkItemCount => WorkerPool.Completed;

    public static bool QueueUserWorkItem(WaitCallback callBack) => QueueUserWorkItem(callBack, null);

    public static bool QueueUserWorkItem(WaitCallback callBack, object state) =>
        QueueUserWorkItem(AsAction(callBack), state, preferLocal: false);

    public static bool QueueUserWorkItem<TState>(Action<TState> callBack, TState state, bool preferLocal) =>
        Queue(callBack, state, Flow.Capture(), preferLocal);

    public static bool UnsafeQueueUserWorkItem(WaitCallback callBack, object state) =>
        UnsafeQueueUserWorkItem(AsAction(callBack), state, preferLocal: false);

    public static bool UnsafeQueueUserWorkItem<TState>(Action<TState> callBack, TState state, bool preferLocal) =>
        Queue(callBack, state, null, preferLocal);

    public static bool UnsafeQueueUserWorkItem(IThreadPoolWorkItem callBack, bool preferLocal)
    {
        ArgumentNullException.ThrowIfNull(callBack, nameof(callBack));
        return Queue(static item => item.Execute(), callBack, null, preferLocal);
    }

    public static RegisteredWaitHandle RegisterWaitForSingleObject(
        WaitHandle waitObject, WaitOrTimerCallback callBack, object state, int millisecondsTimeOutInterval,
        bool executeOnlyOnce) =>
        RegisterWaitForSingleObject(waitObject, callBack, state, (long)millisecondsTimeOutInterval, executeOnlyOnce);

    public static RegisteredWaitHandle RegisterWaitForSingleObject(
        WaitHandle waitObject, WaitOrTimerCallback callBack, object state, uint millisecondsTimeOutInterval,
        bool executeOnlyOnce) =>
        RegisterWaitForSingleObject(waitObject, callBack, state, (int)millisecondsTimeOutInterval, executeOnlyOnce);

    public static RegisteredWaitHandle RegisterWaitForSingleObject(
        WaitHandle waitObject, WaitOrTimerCallback callBack, object state, TimeSpan timeout, bool executeOnlyOnce) =>
        RegisterWaitForSingleObject(
            waitObject, callBack, state, Waits.Milliseconds(timeout, nameof(timeout)), executeOnlyOnce);

    public static RegisteredWaitHandle RegisterWaitForSingleObject(
        WaitHandle waitObject, WaitOrTimerCallback callBack, object state, long millisecondsTimeOutInterval,
        bool executeOnlyOnce)
    {
        ArgumentOutOfRangeException.ThrowIfLessThan(millisecondsTimeOutInterval, Timeout.Infinite);
        ArgumentOutOfRangeException.ThrowIfGreaterThan(millisecondsTimeOutInterval, int.MaxValue);
        ArgumentNullException.ThrowIfNull(waitObject, nameof(waitObject));
        ArgumentNullException.ThrowIfNull(callBack, nameof(callBack));
        return new RegisteredWaitHandle(
            waitObject, timedOut => callBack(state, timedOut), (int)millisecondsTimeOutInterval, executeOnlyOnce);
    }

    public static void GetMinThreads(out int workerThreads, out int completionPortThreads)
    {
        workerThreads = WorkerPool.MinThreads;
        completionPortThreads = s_minPortThreads;
    }

    public static void GetMaxThreads(out int workerThreads, out int completionPortThreads)
    {
        workerThreads = WorkerPool.MaxThreads;
        completionPortThreads = s_maxPortThreads;
    }

    public static void GetAvailableThreads(out int workerThreads, out int completionPortThreads)
    {
        workerThreads = Math.Clamp(WorkerPool.MaxThreads - WorkerPool.Busy, 0, WorkerPool.MaxThreads);
        completionPortThreads = s_maxPortThreads;
    }

    public static bool SetMinThreads(int workerThreads, int completionPortThreads)
    {
        lock (s_limits)
        {
            if ((uint)workerThreads > WorkerPool.MaxThreads || (uint)completionPortThreads > s_maxPortThreads)
                return false;
            WorkerPool.MinThreads = Math.Max(workerThreads, 1);
            s_minPortThreads = Math.Max(completionPortThreads, 1);
            WorkerPool.SetTarget(workerThreads);
            return true;
        }
    }

    public static bool SetMaxThreads(int workerThreads, int completionPortThreads)
    {
        lock (s_limits)
        {
            if (workerThreads < WorkerPool.MinThreads || completionPortThreads < s_minPortThreads)
                return false;
            WorkerPool.MaxThreads = Math.Min(workerThreads, WorkerPool.MostThreads);
            s_maxPortThreads = Math.Min(completionPortThreads, WorkerPool.MostThreads);
            WorkerPool.SetTarget(WorkerPool.Target);
            return true;
        }
    }

    private static Action<object> AsAction(WaitCallback callBack) => callBack == null ? null : callBack.Invoke;

    private static bool Queue<TState>(Action<TState> callBack, TState state, ExecutionContext context, bool preferLocal)
    {
        ArgumentNullException.ThrowIfNull(callBack, nameof(callBack));
        WorkerPool.Queue(new CallbackWork<TState>(callBack, state, context), preferLocal);
        return true;
    }
}
