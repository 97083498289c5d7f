using System.Collections.Generic;

namespace Minics.Tasks;

/// <summary>A buffer whose first item is its least.</summary>
internal sealed class PriorityBuffer<T>(IComparer<T> comparer) : IBuffer<T>
{
    private readonly PriorityQueue<T, T> _items = new(comparer);

    public int Count => _items.Count;

    public T First => _items.Peek();

    public void Add(T item) => _items.Enqueue(item, item);

    public T TakeFirst() => _items.Dequeue();
}
