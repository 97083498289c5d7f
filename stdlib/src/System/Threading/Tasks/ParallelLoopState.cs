using Minics.Parallelism;

namespace System.Threading.Tasks;

/// <summary>Each member of a loop has one.</summary>
public class ParallelLoopState
{
    internal long Iteration;

    /// <summary>Counts items, for a loop whose iterations may have no numbers.</summary>
    internal long Claims;

    internal Task Task;

    /// <summary>Null until the member begins.</summary>
    internal volatile Thread Thread;

    private readonly ParallelLoop _loop;

    internal ParallelLoopState(ParallelLoop loop) => _loop = loop;

    public bool IsStopped => _loop.IsStopped;

    public bool IsExceptional => _loop.IsExceptional;

    public long? LowestBreakIteration => _loop.LowestBreak;

    public bool ShouldExitCurrentIteration => _loop.Excludes(Iteration);

    /// <summary>Changes as the member gets on.</summary>
    internal long Progress => Volatile.Read(ref Iteration) + Volatile.Read(ref Claims);

    public void Stop() => _loop.Stop();

    public void Break() => _loop.Break(Iteration);
}
