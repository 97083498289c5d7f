using System;
using System.Threading;
using System.Threading.Tasks;

namespace Minics.Parallelism;

/// <summary>
/// A loop over numbers, which are claimed in ascending runs. A member's runs double, so that claims are rare, but are
/// a small share of what is left, so that all the members finish together.
/// </summary>
internal sealed class RangeLoop<TLocal>(long from, long to, ParallelOptions options, LoopBody<long, TLocal> body)
    : ParallelLoop(options)
{
    private const int LongestRun = 1 << 14;
    private const int RunsForEachMember = 8;

    private long _next = from;

    protected override bool HasUnclaimedWork => Volatile.Read(ref _next) < to;

    protected override void Work(ParallelLoopState state)
    {
        int length = 1;
        if (IsHalted || !TryClaim(ref length, out long start, out long end))
            return;
        TLocal local = body.Begin();
        try
        {
            while (RunSome(start, end, state, ref local) && TryClaim(ref length, out start, out end)) { }
        }
        catch (Exception failure)
        {
            Fail(failure);
        }
        body.End(local);
    }

    private bool RunSome(long start, long end, ParallelLoopState state, ref TLocal local)
    {
        Func<long, ParallelLoopState, TLocal, TLocal> step = body.Step;
        for (long index = start; index < end; index++)
        {
            if (Excludes(index))
                return false;
            state.Iteration = index;
            local = step(index, state, local);
        }
        return true;
    }

    private bool TryClaim(ref int length, out long start, out long end)
    {
        do
        {
            end = start = Volatile.Read(ref _next);
            if (start >= to)
                return false;
            ulong share = (ulong)(to - start) / (ulong)(RunsForEachMember * Width) + 1;
            end += share < (ulong)length ? (long)share : length;
        }
        while (Interlocked.CompareExchange(ref _next, end, start) != start);
        if (length < LongestRun)
            length *= 2;
        return true;
    }
}
