using Minics.Tasks;

namespace System.Threading;

public static class ThreadPool
{
    public static bool QueueUserWorkItem(WaitCallback callBack) => QueueUserWorkItem(callBack, null);

    public static bool QueueUserWorkItem(WaitCallback callBack, object state)
    {
        ArgumentNullException.ThrowIfNull(callBack, nameof(callBack));
        Scheduler.Post(() => callBack(state));
        return true;
    }

    public static bool QueueUserWorkItem<TState>(Action<TState> callBack, TState state, bool preferLocal) =>
        QueueUserWorkItem(callBack == null ? null : _ => callBack(state));
}
