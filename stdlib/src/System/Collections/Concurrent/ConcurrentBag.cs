using System.Collections.Generic;
using Minics;

namespace System.Collections.Concurrent;

/// <summary>Threads take turns, so nothing is locked. An enumeration sees a copy.</summary>
public class ConcurrentBag<T> : IProducerConsumerCollection<T>, IReadOnlyCollection<T>
{
    private readonly Stack<T> _items;

    public ConcurrentBag() => _items = new Stack<T>();

    public ConcurrentBag(IEnumerable<T> collection) => _items = new Stack<T>(collection);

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

    public void Add(T item) => _items.Push(item);

    public bool TryTake(out T result) => _items.TryPop(out result);

    public bool TryPeek(out T result) => _items.TryPeek(out result);

    public void Clear() => _items.Clear();

    public T[] ToArray() => _items.ToArray();

    public void CopyTo(T[] array, int index)
    {
        ArgumentNullException.ThrowIfNull(array, nameof(array));
        ArgumentOutOfRangeException.ThrowIfNegative(index, nameof(index));
        T[] items = ToArray();
        if (items.Length > Math.Max(array.Length - index, 0))
            throw Errors.NoRoom(nameof(index));
        if (items.Length > 0)
            items.CopyTo(array, index);
    }

    public IEnumerator<T> GetEnumerator() => ((IEnumerable<T>)ToArray()).GetEnumerator();

    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

    bool IProducerConsumerCollection<T>.TryAdd(T item)
    {
        Add(item);
        return true;
    }
}
