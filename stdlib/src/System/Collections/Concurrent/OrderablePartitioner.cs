using System.Collections.Generic;
using System.Linq;
using Minics.Parallelism;

namespace System.Collections.Concurrent;

public abstract class OrderablePartitioner<TSource> : Partitioner<TSource>
{
    protected OrderablePartitioner(
        bool keysOrderedInEachPartition, bool keysOrderedAcrossPartitions, bool keysNormalized)
    {
        KeysOrderedInEachPartition = keysOrderedInEachPartition;
        KeysOrderedAcrossPartitions = keysOrderedAcrossPartitions;
        KeysNormalized = keysNormalized;
    }

    public bool KeysOrderedInEachPartition { get; }

    public bool KeysOrderedAcrossPartitions { get; }

    public bool KeysNormalized { get; }

    public abstract IList<IEnumerator<KeyValuePair<long, TSource>>> GetOrderablePartitions(int partitionCount);

    public virtual IEnumerable<KeyValuePair<long, TSource>> GetOrderableDynamicPartitions() => throw NotDynamic();

    public override IList<IEnumerator<TSource>> GetPartitions(int partitionCount)
    {
        IList<IEnumerator<KeyValuePair<long, TSource>>> partitions = GetOrderablePartitions(partitionCount);
        if (partitions.Count != partitionCount)
            throw new InvalidOperationException("GetPartitions returned an incorrect number of partitions.");
        return partitions.Select(Values).ToArray();
    }

    public override IEnumerable<TSource> GetDynamicPartitions()
    {
        IEnumerable<KeyValuePair<long, TSource>> partitions = GetOrderableDynamicPartitions();
        return new DynamicPartitions<TSource>(() => Values(partitions.GetEnumerator()), partitions as IDisposable);
    }

    private static IEnumerator<TSource> Values(IEnumerator<KeyValuePair<long, TSource>> pairs)
    {
        return new Partition<TSource>(Walk(), pairs.Dispose);

        IEnumerator<TSource> Walk()
        {
            while (pairs.MoveNext())
                yield return pairs.Current.Value;
        }
    }
}
