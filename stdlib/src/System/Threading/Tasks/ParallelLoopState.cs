namespace System.Threading.Tasks;

public class ParallelLoopState
{
    internal long Iteration;

    internal ParallelLoopState() { }

    public bool IsStopped { get; private set; }

    public long? LowestBreakIteration { get; private set; }

    public bool ShouldExitCurrentIteration => IsStopped;

    public void Stop() => IsStopped = true;

    public void Break() => LowestBreakIteration = Iteration;
}
