namespace System.Linq;

public class OrderedParallelQuery<TSource> : ParallelQuery<TSource>
{
    internal OrderedParallelQuery(ParallelQuery before, IOrderedEnumerable<TSource> source)
        : base(source, before._token) { }
}
