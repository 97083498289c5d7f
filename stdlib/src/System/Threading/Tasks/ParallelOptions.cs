namespace System.Threading.Tasks;

public class ParallelOptions
{
    public int MaxDegreeOfParallelism
    {
        get;
        set =>
            field = value is -1 or > 0 ? value : throw new ArgumentOutOfRangeException(nameof(MaxDegreeOfParallelism));
    } = -1;

    public CancellationToken CancellationToken { get; set; }

    public TaskScheduler TaskScheduler { get; set; } = TaskScheduler.Default;

    internal TaskScheduler EffectiveScheduler => TaskScheduler ?? TaskScheduler.Current;

    internal int EffectiveDegree(int usual)
    {
        int degree = MaxDegreeOfParallelism > 0 ? MaxDegreeOfParallelism : usual;
        int level = EffectiveScheduler.MaximumConcurrencyLevel;
        return level > 0 ? Math.Min(degree, level) : degree;
    }
}
