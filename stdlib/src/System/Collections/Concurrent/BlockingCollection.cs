using System.Collections.Generic;
using System.Threading;
using Minics;
using Minics.Tasks;

namespace System.Collections.Concurrent;

public class BlockingCollection<T> : IReadOnlyCollection<T>, ICollection, IDisposable
{
    private readonly IProducerConsumerCollection<T> _items;

    // A waiter claims its item or its place before its turn comes, so that no other can have it meanwhile.
    private int _unclaimed;
    private int _placesTaken;
    private bool _isClosed;
    private bool _isDisposed;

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
        if (collection.Count > boundedCapacity)
            throw new ArgumentException(
                "The collection argument contains more items than are allowed by the boundedCapacity.");
        BoundedCapacity = boundedCapacity;
    }

    public int BoundedCapacity
    {
        get => Live(field);
        private init;
    }

    public int Count => Live(_unclaimed);
    public bool IsAddingCompleted => Live(_isClosed);
    public bool IsCompleted => IsAddingCompleted && Count == 0;

    bool ICollection.IsSynchronized => Live(false);
    object ICollection.SyncRoot => throw Errors.NoSyncRoot();

    public void Add(T item) => Add(item, default);

    public void Add(T item, CancellationToken cancellationToken) => TryAdd(item, Timeout.Infinite, cancellationToken);

    public bool TryAdd(T item) => TryAdd(item, 0);

    public bool TryAdd(T item, TimeSpan timeout) => TryAdd(item, Scheduler.Milliseconds(timeout, nameof(timeout)));

    public bool TryAdd(T item, int millisecondsTimeout) => TryAdd(item, millisecondsTimeout, default);

    public bool TryAdd(T item, int millisecondsTimeout, CancellationToken cancellationToken)
    {
        CheckWait(millisecondsTimeout, cancellationToken);
        bool isRefused = false;
        bool TryClaimRoom() => (isRefused = _isClosed) || (uint)_placesTaken < (uint)BoundedCapacity && ++_placesTaken > 0;
        if (!Scheduler.WaitUntil(TryClaimRoom, millisecondsTimeout, cancellationToken))
            return false;
        if (isRefused)
            throw new InvalidOperationException("The collection has been marked as complete with regards to additions.");
        if (!_items.TryAdd(item))
        {
            _placesTaken--;
            throw new InvalidOperationException("The underlying collection didn't accept the item.");
        }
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
        CheckWait(millisecondsTimeout, cancellationToken);
        bool isClaimed = false;
        bool TryClaimItem() => (isClaimed = _unclaimed > 0 && _unclaimed-- > 0) || _isClosed;
        Scheduler.WaitUntil(TryClaimItem, millisecondsTimeout, cancellationToken);
        item = default;
        if (!isClaimed)
            return false;
        _placesTaken--;
        return _items.TryTake(out item);
    }

    public void CompleteAdding() => _isClosed = Live(true);

    public IEnumerable<T> GetConsumingEnumerable() => GetConsumingEnumerable(default);

    public IEnumerable<T> GetConsumingEnumerable(CancellationToken cancellationToken)
    {
        while (!IsCompleted && TryTake(out T item, Timeout.Infinite, cancellationToken))
            yield return item;
    }

    public T[] ToArray() => Live(_items).ToArray();
    public void CopyTo(T[] array, int index) => ((ICollection)this).CopyTo(array, index);


    public void Dispose()
    {
        Dispose(true);
        GC.SuppressFinalize(this);
    }

    void ICollection.CopyTo(Array array, int index)
    {
        T[] items = ToArray();
        if (array is { Rank: 1 } && index >= 0 && array.Length - index < items.Length)
            throw Errors.NoRoom(nameof(index));
        Copying.CheckRoom(array, index, items.Length, CopyChecks.Linked);
        Copying.VectorToAnyArray(items, items.Length, array, index, CopyChecks.NamesArray);
    }

    IEnumerator<T> IEnumerable<T>.GetEnumerator() => Live(_items).GetEnumerator();
    IEnumerator IEnumerable.GetEnumerator() => Live(_items).GetEnumerator();

    protected virtual void Dispose(bool disposing) => _isDisposed = true;

    /// <summary>Gives its argument, unless the collection has been disposed of.</summary>
    private TValue Live<TValue>(TValue value)
    {
        ObjectDisposedException.ThrowIf(_isDisposed, this);
        return value;
    }

    private void CheckWait(int millisecondsTimeout, CancellationToken cancellationToken)
    {
        ArgumentOutOfRangeException.ThrowIfLessThan(millisecondsTimeout, Timeout.Infinite);
        Live(cancellationToken).ThrowIfCancellationRequested();
    }
}
