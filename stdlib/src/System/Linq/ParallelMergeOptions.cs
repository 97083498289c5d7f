namespace System.Linq;

public enum ParallelMergeOptions
{
    Default,
    NotBuffered,
    AutoBuffered,
    FullyBuffered,
}
