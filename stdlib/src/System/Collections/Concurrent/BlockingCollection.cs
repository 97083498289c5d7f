using System.Collections.Generic;
using System.Threading;
using System.Threading.Tasks;
using Minics;
using Minics.Tasks;

namespace System.Collections.Concurrent;

/// <remarks>
/// One gate guards the collection and its two lists of waiters. Each item wakes one taker and each free place one
/// adder, which then tries again. One that has waited may not have used its turn, so it wakes the next if that could go
/// on.
/// </remarks>
public class BlockingCollection<T> : IReadOnlyCollection<T>, ICollection, IDisposable
{
    private const int Unbounded = -1;
    private const int MostCollections = 63;

    private readonly object _gate = new();
    private readonly IProducerConsumerCollection<T> _items;
    private readonly WaitList<bool> _takers;
    private readonly WaitList<bool> _adders;
    private readonly int _capacity = Unbounded;
    private volatile int _count;
    private volatile bool _isClosed;
    private volatile bool _isDisposed;

    public BlockingCollection() : this(new ConcurrentQueue<T>()) { }

    public BlockingCollection(int boundedCapacity) : this(new ConcurrentQueue<T>(), boundedCapacity) { }

    public BlockingCollection(IProducerConsumerCollection<T> collection)
    {
        _items = collection ?? throw new ArgumentNullException(nameof(collection));
        _count = collection.Count;
        _takers = new WaitList<bool>(_gate);
        _adders = new WaitList<bool>(_gate);
    }

    public BlockingCollection(IProducerConsumerCollection<T> collection, int boundedCapacity) : this(collection)
    {
        ArgumentOutOfRangeException.ThrowIfNegativeOrZero(boundedCapacity, nameof(boundedCapacity));
        if (_count > boundedCapacity)
            throw new ArgumentException(
                "The collection argument contains more items than are allowed by the boundedCapacity.");
        _capacity = boundedCapacity;
    }

    private enum Outcome
    {
        Done,
        MustWait,
        Closed,
    }

    public int BoundedCapacity => Live(_capacity);
    public int Count => Live(_count);
    public bool IsAddingCompleted => Live(_isClosed);
    public bool IsCompleted => IsAddingCompleted && Count == 0;

    bool ICollection.IsSynchronized => Live(false);
    object ICollection.SyncRoot => throw Errors.NoSyncRoot();

    public static int AddToAny(BlockingCollection<T>[] collections, T item) => AddToAny(collections, item, default);

    public static int AddToAny(BlockingCollection<T>[] collections, T item, CancellationToken cancellationToken) =>
        TryAddToAny(collections, item, Timeout.Infinite, cancellationToken);

    public static int TryAddToAny(BlockingCollection<T>[] collections, T item) => TryAddToAny(collections, item, 0);

    public static int TryAddToAny(BlockingCollection<T>[] collections, T item, TimeSpan timeout) =>
        TryAddToAny(collections, item, Waits.Milliseconds(timeout, nameof(timeout)));

    public static int TryAddToAny(BlockingCollection<T>[] collections, T item, int millisecondsTimeout) =>
        TryAddToAny(collections, item, millisecondsTimeout, default);

    public static int TryAddToAny(
        BlockingCollection<T>[] collections, T item, int millisecondsTimeout, CancellationToken cancellationToken)
    {
        Check(collections, adds: true, millisecondsTimeout);
        Outcome outcome =
            Transfer(collections, adds: true, ref item, millisecondsTimeout, cancellationToken, out int index);
        return outcome == Outcome.Closed ? throw OneIsClosed() : index;
    }

    public static int TakeFromAny(BlockingCollection<T>[] collections, out T item) =>
        TakeFromAny(collections, out item, default);

    public static int TakeFromAny(
        BlockingCollection<T>[] collections, out T item, CancellationToken cancellationToken) =>
        TryTakeFromAny(collections, out item, Timeout.Infinite, cancellationToken) is >= 0 and var index
            ? index
            : throw new ArgumentException(
                "All collections are marked as complete with regards to additions.", nameof(collections));

    public static int TryTakeFromAny(BlockingCollection<T>[] collections, out T item) =>
        TryTakeFromAny(collections, out item, 0);

    public static int TryTakeFromAny(BlockingCollection<T>[] collections, out T item, TimeSpan timeout) =>
        TryTakeFromAny(collections, out item, Waits.Milliseconds(timeout, nameof(timeout)));

    public static int TryTakeFromAny(BlockingCollection<T>[] collections, out T item, int millisecondsTimeout) =>
        TryTakeFromAny(collections, out item, millisecondsTimeout, default);

    public static int TryTakeFromAny(
        BlockingCollection<T>[] collections, out T item, int millisecondsTimeout, CancellationToken cancellationToken)
    {
        item = default;
        Check(collections, adds: false, millisecondsTimeout);
        Transfer(collections, adds: false, ref item, millisecondsTimeout, cancellationToken, out int index);
        return index;
    }

    public void Add(T item) => Add(item, default);

    public void Add(T item, CancellationToken cancellationToken) => TryAdd(item, Timeout.Infinite, cancellationToken);

    public bool TryAdd(T item) => TryAdd(item, 0);

    public bool TryAdd(T item, TimeSpan timeout) => TryAdd(item, Waits.Milliseconds(timeout, nameof(timeout)));

    public bool TryAdd(T item, int millisecondsTimeout) => TryAdd(item, millisecondsTimeout, default);

    public bool TryAdd(T item, int millisecondsTimeout, CancellationToken cancellationToken)
    {
        CheckWait(millisecondsTimeout, cancellationToken);
        Outcome outcome = Transfer([this], adds: true, ref item, millisecondsTimeout, cancellationToken, out _);
        return outcome == Outcome.Closed
            ? throw new InvalidOperationException(
                "The collection has been marked as complete with regards to additions.")
            : outcome == Outcome.Done;
    }

    public T Take() => Take(default);

    public T Take(CancellationToken cancellationToken) =>
        TryTake(out T item, Timeout.Infinite, cancellationToken)
            ? item
            : throw new InvalidOperationException(
                "The collection argument is empty and has been marked as complete with regards to additions.");

    public bool TryTake(out T item) => TryTake(out item, 0);

    public bool TryTake(out T item, TimeSpan timeout) =>
        TryTake(out item, Waits.Milliseconds(timeout, nameof(timeout)));

    public bool TryTake(out T item, int millisecondsTimeout) => TryTake(out item, millisecondsTimeout, default);

    public bool TryTake(out T item, int millisecondsTimeout, CancellationToken cancellationToken)
    {
        item = default;
        CheckWait(millisecondsTimeout, cancellationToken);
        Outcome outcome = Transfer([this], adds: false, ref item, millisecondsTimeout, cancellationToken, out _);
        return outcome == Outcome.Done;
    }

    public void CompleteAdding()
    {
        lock (Live(_gate))
        {
            _isClosed = true;
            _takers.TakeAll()?.CompleteAll(true);
            _adders.TakeAll()?.CompleteAll(true);
        }
    }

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

    private static Exception OneIsClosed() => new ArgumentException(
        "At least one of the specified collections is marked as complete with regards to additions.", "collections");

    private static void Check(BlockingCollection<T>[] collections, bool adds, int millisecondsTimeout)
    {
        ArgumentOutOfRangeException.ThrowIfLessThan(millisecondsTimeout, Timeout.Infinite);
        ArgumentNullException.ThrowIfNull(collections, nameof(collections));
        if (collections.Length == 0)
            throw new ArgumentException("The collections argument is a zero-length array.", nameof(collections));
        ArgumentOutOfRangeException.ThrowIfGreaterThan(collections.Length, MostCollections, nameof(collections));
        foreach (BlockingCollection<T> collection in collections)
        {
            if (collection == null)
                throw new ArgumentException(
                    "The collections argument contains at least one null element.", nameof(collections));
            if (collection.IsAddingCompleted && adds)
                throw OneIsClosed();
        }
    }

    /// <summary>Adds to or takes from the first collection that allows it. MustWait means that time ran out.</summary>
    private static Outcome Transfer(
        ReadOnlySpan<BlockingCollection<T>> collections, bool adds, ref T item, int millisecondsTimeout,
        CancellationToken token, out int index)
    {
        Outcome outcome = Attempt(collections, adds, ref item, null, out index);
        if (outcome != Outcome.MustWait)
            return outcome;
        token.ThrowIfCancellationRequested();
        if (millisecondsTimeout == 0)
            return outcome;
        long deadline = Waits.Deadline(millisecondsTimeout);
        var waiters = new List<Waiter<bool>>(collections.Length);
        try
        {
            while ((outcome = Attempt(collections, adds, ref item, waiters, out index)) == Outcome.MustWait)
            {
                bool isWoken = waiters.Count == 1
                    ? waiters[0].Block(deadline, token)
                    : Race<Waiter<bool>>.Wait(waiters.ToArray(), deadline, token) >= 0;
                if (!isWoken)
                    break;
                foreach (Waiter<bool> waiter in waiters)
                    waiter.TryWithdraw();
                waiters.Clear();
            }
            return outcome;
        }
        finally
        {
            foreach (Waiter<bool> waiter in waiters)
                waiter.TryWithdraw();
            foreach (BlockingCollection<T> collection in collections)
                collection.PassOn(adds);
        }
    }

    /// <summary>Given a list, this leaves a waiter in each collection that it finds it must wait for.</summary>
    private static Outcome Attempt(
        ReadOnlySpan<BlockingCollection<T>> collections, bool adds, ref T item, List<Waiter<bool>> waiters,
        out int index)
    {
        bool isAnyOpen = false;
        for (index = 0; index < collections.Length; index++)
        {
            BlockingCollection<T> collection = collections[index];
            Outcome outcome;
            Task counterpart = null;
            lock (collection._gate)
            {
                outcome = adds ? collection.Put(item) : collection.Get(out item);
                if (outcome == Outcome.Done)
                    counterpart = (adds ? collection._takers : collection._adders).Take();
                else if (outcome == Outcome.MustWait)
                    waiters?.Add((adds ? collection._adders : collection._takers).Add(default));
            }
            counterpart?.TrySetResult();
            if (outcome == Outcome.Done)
                return outcome;
            isAnyOpen |= outcome == Outcome.MustWait;
        }
        index = -1;
        return isAnyOpen ? Outcome.MustWait : Outcome.Closed;
    }

    private void CheckWait(int millisecondsTimeout, CancellationToken token)
    {
        ArgumentOutOfRangeException.ThrowIfLessThan(millisecondsTimeout, Timeout.Infinite);
        Live(token).ThrowIfCancellationRequested();
    }

    private Outcome Put(T item)
    {
        if (_isClosed)
            return Outcome.Closed;
        if (_count == _capacity)
            return Outcome.MustWait;
        if (!_items.TryAdd(item))
            throw new InvalidOperationException("The underlying collection didn't accept the item.");
        _count++;
        return Outcome.Done;
    }

    private Outcome Get(out T item)
    {
        item = default;
        if (_count == 0)
            return _isClosed ? Outcome.Closed : Outcome.MustWait;
        if (!_items.TryTake(out item))
            throw new InvalidOperationException(
                "The underlying collection was modified from outside of the BlockingCollection<T>.");
        _count--;
        return Outcome.Done;
    }

    private void PassOn(bool adds)
    {
        lock (_gate)
        {
            if (adds ? _count != _capacity : _count > 0)
                (adds ? _adders : _takers).Take()?.TrySetResult();
        }
    }

    /// <summary>Gives its argument, unless the collection has been disposed of.</summary>
    private TValue Live<TValue>(TValue value)
    {
        ObjectDisposedException.ThrowIf(_isDisposed, this);
        return value;
    }
}
