using System;
using System.Collections.Generic;
using System.Threading.Tasks;

namespace Minics.Parallelism;

/// <summary>A loop in which each member has one of the dynamic partitions of a source.</summary>
internal sealed class PartitionLoop<TItem, TLocal>(
    IEnumerable<KeyValuePair<long, TItem>> partitions, ParallelOptions options, LoopBody<TItem, TLocal> body)
    : ParallelLoop(options)
{
    private volatile bool _isExhausted;

    protected override bool HasUnclaimedWork => !_isExhausted;

    protected override void Work(ParallelLoopState state)
    {
        TLocal local = body.Begin();
        try
        {
            using IEnumerator<KeyValuePair<long, TItem>> items = partitions.GetEnumerator()
                ?? throw new InvalidOperationException("The Partitioner source returned a null enumerator.");
            while (!IsHalted && items.MoveNext())
            {
                KeyValuePair<long, TItem> item = items.Current;
                if (Excludes(item.Key))
                    break;
                state.Iteration = item.Key;
                state.Claims++;
                local = body.Step(item.Value, state, local);
            }
            _isExhausted = true;
        }
        catch (Exception failure)
        {
            Fail(failure);
        }
        body.End(local);
    }
}
