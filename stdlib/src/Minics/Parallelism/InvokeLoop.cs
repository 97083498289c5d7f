using System;
using System.Threading;
using System.Threading.Tasks;

namespace Minics.Parallelism;

/// <summary>Calls each of some actions, even after one has failed.</summary>
internal sealed class InvokeLoop(Action[] actions, ParallelOptions options) : ParallelLoop(options)
{
    private volatile int _claimed;

    protected override bool HasUnclaimedWork => _claimed < actions.Length;

    protected override void Work(ParallelLoopState state)
    {
        while (!IsHalted && (state.Iteration = Interlocked.Increment(ref _claimed) - 1) < actions.Length)
        {
            try
            {
                actions[state.Iteration]();
            }
            catch (Exception failure)
            {
                Fail(failure, halts: false);
            }
        }
    }
}
