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
}
