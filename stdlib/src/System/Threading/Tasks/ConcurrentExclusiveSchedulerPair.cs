using System.Collections.Generic;
using System.Runtime.CompilerServices;

namespace System.Threading.Tasks;

/// <summary>
/// Runs the tasks of its two sides in runners, which are tasks of the target scheduler: one exclusive runner or
/// several concurrent ones. Queued exclusive tasks go first.
/// </summary>
public class ConcurrentExclusiveSchedulerPair
{
    private const int Unlimited = -1;

    /// <summary>The side whose runner this thread is in.</summary>
    [ThreadStatic]
    private static Side t_running;

    private readonly object _gate = new();
    private readonly Task _completion = new(state: null, TaskCreationOptions.RunContinuationsAsynchronously);
    private readonly TaskScheduler _target;
    private readonly Side _concurrent;
    private readonly Side _exclusive;
    private readonly int _maxItemsPerTask;
    private bool _isClosed;
    private Exception _failure;

    public ConcurrentExclusiveSchedulerPair() : this(TaskScheduler.Default) { }

    public ConcurrentExclusiveSchedulerPair(TaskScheduler taskScheduler)
        : this(taskScheduler, Environment.ProcessorCount) { }

    public ConcurrentExclusiveSchedulerPair(TaskScheduler taskScheduler, int maxConcurrencyLevel)
        : this(taskScheduler, maxConcurrencyLevel, Unlimited) { }

    public ConcurrentExclusiveSchedulerPair(TaskScheduler taskScheduler, int maxConcurrencyLevel, int maxItemsPerTask)
    {
        _target = taskScheduler ?? throw new ArgumentNullException(nameof(taskScheduler));
        int level = Limit(maxConcurrencyLevel);
        _maxItemsPerTask = Limit(maxItemsPerTask);
        if (taskScheduler.MaximumConcurrencyLevel is > 0 and var most)
            level = Math.Min(level, most);
        _concurrent = new Side(this, level);
        _exclusive = new Side(this, 1);
    }

    public TaskScheduler ConcurrentScheduler => _concurrent;

    public TaskScheduler ExclusiveScheduler => _exclusive;

    public Task Completion => _completion;

    public void Complete()
    {
        lock (_gate)
        {
            _isClosed = true;
            Advance();
        }
    }

    private static int Limit(int value, [CallerArgumentExpression(nameof(value))] string name = "") =>
        value == Unlimited ? int.MaxValue : value > 0 ? value : throw new ArgumentOutOfRangeException(name);

    /// <summary>Starts the runners that may start, or completes. The gate is held.</summary>
    private void Advance()
    {
        if (_exclusive.Runners > 0)
            return;
        if (_exclusive.Tasks.Count == 0)
        {
            int wanted = Math.Min(_concurrent.Tasks.Count, _concurrent.MaximumConcurrencyLevel - _concurrent.Runners);
            for (; wanted > 0 && _concurrent.Tasks.Count > 0; wanted--)
                StartRunner(_concurrent);
        }
        else if (_concurrent.Runners == 0)
            StartRunner(_exclusive);
        if (!_isClosed || _concurrent.Runners + _exclusive.Runners > 0)
            return;
        if (_failure == null)
            _completion.TrySetResult();
        else
            _completion.TrySetException(_failure);
    }

    private void StartRunner(Side side)
    {
        side.Runners++;
        try
        {
            const TaskCreationOptions Options =
                TaskCreationOptions.PreferFairness | TaskCreationOptions.DenyChildAttach;
            Task.Factory.StartNew(() => Run(side), default, Options, _target);
        }
        catch (TaskSchedulerException failure)
        {
            side.Runners--;
            _failure ??= failure;
            _isClosed = true;
            _concurrent.Tasks.Clear();
            _exclusive.Tasks.Clear();
        }
    }

    private void Run(Side side)
    {
        Side outer = t_running;
        t_running = side;
        for (int count = 0; count < _maxItemsPerTask && Next(side) is { } task; count++)
            task.TryRun();
        t_running = outer;
        lock (_gate)
        {
            side.Runners--;
            Advance();
        }
    }

    private Task Next(Side side)
    {
        lock (_gate)
            return (side == _exclusive || _exclusive.Tasks.Count == 0) && side.Tasks.TryDequeue(out Task task)
                ? task
                : null;
    }

    private sealed class Side(ConcurrentExclusiveSchedulerPair pair, int level) : TaskScheduler
    {
        public readonly Queue<Task> Tasks = new();
        public int Runners;

        public override int MaximumConcurrencyLevel => level;

        protected internal override void QueueTask(Task task)
        {
            lock (pair._gate)
            {
                if (pair._isClosed)
                    throw new InvalidOperationException(GetType().ToString());
                Tasks.Enqueue(task);
                pair.Advance();
            }
        }

        protected override bool TryExecuteTaskInline(Task task, bool wasQueued) =>
            t_running == this && (wasQueued || !pair._isClosed) && task.TryRun();

        protected override IEnumerable<Task> GetScheduledTasks()
        {
            lock (pair._gate)
                return Tasks.ToArray();
        }
    }
}
