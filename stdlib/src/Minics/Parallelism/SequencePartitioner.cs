using System;
using System.Collections.Concurrent;
using System.Collections.Generic;
using System.Threading;

namespace Minics.Parallelism;

/// <summary>Shares out a sequence in runs that lengthen slowly, or one item at a time.</summary>
internal sealed class SequencePartitioner<T>(IEnumerable<T> source, bool buffers)
    : OrderablePartitioner<T>(
        keysOrderedInEachPartition: true, keysOrderedAcrossPartitions: false, keysNormalized: true)
{
    private const int LongestRun = 256;
    private const int RunsOfEachLength = 4;

    public override bool SupportsDynamicPartitions => true;

    public override IList<IEnumerator<KeyValuePair<long, T>>> GetOrderablePartitions(int partitionCount)
    {
        ArgumentOutOfRangeException.ThrowIfNegativeOrZero(partitionCount, nameof(partitionCount));
        var shared = new SharedEnumerator<T>(source);
        var partitions = new IEnumerator<KeyValuePair<long, T>>[partitionCount];
        int users = partitionCount;
        for (int i = 0; i < partitionCount; i++)
            partitions[i] = new Partition<KeyValuePair<long, T>>(Walk(shared), Release);
        return partitions;

        void Release()
        {
            if (Interlocked.Decrement(ref users) == 0)
                shared.Dispose();
        }
    }

    public override IEnumerable<KeyValuePair<long, T>> GetOrderableDynamicPartitions()
    {
        var shared = new SharedEnumerator<T>(source);
        return new DynamicPartitions<KeyValuePair<long, T>>(() => Walk(shared), shared);
    }

    private IEnumerator<KeyValuePair<long, T>> Walk(SharedEnumerator<T> shared)
    {
        var buffer = new T[1];
        for (int runs = 1; shared.Take(buffer, out long start, out _) is > 0 and var count; runs++)
        {
            for (int i = 0; i < count; i++)
                yield return new KeyValuePair<long, T>(start + i, buffer[i]);
            if (buffers && runs % RunsOfEachLength == 0 && buffer.Length < LongestRun)
                buffer = new T[2 * buffer.Length];
        }
    }
}
