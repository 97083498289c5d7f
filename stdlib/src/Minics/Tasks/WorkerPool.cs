using System;
using System.Collections.Concurrent;
using System.Threading;
using Minics.Locks;

namespace Minics.Tasks;

/// <summary>The thread pool: a shared queue, a deque for each worker, and the rule for waking workers.</summary>
/// <remarks>
/// A worker is idle, searching for work, running it, or blocked on a task. No work is left with nobody to find it:
/// whoever queues work fences and then wakes a worker unless one is searching, and whoever is the last to stop
/// searching, or blocks, fences and then wakes one if any work is queued. One of the two sees the other. So workers
/// wake one at a time, each as the one before finds work. If enough are active already, each of them searches when
/// its item ends, and <see cref="StarvationCheck"/> covers items that do not end.
/// </remarks>
internal static class WorkerPool
{
    public const int MostThreads = short.MaxValue;

    /// <summary>Past this many, a worker that blocks on a task is replaced only by the starvation check.</summary>
    private const int MostPromptReplacements = 256;

    public static readonly ConcurrentQueue<IWorkItem> Shared = new();

    /// <summary>Replaced under the gate, never changed.</summary>
    public static volatile Worker[] Workers = [];

    public static volatile int MinThreads = Waits.Cores;
    public static volatile int MaxThreads = MostThreads;

    /// <summary>How many workers should be active.</summary>
    public static volatile int Target = MinThreads;

    private static readonly object s_gate = new();

    /// <summary>A stack, so that the workers that are not needed stay idle for long enough to retire.</summary>
    private static Worker s_idle;

    /// <summary>Workers that are searching or running.</summary>
    private static volatile int s_active;
    private static volatile int s_searching;
    private static volatile int s_blocked;
    private static long s_completedByRetired;

    public static int Active => s_active;

    public static int Busy => s_active + s_blocked - s_searching;

    /// <summary>Whether so few are searching that one may spin.</summary>
    public static bool MaySpin => 2 * s_searching <= Waits.Cores;

    public static bool HasWork
    {
        get
        {
            foreach (Worker worker in Workers)
            {
                if (worker.Deque.Count > 0)
                    return true;
            }
            return !Shared.IsEmpty;
        }
    }

    public static long Pending
    {
        get
        {
            long count = Shared.Count;
            foreach (Worker worker in Workers)
                count += Math.Max(worker.Deque.Count, 0);
            return count;
        }
    }

    public static long Completed
    {
        get
        {
            using (new BriefLock(s_gate))
            {
                long count = s_completedByRetired;
                foreach (Worker worker in Workers)
                    count += worker.Completed;
                return count;
            }
        }
    }

    public static void Queue(IWorkItem item, bool preferLocal)
    {
        if (preferLocal && Flow.Current.Worker is { } worker)
            worker.Deque.Push(item);
        else
            Shared.Enqueue(item);
        if (s_searching == 0)
            WakeOne();
    }

    /// <summary>Starts one of the library's own threads, which takes no context along.</summary>
    public static Thread StartThread(ThreadStart start, string name)
    {
        var thread = new Thread(start) { IsBackground = true, Name = name };
        thread.UnsafeStart();
        return thread;
    }

    /// <summary>
    /// Lets another worker take this thread's place, if it is a worker. Gives whether to call EndBlocking.
    /// </summary>
    public static bool BeginBlocking()
    {
        if (Flow.Current.Worker is not { } worker || s_blocked >= MostPromptReplacements)
            return false;
        worker.IsActive = false;
        Interlocked.Increment(ref s_blocked);
        Interlocked.Decrement(ref s_active);
        WakeIfNeeded();
        return true;
    }

    public static void EndBlocking()
    {
        Flow.Current.Worker.IsActive = true;
        Interlocked.Decrement(ref s_blocked);
        Interlocked.Increment(ref s_active);
    }

    public static void BeginSearch() => Interlocked.Increment(ref s_searching);

    public static void EndSearch()
    {
        Interlocked.Decrement(ref s_searching);
        WakeIfNeeded();
    }

    public static void SetTarget(int target)
    {
        Interlocked.Exchange(ref Target, Math.Min(Math.Max(target, MinThreads), MaxThreads));
        WakeIfNeeded();
    }

    /// <summary>Ends a search that found nothing.</summary>
    public static void AddIdle(Worker worker)
    {
        using (new BriefLock(s_gate))
        {
            worker.IsActive = false;
            worker.NextIdle = s_idle;
            s_idle = worker;
            Interlocked.Decrement(ref s_active);
        }
        EndSearch();
    }

    /// <summary>Fails if the worker has been chosen to wake, or has work for others to steal.</summary>
    public static bool TryRetire(Worker worker)
    {
        using (new BriefLock(s_gate))
        {
            if (worker.IsActive || worker.Deque.Count > 0)
                return false;
            ref Worker link = ref s_idle;
            while (link != worker)
                link = ref link.NextIdle;
            link = worker.NextIdle;
            Remove(worker);
        }
        SetTarget(Target - 1);
        return true;
    }

    private static void WakeIfNeeded()
    {
        if (s_searching == 0 && HasWork)
            WakeOne();
    }

    /// <summary>The worker counts as searching from here on, so that others do not wake more.</summary>
    private static void WakeOne()
    {
        if (s_active >= Target)
        {
            StarvationCheck.Arm();
            return;
        }
        if (Interlocked.CompareExchange(ref s_searching, 1, 0) != 0)
            return;
        Worker worker;
        bool isNew;
        using (new BriefLock(s_gate))
        {
            isNew = s_idle == null;
            if (isNew && Workers.Length >= MaxThreads)
            {
                // Within the gate, so that a worker that becomes idle after this sees that nobody is searching.
                Interlocked.Decrement(ref s_searching);
                return;
            }
            worker = s_idle ?? Add();
            s_idle = worker.NextIdle;
            worker.NextIdle = null;
            Interlocked.Increment(ref s_active);
            worker.IsActive = true;
        }
        if (isNew)
            Start(worker);
        else
            worker.Thread.Unpark();
    }

    /// <summary>If the system refuses a thread, those that there are do the work.</summary>
    private static void Start(Worker worker)
    {
        try
        {
            worker.Thread.UnsafeStart();
        }
        catch (OutOfMemoryException)
        {
            using (new BriefLock(s_gate))
                Remove(worker);
            Interlocked.Decrement(ref s_active);
            Interlocked.Decrement(ref s_searching);
            if (Workers.Length == 0)
                throw;
            StarvationCheck.Arm();
        }
    }

    private static Worker Add()
    {
        var workers = new Worker[Workers.Length + 1];
        for (int i = 0; i < workers.Length - 1; i++)
            workers[i] = Workers[i];
        Worker worker = workers[workers.Length - 1] = new Worker();
        Workers = workers;
        return worker;
    }

    private static void Remove(Worker worker)
    {
        s_completedByRetired += worker.Completed;
        Workers = Array.FindAll(Workers, other => other != worker);
    }
}
