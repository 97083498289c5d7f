using System.Diagnostics;
using System.Runtime.CompilerServices;
using System.Threading;
using System.Threading.Tasks;

namespace Minics.Tasks;

/// <summary>A thread of the pool. Its work has no caller, so what that throws is unhandled.</summary>
[StackTraceHidden]
internal sealed class Worker
{
    private const string Name = ".NET TP Worker";
    private const int IdleMilliseconds = 20_000;

    /// <summary>
    /// One item in so many comes from the shared queue first, and one from another worker, so that a queue that never
    /// empties cannot starve the rest.
    /// </summary>
    private const int FairnessInterval = 64;

    public readonly StealingDeque Deque = new();
    public readonly Thread Thread;

    /// <summary>Neither idle nor blocked on a task.</summary>
    public volatile bool IsActive;

    public Worker NextIdle;

    /// <summary>How many items it has run. Others read this only as an estimate.</summary>
    public long Completed;

    /// <summary>What the starvation check last saw of <see cref="Completed"/>.</summary>
    public long CompletedAtLastCheck;

    private int _victim;

    public Worker() => Thread = new Thread(Serve) { IsBackground = true, IsThreadPoolThread = true, Name = Name };

    /// <summary>Forgets the newest tasks for as long as they have been run ahead of their turn.</summary>
    public void DropStartedTasks()
    {
        while (Deque.Newest is Task { Status: >= TaskStatus.Running })
            Deque.Pop();
    }

    private void Serve()
    {
        Flow flow = Flow.Current;
        flow.Worker = this;
        do
        {
            while (Search(flow))
                WorkerPool.BeginSearch();
            WorkerPool.AddIdle(this);
        }
        while (Sleep());
    }

    /// <summary>
    /// Runs all the work that it can find, or gives false if there is none. Its frame dies before a sleep.
    /// </summary>
    [MethodImpl(MethodImplOptions.NoInlining)]
    private bool Search(Flow flow)
    {
        IWorkItem item;
        for (int spins = 0; (item = Find()) == null;)
        {
            if (!WorkerPool.MaySpin || !Waits.Spin(ref spins))
                return false;
        }
        WorkerPool.EndSearch();
        do
        {
            item.Run();
            Completed++;
            flow.Synchronization = null;
            flow.Enter(null);
        }
        while ((item = Find()) != null);
        Thread.Name = Name;
        if (!Thread.IsBackground)
            Thread.IsBackground = true;
        return true;
    }

    private IWorkItem Find()
    {
        if (WorkerPool.Active > WorkerPool.Target)
            return null;
        IWorkItem outOfTurn = (Completed % FairnessInterval) switch
        {
            FairnessInterval / 2 => Steal(),
            FairnessInterval - 1 => TakeShared(),
            _ => null,
        };
        return outOfTurn ?? Deque.Pop() ?? TakeShared() ?? Steal();
    }

    private static IWorkItem TakeShared() => WorkerPool.Shared.TryDequeue(out IWorkItem item) ? item : null;

    /// <summary>Takes from the other workers in turn.</summary>
    private IWorkItem Steal()
    {
        Worker[] workers = WorkerPool.Workers;
        for (int tries = 0; tries < workers.Length; tries++)
        {
            if (++_victim >= workers.Length)
                _victim = 0;
            if (workers[_victim] != this && workers[_victim].Deque.Steal() is { } item)
                return item;
        }
        return null;
    }

    /// <summary>Gives false if the worker has retired. An interrupt was meant for work that has ended.</summary>
    private bool Sleep()
    {
        for (long deadline = Waits.Deadline(IdleMilliseconds); !IsActive;)
        {
            if (Thread.Park(deadline) || Thread.TakeInterrupt())
                continue;
            if (WorkerPool.TryRetire(this))
                return false;
            deadline = Waits.Deadline(IdleMilliseconds);
        }
        return true;
    }
}
