using System.Collections.Generic;
using System.Threading;
using Minics;

namespace System.Collections.Concurrent;

/// <remarks>
/// Treiber's stack. A node never changes once it is pushed and is never pushed again, so the top is a snapshot, and a
/// compare-and-swap that finds the top that it read finds the same stack.
/// </remarks>
public class ConcurrentStack<T> : IProducerConsumerCollection<T>, IReadOnlyCollection<T>
{
    private volatile Node _top;

    public ConcurrentStack() { }

    public ConcurrentStack(IEnumerable<T> collection)
    {
        ArgumentNullException.ThrowIfNull(collection, nameof(collection));
        foreach (T item in collection)
            Push(item);
    }

    public int Count => Depth(_top);

    public bool IsEmpty => _top == null;

    bool ICollection.IsSynchronized => false;

    object ICollection.SyncRoot => throw Errors.NoSyncRoot();

    void ICollection.CopyTo(Array array, int index)
    {
        T[] items = ToArray();
        Copying.VectorToAnyArray(items, items.Length, Snapshots.Vector(array), index, CopyChecks.None);
    }

    public void Push(T item)
    {
        var node = new Node(item);
        Push(node, node);
    }

    public void PushRange(T[] items) => PushRange(items, 0, items?.Length ?? 0);

    public void PushRange(T[] items, int startIndex, int count)
    {
        CheckRange(items, startIndex, count);
        if (count == 0)
            return;
        var bottom = new Node(items[startIndex]);
        Node top = bottom;
        for (int i = 1; i < count; i++)
            top = new Node(items[startIndex + i]) { Below = top };
        Push(top, bottom);
    }

    public int TryPopRange(T[] items) => TryPopRange(items, 0, items?.Length ?? 0);

    public int TryPopRange(T[] items, int startIndex, int count)
    {
        CheckRange(items, startIndex, count);
        count = Pop(count, out Node top);
        Copy(top, items, startIndex, count);
        return count;
    }

    public bool TryPop(out T result)
    {
        bool isPopped = Pop(1, out Node top) == 1;
        result = isPopped ? top.Item : default;
        return isPopped;
    }

    public bool TryPeek(out T result)
    {
        Node top = _top;
        result = top == null ? default : top.Item;
        return top != null;
    }

    public void Clear() => _top = null;

    public T[] ToArray()
    {
        Node top = _top;
        var items = new T[Depth(top)];
        Copy(top, items, 0, items.Length);
        return items;
    }

    public void CopyTo(T[] array, int index) => ((ICollection)this).CopyTo(array, index);

    public IEnumerator<T> GetEnumerator() => From(_top);

    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

    bool IProducerConsumerCollection<T>.TryAdd(T item)
    {
        Push(item);
        return true;
    }

    bool IProducerConsumerCollection<T>.TryTake(out T item) => TryPop(out item);

    private static int Depth(Node node)
    {
        int depth = 0;
        for (; node != null; node = node.Below)
            depth++;
        return depth;
    }

    private static IEnumerator<T> From(Node node)
    {
        for (; node != null; node = node.Below)
            yield return node.Item;
    }

    private static void Copy(Node node, T[] items, int start, int count)
    {
        for (int i = 0; i < count; i++, node = node.Below)
            items[start + i] = node.Item;
    }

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

    private void Push(Node top, Node bottom)
    {
        for (SpinWait spinner = default; ; spinner.SpinOnce(sleep1Threshold: -1))
        {
            Node below = bottom.Below = _top;
            if (Interlocked.CompareExchange(ref _top, top, below) == below)
                return;
        }
    }

    /// <summary>Gives how many it took.</summary>
    private int Pop(int most, out Node top)
    {
        for (SpinWait spinner = default; ; spinner.SpinOnce(sleep1Threshold: -1))
        {
            Node rest = top = _top;
            int count = 0;
            for (; count < most && rest != null; rest = rest.Below)
                count++;
            if (count == 0 || Interlocked.CompareExchange(ref _top, rest, top) == top)
                return count;
        }
    }

    private sealed class Node(T item)
    {
        public readonly T Item = item;
        public Node Below;
    }
}
