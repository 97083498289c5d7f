using System.Collections.Generic;
using System.Threading;
using Minics.Tasks;

namespace System.Collections.Concurrent;

public class BlockingCollection<T> : IReadOnlyCollection<T>, IDisposable
{
    private readonly IProducerConsumerCollection<T> _items;

    public BlockingCollection() : this(new ConcurrentQueue<T>()) { }

    public BlockingCollection(int boundedCapacity) : this(new ConcurrentQueue<T>(), boundedCapacity) { }

    public BlockingCollection(IProducerConsumerCollection<T> collection) => (_items, BoundedCapacity) = (collection, -1);

    public BlockingCollection(IProducerConsumerCollection<T> collection, int boundedCapacity)
    {
        ArgumentOutOfRangeException.ThrowIfNegativeOrZero(boundedCapacity, nameof(boundedCapacity));
        (_items, BoundedCapacity) = (collection, boundedCapacity);
    }

    public int BoundedCapacity { get; }
    public int Count => _items.Count;
    public bool IsAddingCompleted { get; private set; }
    public bool IsCompleted => IsAddingCompleted && Count == 0;

    public void Add(T item) => Add(item, default);

    /// <summary>Goes past the bound rather than wait: a consumer that then blocked could never hand back to the producer.</summary>
    public void Add(T item, CancellationToken cancellationToken)
    {
        cancellationToken.ThrowIfCancellationRequested();
        if (IsAddingCompleted)
            throw new InvalidOperationException("The collection has been marked as complete with regards to additions.");
        _items.TryAdd(item);
    }

    public bool TryAdd(T item) => TryAdd(item, 0);

    public bool TryAdd(T item, int millisecondsTimeout)
    {
        bool hasRoom = Scheduler.WaitUntil(() => IsAddingCompleted || (uint)Count < (uint)BoundedCapacity, millisecondsTimeout);
        if (hasRoom)
            Add(item);
        return hasRoom;
    }

    public T Take() => Take(default);

    public T Take(CancellationToken cancellationToken) =>
        TryTake(out T item, Timeout.Infinite, cancellationToken)
            ? item
            : throw new InvalidOperationException(
                "The collection argument is empty and has been marked as complete with regards to additions.");

    public bool TryTake(out T item) => TryTake(out item, 0);

    public bool TryTake(out T item, TimeSpan timeout) => TryTake(out item, Scheduler.Milliseconds(timeout, nameof(timeout)));

    public bool TryTake(out T item, int millisecondsTimeout) => TryTake(out item, millisecondsTimeout, default);

    public bool TryTake(out T item, int millisecondsTimeout, CancellationToken cancellationToken)
    {
        Scheduler.WaitUntil(() => IsAddingCompleted || Count > 0, millisecondsTimeout, cancellationToken);
        return _items.TryTake(out item);
    }

    public void CompleteAdding() => IsAddingCompleted = true;

    public IEnumerable<T> GetConsumingEnumerable() => GetConsumingEnumerable(default);

    public IEnumerable<T> GetConsumingEnumerable(CancellationToken cancellationToken)
    {
        while (TryTake(out T item, Timeout.Infinite, cancellationToken))
            yield return item;
    }

    public T[] ToArray() => _items.ToArray();

    public void Dispose() { }

    IEnumerator<T> IEnumerable<T>.GetEnumerator() => _items.GetEnumerator();

    IEnumerator IEnumerable.GetEnumerator() => _items.GetEnumerator();
}
