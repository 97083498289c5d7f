using System;
using System.Threading.Tasks;

namespace Minics.Parallelism;

/// <summary>
/// Every form of a loop's delegates, as the most general one. A loop with no local state has only a step.
/// </summary>
internal readonly struct LoopBody<TItem, TLocal>(
    Func<TItem, ParallelLoopState, TLocal, TLocal> step, Func<TLocal> begin = null, Action<TLocal> end = null)
{
    public readonly Func<TItem, ParallelLoopState, TLocal, TLocal> Step = step;

    public TLocal Begin() => begin == null ? default : begin();

    public void End(TLocal local) => end?.Invoke(local);

    public LoopBody<TOther, TLocal> From<TOther>(Func<TOther, TItem> convert)
    {
        Func<TItem, ParallelLoopState, TLocal, TLocal> inner = Step;
        return new((other, state, local) => inner(convert(other), state, local), begin, end);
    }
}
