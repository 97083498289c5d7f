using System.Collections.Generic;
using System.Threading;
using Minics.Tasks;

namespace System.Collections.Concurrent;

public class BlockingCollection<T> : IReadOnlyCollection<T>, IDisposable
{
    private readonly IProducerConsumerCollection<T> _items;

    // A waiter claims its item or its place before its turn comes, so that no other can have it meanwhile.
    private int _unclaimed;
    private int _placesTaken;
    private bool _isClosed;

    public BlockingCollection() : this(new ConcurrentQueue<T>()) { }

    public BlockingCollection(int boundedCapacity) : this(new ConcurrentQueue<T>(), boundedCapacity) { }

    public BlockingCollection(IProducerConsumerCollection<T> collection)
    {
        ArgumentNullException.ThrowIfNull(collection, nameof(collection));
        (_items, BoundedCapacity) = (collection, -1);
        _unclaimed = _placesTaken = collection.Count;
    }

    public BlockingCollection(IProducerConsumerCollection<T> collection, int boundedCapacity) : this(collection)
    {
        ArgumentOutOfRangeException.ThrowIfNegativeOrZero(boundedCapacity, nameof(boundedCapacity));
        BoundedCapacity = boundedCapacity;
    }

    public int BoundedCapacity { get; }
    public int Count => _unclaimed;
    public bool IsAddingCompleted => _isClosed;
    public bool IsCompleted => IsAddingCompleted && Count == 0;

    public void Add(T item) => Add(item, default);

    public void Add(T item, CancellationToken cancellationToken) => TryAdd(item, Timeout.Infinite, cancellationToken);

    public bool TryAdd(T item) => TryAdd(item, 0);

    public bool TryAdd(T item, TimeSpan timeout) => TryAdd(item, Scheduler.Milliseconds(timeout, nameof(timeout)));

    public bool TryAdd(T item, int millisecondsTimeout) => TryAdd(item, millisecondsTimeout, default);

    public bool TryAdd(T item, int millisecondsTimeout, CancellationToken cancellationToken)
    {
        cancellationToken.ThrowIfCancellationRequested();
        bool isRefused = false;
        bool TryClaimRoom() => (isRefused = _isClosed) || (uint)_placesTaken < (uint)BoundedCapacity && ++_placesTaken > 0;
        if (!Scheduler.WaitUntil(TryClaimRoom, millisecondsTimeout, cancellationToken))
            return false;
        if (isRefused)
            throw new InvalidOperationException("The collection has been marked as complete with regards to additions.");
        _items.TryAdd(item);
        _unclaimed++;
        return true;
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
        cancellationToken.ThrowIfCancellationRequested();
        bool isClaimed = false;
        bool TryClaimItem() => (isClaimed = _unclaimed > 0 && _unclaimed-- > 0) || _isClosed;
        Scheduler.WaitUntil(TryClaimItem, millisecondsTimeout, cancellationToken);
        item = default;
        if (!isClaimed)
            return false;
        _placesTaken--;
        return _items.TryTake(out item);
    }

    public void CompleteAdding() => _isClosed = true;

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
