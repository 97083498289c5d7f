using System.Collections;
using System.Collections.Generic;
using Minics.Parallelism;

namespace System.Linq;

/// <summary>
/// A way to open a run of pieces. Their outcomes are always put together in order, which every query allows. A method
/// that is given settings runs this query as a part of a larger one, which has those.
/// </summary>
public class ParallelQuery<TSource> : ParallelQuery, IEnumerable<TSource>
{
    internal readonly Func<QuerySettings, Chunks<TSource>> Open;

    /// <summary>The program's own sequence, if no operator has changed its items.</summary>
    internal IEnumerable<TSource> Source;

    /// <summary>Whether no operator has been applied, not even one that gives a setting.</summary>
    internal bool IsStart;

    internal ParallelQuery(QuerySettings settings, Func<QuerySettings, Chunks<TSource>> open) : base(settings) =>
        Open = open;

    public virtual IEnumerator<TSource> GetEnumerator() => (IsStart ? Source : Results()).GetEnumerator();

    internal override IEnumerator GetUntypedEnumerator() => GetEnumerator();

    internal override ParallelQuery<object> Boxed() => this.Select(item => (object)item);

    internal ParallelQuery<TSource> With(QuerySettings more) => new(Settings.And(more), Open) { Source = Source };

    /// <summary>The items, with any failure of the source or of an operator inside an AggregateException.</summary>
    internal IEnumerable<TSource> Results()
    {
        using IEnumerator<TSource> items = Settings.Guard(Stream(Settings).GetEnumerator);
        Func<bool> moveNext = items.MoveNext;
        while (Settings.Guard(moveNext))
            yield return items.Current;
    }

    /// <summary>The items, computed a few pieces ahead of whoever reads them, who may stop early.</summary>
    internal IEnumerable<TSource> Stream(QuerySettings settings) => settings.Watch(Source ?? Merge(settings));

    internal List<TPart> Fold<TPart>(QuerySettings settings, Func<IEnumerable<TSource>, TPart> fold) =>
        settings.Guard(() =>
        {
            using Chunks<TSource> chunks = Open(settings);
            var loop = new QueryLoop<TSource, TPart>(chunks, fold, 0, long.MaxValue, settings);
            loop.Run();
            return loop.Parts;
        });

    internal TSource[] Collect(QuerySettings settings)
    {
        List<TSource[]> parts = Fold(settings, Enumerable.ToArray);
        long count = 0;
        foreach (TSource[] part in parts)
            count += part.Length;
        var items = new TSource[count];
        int start = 0;
        foreach (TSource[] part in parts)
        {
            Array.Copy(part, 0, items, start, part.Length);
            start += part.Length;
        }
        return items;
    }

    private IEnumerable<TSource> Merge(QuerySettings settings)
    {
        long window = settings.Merging switch
        {
            ParallelMergeOptions.NotBuffered => settings.Degree,
            ParallelMergeOptions.FullyBuffered => long.MaxValue,
            _ => Chunks<TSource>.OfEachLength * settings.Degree,
        };
        using Chunks<TSource> chunks = Open(settings);
        for (long first = 0; chunks.HasMore; first += window)
        {
            var loop = new QueryLoop<TSource, TSource[]>(chunks, Enumerable.ToArray, first, window, settings);
            loop.Run();
            foreach (TSource[] part in loop.Parts)
            {
                foreach (TSource item in part)
                    yield return item;
            }
        }
    }
}
