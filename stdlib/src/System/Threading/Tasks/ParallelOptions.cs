namespace System.Threading.Tasks;

public class ParallelOptions
{
    public int MaxDegreeOfParallelism { get; set; } = -1;

    public CancellationToken CancellationToken { get; set; }
}
