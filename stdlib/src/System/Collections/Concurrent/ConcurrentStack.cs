using System.Collections.Generic;
using Minics;
using Minics.Tasks;

namespace System.Collections.Concurrent;

/// <summary>Threads take turns, so nothing is locked. An enumeration sees a copy.</summary>
public class ConcurrentStack<T> : IProducerConsumerCollection<T>, IReadOnlyCollection<T>
{
    private readonly Stack<T> _items;

    public ConcurrentStack() => _items = new Stack<T>();

    public ConcurrentStack(IEnumerable<T> collection) => _items = new Stack<T>(collection);

    public int Count => _items.Count;

    public bool IsEmpty => Count == 0;

    bool ICollection.IsSynchronized => false;

    object ICollection.SyncRoot => throw Errors.NoSyncRoot();

    void ICollection.CopyTo(Array array, int index) =>
        Copying.VectorToAnyArray(ToArray(), Count, Snapshots.Vector(array), index, CopyChecks.None);

    public void Push(T item) => _items.Push(item);

    public void PushRange(T[] items) => PushRange(items, 0, items?.Length ?? 0);

    public void PushRange(T[] items, int startIndex, int count)
    {
        CheckRange(items, startIndex, count);
        using var hold = new TurnHold();
        for (int i = 0; i < count; i++)
            Push(items[startIndex + i]);
    }

    public int TryPopRange(T[] items) => TryPopRange(items, 0, items?.Length ?? 0);

    public int TryPopRange(T[] items, int startIndex, int count)
    {
        CheckRange(items, startIndex, count);
        using var hold = new TurnHold();
        count = Math.Min(count, Count);
        for (int i = 0; i < count; i++)
            items[startIndex + i] = _items.Pop();
        return count;
    }


    public bool TryPop(out T result) => _items.TryPop(out result);

    public bool TryPeek(out T result) => _items.TryPeek(out result);

    public void Clear() => _items.Clear();

    public T[] ToArray() => _items.ToArray();

    public void CopyTo(T[] array, int index) => ((ICollection)this).CopyTo(array, index);

    public IEnumerator<T> GetEnumerator() => Snapshots.Of(ToArray());

    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

    bool IProducerConsumerCollection<T>.TryAdd(T item)
    {
        Push(item);
        return true;
    }

    bool IProducerConsumerCollection<T>.TryTake(out T item) => TryPop(out item);

    private static void CheckRange(T[] items, int startIndex, int count)
    {
        ArgumentNullException.ThrowIfNull(items, nameof(items));
        ArgumentOutOfRangeException.ThrowIfNegative(count, nameof(count));
        ArgumentOutOfRangeException.ThrowIfNegative(startIndex, nameof(startIndex));
        ArgumentOutOfRangeException.ThrowIfGreaterThan(startIndex, items.Length, nameof(startIndex));
        if (count > items.Length - startIndex)
            throw new ArgumentException(
                "The sum of the startIndex and count arguments must be less than or equal to the collection's Count.");
    }
}
