using System.Collections.Generic;
using System.Linq;
using Minics.Parallelism;

namespace System.Collections.Concurrent;

public static class Partitioner
{
    private const int RangesForEachCore = 3;

    public static OrderablePartitioner<TSource> Create<TSource>(IList<TSource> list, bool loadBalance)
    {
        ArgumentNullException.ThrowIfNull(list, nameof(list));
        return loadBalance
            ? new SequencePartitioner<TSource>(Enumerable.Range(0, list.Count).Select(i => list[i]), buffers: true)
            : new ListPartitioner<TSource>(list);
    }

    public static OrderablePartitioner<TSource> Create<TSource>(TSource[] array, bool loadBalance) =>
        Create((IList<TSource>)array ?? throw new ArgumentNullException(nameof(array)), loadBalance);

    public static OrderablePartitioner<TSource> Create<TSource>(IEnumerable<TSource> source) =>
        Create(source, EnumerablePartitionerOptions.None);

    public static OrderablePartitioner<TSource> Create<TSource>(
        IEnumerable<TSource> source, EnumerablePartitionerOptions partitionerOptions)
    {
        ArgumentNullException.ThrowIfNull(source, nameof(source));
        if ((partitionerOptions & ~EnumerablePartitionerOptions.NoBuffering) != 0)
            throw new ArgumentOutOfRangeException(nameof(partitionerOptions));
        return new SequencePartitioner<TSource>(
            source, buffers: partitionerOptions == EnumerablePartitionerOptions.None);
    }

    public static OrderablePartitioner<Tuple<long, long>> Create(long fromInclusive, long toExclusive) =>
        Create(fromInclusive, toExclusive, UsualSize(fromInclusive, toExclusive));

    public static OrderablePartitioner<Tuple<long, long>> Create(
        long fromInclusive, long toExclusive, long rangeSize) =>
        Ranges(fromInclusive, toExclusive, rangeSize, Tuple.Create);

    public static OrderablePartitioner<Tuple<int, int>> Create(int fromInclusive, int toExclusive) =>
        Create(fromInclusive, toExclusive, (int)UsualSize(fromInclusive, toExclusive));

    public static OrderablePartitioner<Tuple<int, int>> Create(int fromInclusive, int toExclusive, int rangeSize) =>
        Ranges(fromInclusive, toExclusive, rangeSize, (from, to) => Tuple.Create((int)from, (int)to));

    private static long UsualSize(long from, long to) =>
        Math.Max((long)((ulong)(to - from) / (ulong)(RangesForEachCore * Environment.ProcessorCount)), 1);

    private static OrderablePartitioner<T> Ranges<T>(
        long from, long toExclusive, long rangeSize, Func<long, long, T> make)
    {
        ArgumentOutOfRangeException.ThrowIfLessThanOrEqual(toExclusive, from, nameof(toExclusive));
        ArgumentOutOfRangeException.ThrowIfNegativeOrZero(rangeSize, nameof(rangeSize));
        return new SequencePartitioner<T>(Cut(), buffers: false);

        IEnumerable<T> Cut()
        {
            for (long start = from; start < toExclusive;)
            {
                long end = start + (long)Math.Min((ulong)(toExclusive - start), (ulong)rangeSize);
                yield return make(start, end);
                start = end;
            }
        }
    }
}
