using System;
using System.Threading;

namespace Minics.Tasks;

/// <summary>
/// Sets the pool's target, on the timers' thread, for as long as work is queued that no worker is free for. It adds
/// a worker soon if all of them are waiting, and after longer if they compute but finish nothing.
/// </summary>
internal static class StarvationCheck
{
    public const int IntervalMilliseconds = 10;
    public const int ChecksWithoutProgress = 25;

    /// <summary>
    /// Each so many workers lengthen the interval by a millisecond, so that a large pool grows slowly.
    /// </summary>
    private const int WorkersPerMillisecond = 8;

    private static readonly TimerEntry s_timer = new(Check, null) { RunsOnTimerThread = true };
    private static volatile int s_isArmed;
    private static int s_checksWithoutProgress;
    private static bool s_wereAllWaiting;

    /// <summary>If the system refuses the timers' thread, the pool stays as it is until the next call.</summary>
    public static void Arm()
    {
        if (s_isArmed != 0 || Interlocked.Exchange(ref s_isArmed, 1) != 0)
            return;
        try
        {
            s_timer.Set(IntervalMilliseconds + WorkerPool.Workers.Length / WorkersPerMillisecond);
        }
        catch (OutOfMemoryException)
        {
            s_isArmed = 0;
        }
    }

    public static bool IsWaiting(Thread thread) => (thread.ThreadState & ThreadState.WaitSleepJoin) != 0;

    /// <summary>Setting the target arms the check again if work is still queued.</summary>
    private static void Check(object state)
    {
        int target = NextTarget();
        Interlocked.Exchange(ref s_isArmed, 0);
        WorkerPool.SetTarget(target);
    }

    private static int NextTarget()
    {
        int running = 0;
        int runningFreely = 0;
        bool hasProgressed = false;
        foreach (Worker worker in WorkerPool.Workers)
        {
            long completed = Volatile.Read(ref worker.Completed);
            bool hasFinishedWork = completed != worker.CompletedAtLastCheck;
            worker.CompletedAtLastCheck = completed;
            hasProgressed |= hasFinishedWork;
            if (!worker.IsActive || IsWaiting(worker.Thread))
                continue;
            running++;
            if (hasFinishedWork)
                runningFreely++;
        }

        bool hasWork = WorkerPool.HasWork;
        bool areAllWaiting = hasWork && running == 0;
        bool isBlocked = areAllWaiting && s_wereAllWaiting;
        s_wereAllWaiting = areAllWaiting;
        s_checksWithoutProgress = hasWork && !hasProgressed ? s_checksWithoutProgress + 1 : 0;
        if (isBlocked || s_checksWithoutProgress >= ChecksWithoutProgress)
        {
            s_checksWithoutProgress = 0;
            return WorkerPool.Active + 1;
        }
        return runningFreely > WorkerPool.MinThreads ? WorkerPool.Target - 1 : WorkerPool.Target;
    }
}
