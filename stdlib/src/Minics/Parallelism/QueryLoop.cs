using System;
using System.Collections.Generic;
using System.Threading;
using System.Threading.Tasks;

namespace Minics.Parallelism;

/// <summary>Folds so many pieces of a query, from a given number on, and lists the outcomes in order.</summary>
internal sealed class QueryLoop<T, TPart>(
    Chunks<T> chunks, Func<IEnumerable<T>, TPart> fold, long first, long most, QuerySettings settings)
    : ParallelLoop(settings.Degree, TaskScheduler.Default, settings.Token)
{
    public readonly List<TPart> Parts = [];

    private long _left = most;

    protected override bool HasUnclaimedWork => Volatile.Read(ref _left) > 0 && chunks.HasMore;

    protected override void Work(ParallelLoopState state)
    {
        while (!IsHalted && Interlocked.Decrement(ref _left) >= 0 && chunks.Take(out long number) is { } chunk)
        {
            state.Claims++;
            TPart part = fold(chunk);
            lock (Parts)
            {
                while (Parts.Count <= number - first)
                    Parts.Add(default);
                Parts[(int)(number - first)] = part;
            }
        }
    }
}
