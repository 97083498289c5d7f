using System.Collections.Generic;

namespace System.Collections.Concurrent;

public abstract class Partitioner<TSource>
{
    public virtual bool SupportsDynamicPartitions => false;

    public abstract IList<IEnumerator<TSource>> GetPartitions(int partitionCount);

    public virtual IEnumerable<TSource> GetDynamicPartitions() => throw NotDynamic();

    private protected static Exception NotDynamic() =>
        new NotSupportedException("Dynamic partitions are not supported by this partitioner.");
}
