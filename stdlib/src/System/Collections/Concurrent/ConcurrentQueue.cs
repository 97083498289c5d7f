using System.Collections.Generic;
using Minics;

namespace System.Collections.Concurrent;

/// <summary>Threads take turns, so nothing is locked. An enumeration sees a copy.</summary>
public class ConcurrentQueue<T> : IProducerConsumerCollection<T>, IReadOnlyCollection<T>
{
    private readonly Queue<T> _items;

    public ConcurrentQueue() => _items = new Queue<T>();

    public ConcurrentQueue(IEnumerable<T> collection) => _items = new Queue<T>(collection);

    public int Count => _items.Count;

    public bool IsEmpty => Count == 0;

    bool ICollection.IsSynchronized => false;

    object ICollection.SyncRoot => throw Errors.NoSyncRoot();

    void ICollection.CopyTo(Array array, int index)
    {
        if (array is T[] typed)
            CopyTo(typed, index);
        else
            Snapshots.CopyTo(ToArray(), array, index);
    }

    public void Enqueue(T item) => _items.Enqueue(item);

    public bool TryDequeue(out T result) => _items.TryDequeue(out result);

    public bool TryPeek(out T result) => _items.TryPeek(out result);

    public void Clear() => _items.Clear();

    public T[] ToArray() => _items.ToArray();

    public void CopyTo(T[] array, int index) =>
        Copying.ToArray(ToArray(), Count, array, index, CopyChecks.PastEndLacksRoom);

    public IEnumerator<T> GetEnumerator() => Snapshots.Of(ToArray());

    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

    bool IProducerConsumerCollection<T>.TryAdd(T item)
    {
        Enqueue(item);
        return true;
    }

    bool IProducerConsumerCollection<T>.TryTake(out T item) => TryDequeue(out item);
}
