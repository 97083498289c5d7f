namespace System.Linq;

public enum ParallelExecutionMode
{
    Default,
    ForceParallelism,
}
