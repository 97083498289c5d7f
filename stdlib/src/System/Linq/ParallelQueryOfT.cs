using System.Collections.Generic;

namespace System.Linq;

/// <summary>A query that .NET may spread over threads. Here it runs in order, on the one thread.</summary>
public class ParallelQuery<TSource> : ParallelQuery, IEnumerable<TSource>
{
    internal readonly IEnumerable<TSource> _source;

    /// <summary>Whether no operator has been applied yet.</summary>
    internal bool _isStart;

    internal ParallelQuery(IEnumerable<TSource> source) : base(source) => _source = source;

    public virtual IEnumerator<TSource> GetEnumerator() => _source.GetEnumerator();
}
