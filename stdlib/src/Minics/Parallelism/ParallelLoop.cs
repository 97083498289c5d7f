using System;
using System.Collections.Generic;
using System.Threading;
using System.Threading.Tasks;
using Minics.Tasks;

namespace Minics.Parallelism;

/// <summary>Work that the calling thread and some helpers claim piece by piece, until none is left.</summary>
/// <remarks>
/// Each member recruits the next as it begins, up to one for each core, so a short loop queues a single task. Past
/// that a timer recruits, while all the members wait or none gets on. When the first member has nothing left to claim
/// no other has either, so helpers that have not begun are cancelled, and a loop never waits for a free worker.
/// </remarks>
internal abstract class ParallelLoop(int maxDegree, TaskScheduler scheduler, CancellationToken token)
{
    private const long Unlimited = long.MaxValue;
    private const long Halted = long.MinValue;

    /// <summary>Its own lock guards it and the fields below, but for reads of those that are volatile.</summary>
    private readonly List<ParallelLoopState> _members = [];
    private List<Exception> _failures;
    private TimerEntry _watch;
    private bool _isClosed;
    private long _lowestBreak = Unlimited;
    private volatile bool _isBroken;
    private volatile bool _isStopped;

    /// <summary>No iteration above this begins.</summary>
    private long _limit = Unlimited;

    private long _progress;
    private int _checksWithoutProgress;
    private bool _wereAllWaiting;

    protected ParallelLoop(ParallelOptions options)
        : this(options.EffectiveDegree(int.MaxValue), options.EffectiveScheduler, options.CancellationToken) { }

    public bool IsStopped => _isStopped;

    public bool IsExceptional => Volatile.Read(ref _failures) != null;

    public bool IsHalted => Volatile.Read(ref _limit) == Halted;

    public long? LowestBreak => _isBroken ? Volatile.Read(ref _lowestBreak) : null;

    /// <summary>How many members there are unless they block.</summary>
    protected int Width { get; } = Math.Min(maxDegree, Math.Max(WorkerPool.MinThreads, 2));

    protected abstract bool HasUnclaimedWork { get; }

    public bool Excludes(long iteration) => iteration > Volatile.Read(ref _limit);

    public ParallelLoopResult Run()
    {
        token.ThrowIfCancellationRequested();
        CancellationTokenRegistration registration =
            token.UnsafeRegister(static loop => ((ParallelLoop)loop).Halt(), this);
        try
        {
            AddMember().RunSynchronously(scheduler);
        }
        finally
        {
            AwaitHelpers();
            registration.Unregister();
        }
        if (_failures != null && !_failures.TrueForAll(IsOwnCancellation))
            throw new AggregateException(_failures);
        token.ThrowIfCancellationRequested();
        return new ParallelLoopResult { IsCompleted = !_isStopped && !_isBroken, LowestBreakIteration = LowestBreak };
    }

    public void Stop()
    {
        lock (_members)
        {
            if (_isBroken)
                throw new InvalidOperationException("Stop was called after Break was called.");
            _isStopped = true;
            Halt();
        }
    }

    public void Break(long iteration)
    {
        lock (_members)
        {
            if (_isStopped)
                throw new InvalidOperationException("Break was called after Stop was called.");
            Volatile.Write(ref _lowestBreak, Math.Min(_lowestBreak, iteration));
            Volatile.Write(ref _limit, Math.Min(_limit, iteration));
            _isBroken = true;
        }
    }

    /// <summary>Claims and does work until there is none that may be done.</summary>
    protected abstract void Work(ParallelLoopState state);

    protected void Fail(Exception failure, bool halts = true)
    {
        lock (_members)
        {
            (_failures ??= []).Add(failure);
            if (halts)
                Halt();
        }
    }

    private void Halt()
    {
        lock (_members)
            Volatile.Write(ref _limit, Halted);
    }

    private bool IsOwnCancellation(Exception failure) =>
        failure is OperationCanceledException canceled
        && canceled.CancellationToken == token
        && token.IsCancellationRequested;

    private Task AddMember()
    {
        var member = new ParallelLoopState(this);
        member.Task = new Task(() => Participate(member));
        _members.Add(member);
        return member.Task;
    }

    private void Participate(ParallelLoopState member)
    {
        member.Thread = Thread.CurrentThread;
        try
        {
            Recruit();
            Work(member);
        }
        catch (Exception failure)
        {
            Fail(failure);
        }
    }

    private void Recruit()
    {
        lock (_members)
        {
            if (!WantsHelp())
                return;
            if (_members.Count < Width || scheduler is not PoolScheduler)
                AddMember().Launch(scheduler);
            else if (_watch == null)
                StartWatch();
        }
    }

    private bool WantsHelp() => !_isClosed && _members.Count < maxDegree && !IsHalted && HasUnclaimedWork;

    private void StartWatch()
    {
        _watch = new TimerEntry(Check, null) { RunsOnTimerThread = true, Context = Flow.Capture() };
        _watch.Set(StarvationCheck.IntervalMilliseconds, StarvationCheck.IntervalMilliseconds);
    }

    private void Check(object state)
    {
        lock (_members)
        {
            if (!WantsHelp() || _members[^1].Thread == null)
                return;
            long progress = 0;
            bool areAllWaiting = true;
            foreach (ParallelLoopState member in _members)
            {
                progress += member.Progress;
                areAllWaiting &= StarvationCheck.IsWaiting(member.Thread);
            }
            bool isBlocked = areAllWaiting && _wereAllWaiting;
            _wereAllWaiting = areAllWaiting;
            _checksWithoutProgress = progress == _progress ? _checksWithoutProgress + 1 : 0;
            _progress = progress;
            if (!isBlocked && _checksWithoutProgress < StarvationCheck.ChecksWithoutProgress)
                return;
            _checksWithoutProgress = 0;
            AddMember().Launch(scheduler);
        }
    }

    private void AwaitHelpers()
    {
        lock (_members)
        {
            _isClosed = true;
            _watch?.Dispose();
        }
        for (int i = _members.Count - 1; i > 0; i--)
        {
            if (!_members[i].Task.TrySetCanceled(default))
                _members[i].Task.Block(Waits.Never, default);
        }
        Flow.Current.Worker?.DropStartedTasks();
    }
}
