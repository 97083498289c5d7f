using System.Collections.Generic;
using System.Threading;
using Minics;

namespace System.Collections.Concurrent;

/// <remarks>
/// A chain of arrays whose slots are each used once. An enqueuer owns the slot that its atomic increment of a segment's
/// tail gives it, and marks it when it is filled. A dequeuer owns the filled slot past which it moves the head by
/// compare-and-swap. Both only grow, so there is no ABA problem. The queue is empty only if the head has reached the
/// tail: a dequeuer waits for a slot that is owned but not yet filled. A dequeuer clears its slot unless a reader has
/// announced itself, and each of the two fences before it looks at the other, so a reader finds every item that was
/// there when it read the head.
/// </remarks>
public class ConcurrentQueue<T> : IProducerConsumerCollection<T>, IReadOnlyCollection<T>
{
    private const int FirstLength = 16;
    private const int MostLength = 512;

    private volatile Segment _head;
    private volatile Segment _tail;
    private volatile int _readers;

    public ConcurrentQueue() => _head = _tail = new Segment(0, FirstLength);

    public ConcurrentQueue(IEnumerable<T> collection) : this()
    {
        ArgumentNullException.ThrowIfNull(collection, nameof(collection));
        foreach (T item in collection)
            Enqueue(item);
    }

    public int Count => (int)Measure(out _, out _);

    public bool IsEmpty => Front(out _) == null;

    bool ICollection.IsSynchronized => false;

    object ICollection.SyncRoot => throw Errors.NoSyncRoot();

    void ICollection.CopyTo(Array array, int index)
    {
        if (array is T[] typed)
            CopyTo(typed, index);
        else
            Snapshots.CopyTo(ToArray(), array, index);
    }

    public void Enqueue(T item)
    {
        while (true)
        {
            Segment segment = _tail;
            int index = Interlocked.Increment(ref segment.Tail) - 1;
            if (index < segment.Slots.Length)
            {
                ref Slot slot = ref segment.Slots[index];
                slot.Item = item;
                slot.IsFilled = true;
                return;
            }
            Extend(segment);
        }
    }

    public bool TryDequeue(out T result)
    {
        while (Front(out int index) is { } segment)
        {
            ref Slot slot = ref segment.Filled(index);
            if (Interlocked.CompareExchange(ref segment.Head, index + 1, index) != index)
                continue;
            result = slot.Item;
            if (_readers == 0)
                slot.Item = default;
            return true;
        }
        result = default;
        return false;
    }

    public bool TryPeek(out T result)
    {
        Interlocked.Increment(ref _readers);
        try
        {
            Segment segment = Front(out int index);
            result = segment == null ? default : segment.Filled(index).Item;
            return segment != null;
        }
        finally
        {
            Interlocked.Decrement(ref _readers);
        }
    }

    public void Clear()
    {
        for (int count = Count; count > 0 && TryDequeue(out _); count--) { }
    }

    public T[] ToArray()
    {
        Interlocked.Increment(ref _readers);
        try
        {
            var items = new T[Measure(out Segment segment, out int index)];
            for (int i = 0; i < items.Length; i++, index++)
            {
                if (index == segment.Slots.Length)
                    (segment, index) = (segment.Next, 0);
                items[i] = segment.Filled(index).Item;
            }
            return items;
        }
        finally
        {
            Interlocked.Decrement(ref _readers);
        }
    }

    public void CopyTo(T[] array, int index)
    {
        T[] items = ToArray();
        Copying.ToArray(items, items.Length, array, index, CopyChecks.PastEndLacksRoom);
    }

    public IEnumerator<T> GetEnumerator() => Snapshots.Of(ToArray());

    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

    bool IProducerConsumerCollection<T>.TryAdd(T item)
    {
        Enqueue(item);
        return true;
    }

    bool IProducerConsumerCollection<T>.TryTake(out T item) => TryDequeue(out item);

    private void Extend(Segment full)
    {
        if (full.Next == null)
        {
            int length = full.Slots.Length;
            var next = new Segment(full.Start + length, length < MostLength ? 2 * length : length);
            Interlocked.CompareExchange(ref full.Next, next, null);
        }
        Interlocked.CompareExchange(ref _tail, full.Next, full);
    }

    /// <summary>The segment and the index of the first item, or null if there is none.</summary>
    private Segment Front(out int index)
    {
        while (true)
        {
            Segment segment = _head;
            index = segment.Head;
            if (index < segment.Slots.Length)
                return segment.Slots[index].IsFilled || index < segment.Tail ? segment : null;
            if (segment.Next == null)
                return null;
            Interlocked.CompareExchange(ref _head, segment.Next, segment);
        }
    }

    /// <summary>
    /// The count and the first item at one moment: when the tail was read, since the head stood still.
    /// </summary>
    private long Measure(out Segment first, out int index)
    {
        while ((first = Front(out index)) != null)
        {
            Segment last = _tail;
            long end = last.Start + Math.Min(last.Tail, last.Slots.Length);
            if (first.Head == index && _tail == last)
                return end - (first.Start + index);
        }
        return 0;
    }

    private struct Slot
    {
        public T Item;
        public volatile bool IsFilled;
    }

    private sealed class Segment(long start, int length)
    {
        /// <summary>How many slots came before it.</summary>
        public readonly long Start = start;
        public readonly Slot[] Slots = new Slot[length];
        public volatile int Head;

        /// <summary>It passes the length by one for each enqueuer that found the segment full.</summary>
        public volatile int Tail;
        public volatile Segment Next;

        public ref Slot Filled(int index)
        {
            ref Slot slot = ref Slots[index];
            for (SpinWait spinner = default; !slot.IsFilled;)
                spinner.SpinOnce(sleep1Threshold: -1);
            return ref slot;
        }
    }
}
