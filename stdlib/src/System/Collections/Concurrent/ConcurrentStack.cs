using System.Collections.Generic;
using Minics;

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

    object ICollection.SyncRoot => this;

    void ICollection.CopyTo(Array array, int index) => Untyped.CopyTo(this, array, index);

    public void Push(T item) => _items.Push(item);

    public void PushRange(T[] items) => Array.ForEach(items, Push);

    public bool TryPop(out T result) => _items.TryPop(out result);

    public bool TryPeek(out T result) => _items.TryPeek(out result);

    public void Clear() => _items.Clear();

    public T[] ToArray() => _items.ToArray();

    public void CopyTo(T[] array, int index) => _items.CopyTo(array, index);

    public IEnumerator<T> GetEnumerator() => ((IEnumerable<T>)ToArray()).GetEnumerator();

    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

    bool IProducerConsumerCollection<T>.TryAdd(T item)
    {
        Push(item);
        return true;
    }

    bool IProducerConsumerCollection<T>.TryTake(out T item) => TryPop(out item);
}
