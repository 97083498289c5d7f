using System.Collections;
using System.Collections.Generic;
using System.Threading;

namespace System.Linq;

/// <summary>A query that .NET may spread over threads. Here it runs in order, on the one thread.</summary>
public class ParallelQuery<TSource> : ParallelQuery, IEnumerable<TSource>
{
    internal readonly IEnumerable<TSource> _source;

    /// <summary>Whether no operator has been applied yet.</summary>
    internal bool _isStart;

    internal ParallelQuery(IEnumerable<TSource> source, CancellationToken token) : base(token) => _source = source;

    public virtual IEnumerator<TSource> GetEnumerator() => (_isStart ? _source : Results()).GetEnumerator();

    internal override IEnumerator GetUntypedEnumerator() => GetEnumerator();

    /// <summary>The items, with any failure of the source or of an operator inside an AggregateException.</summary>
    internal IEnumerable<TSource> Results()
    {
        using IEnumerator<TSource> items = Run(_source.GetEnumerator);
        Func<bool> moveNext = items.MoveNext;
        while (Run(moveNext))
            yield return items.Current;
    }
}
