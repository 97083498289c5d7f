using System.Collections.Generic;
using Minics.Parallelism;

namespace System.Linq;

/// <summary>The keys are computed in parallel, and the places of the items are then sorted by them.</summary>
public class OrderedParallelQuery<TSource> : ParallelQuery<TSource>
{
    private readonly ParallelQuery<TSource> _unsorted;
    private readonly Func<TSource[], QuerySettings, IOrderedEnumerable<int>> _rank;

    private OrderedParallelQuery(
        ParallelQuery<TSource> unsorted, Func<TSource[], QuerySettings, IOrderedEnumerable<int>> rank)
        : base(unsorted.Settings, settings => Sort(unsorted.Collect(settings), rank, settings))
    {
        _unsorted = unsorted;
        _rank = rank;
    }

    public override IEnumerator<TSource> GetEnumerator() => base.GetEnumerator();

    internal static OrderedParallelQuery<TSource> By<TKey>(
        ParallelQuery<TSource> source, Func<TSource, TKey> keyOf, IComparer<TKey> comparer, bool descending) =>
        new(source, (items, settings) =>
        {
            TKey[] keys = items.AsParallel().Select(keyOf).Collect(settings);
            IEnumerable<int> places = Enumerable.Range(0, keys.Length);
            return descending
                ? places.OrderByDescending(i => keys[i], comparer)
                : places.OrderBy(i => keys[i], comparer);
        });

    internal OrderedParallelQuery<TSource> Then<TKey>(
        Func<TSource, TKey> keyOf, IComparer<TKey> comparer, bool descending) =>
        new(_unsorted, (items, settings) =>
        {
            TKey[] keys = items.AsParallel().Select(keyOf).Collect(settings);
            return _rank(items, settings).CreateOrderedEnumerable(i => keys[i], comparer, descending);
        });

    private static Chunks<TSource> Sort(
        TSource[] items, Func<TSource[], QuerySettings, IOrderedEnumerable<int>> rank, QuerySettings settings) =>
        ParallelEnumerable.ChunksOf(rank(items, settings).Select(i => items[i]).ToArray(), settings);
}
