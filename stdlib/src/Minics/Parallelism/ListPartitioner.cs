using System;
using System.Collections.Concurrent;
using System.Collections.Generic;

namespace Minics.Parallelism;

/// <summary>Cuts a list into equal ranges, once.</summary>
internal sealed class ListPartitioner<T>(IList<T> list)
    : OrderablePartitioner<T>(keysOrderedInEachPartition: true, keysOrderedAcrossPartitions: true, keysNormalized: true)
{
    public override IList<IEnumerator<KeyValuePair<long, T>>> GetOrderablePartitions(int partitionCount)
    {
        ArgumentOutOfRangeException.ThrowIfNegativeOrZero(partitionCount, nameof(partitionCount));
        var partitions = new IEnumerator<KeyValuePair<long, T>>[partitionCount];
        int length = Math.DivRem(list.Count, partitionCount, out int longer);
        int start = 0;
        for (int i = 0; i < partitionCount; i++)
        {
            int end = start + length + (i < longer ? 1 : 0);
            partitions[i] = Walk(start, end);
            start = end;
        }
        return partitions;
    }

    private IEnumerator<KeyValuePair<long, T>> Walk(int start, int end)
    {
        for (int i = start; i < end; i++)
            yield return new KeyValuePair<long, T>(i, list[i]);
    }
}
