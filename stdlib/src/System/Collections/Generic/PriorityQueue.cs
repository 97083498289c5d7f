using System.Runtime.CompilerServices;
using Minics;

namespace System.Collections.Generic;

/// <summary>A heap with four children to a node, which is the shape that decides .NET's order among equal priorities.</summary>
public class PriorityQueue<TElement, TPriority>
{
    private const int Children = 4;
    private readonly IComparer<TPriority> _comparer;

    private (TElement Element, TPriority Priority)[] _heap;

    private int _size;
    private int _version;

    public PriorityQueue() : this(0, null) { }

    public PriorityQueue(int initialCapacity) : this(initialCapacity, null) { }

    public PriorityQueue(IComparer<TPriority> comparer) : this(0, comparer) { }

    public PriorityQueue(int initialCapacity, IComparer<TPriority> comparer)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(initialCapacity, nameof(initialCapacity));
        _heap = new (TElement, TPriority)[initialCapacity];
        _comparer = Comparer<TPriority>.UnlessDefault(comparer);
    }

    public PriorityQueue(IEnumerable<(TElement Element, TPriority Priority)> items) : this(items, null) { }

    public PriorityQueue(IEnumerable<(TElement Element, TPriority Priority)> items, IComparer<TPriority> comparer)
        : this(0, comparer) =>
        EnqueueRange(items);

    public int Count => _size;

    public int Capacity => _heap.Length;

    public IComparer<TPriority> Comparer => _comparer ?? Comparer<TPriority>.Default;

    public UnorderedItemsCollection UnorderedItems => new UnorderedItemsCollection(this);

    public void Enqueue(TElement element, TPriority priority)
    {
        if (_size == _heap.Length)
            EnsureCapacity(_size + 1);
        _version++;
        Raise((element, priority), _size++);
    }

    public void EnqueueRange(IEnumerable<(TElement Element, TPriority Priority)> items)
    {
        ArgumentNullException.ThrowIfNull(items, nameof(items));
        if (_size > 0)
        {
            foreach (var item in items)
                Enqueue(item.Element, item.Priority);
            return;
        }
        var list = new List<(TElement, TPriority)>(items);
        _heap = list._items;
        _size = list._size;
        _version++;
        for (int i = (_size - 2) >> 2; i >= 0; i--)
            Sink(_heap[i], i);
    }

    public void EnqueueRange(IEnumerable<TElement> elements, TPriority priority)
    {
        ArgumentNullException.ThrowIfNull(elements, nameof(elements));
        EnqueueRange(Linq.Enumerable.Select(elements, element => (element, priority)));
    }

    public TElement Peek()
    {
        if (_size == 0)
            Throw.InvalidOperation("Queue empty.");
        return _heap[0].Element;
    }

    public bool TryPeek(out TElement element, out TPriority priority)
    {
        element = _size > 0 ? _heap[0].Element : default(TElement);
        priority = _size > 0 ? _heap[0].Priority : default(TPriority);
        return _size > 0;
    }

    public TElement Dequeue()
    {
        TElement first = Peek();
        RemoveAt(0);
        return first;
    }

    public bool TryDequeue(out TElement element, out TPriority priority)
    {
        if (!TryPeek(out element, out priority))
            return false;
        RemoveAt(0);
        return true;
    }

    public TElement EnqueueDequeue(TElement element, TPriority priority) =>
        _size > 0 && Compare(priority, _heap[0].Priority) > 0 ? DequeueEnqueue(element, priority) : element;

    public TElement DequeueEnqueue(TElement element, TPriority priority)
    {
        TElement first = Peek();
        Sink((element, priority), 0);
        _version++;
        return first;
    }

    public bool Remove(
        TElement element,
        out TElement removedElement,
        out TPriority priority,
        IEqualityComparer<TElement> equalityComparer = null)
    {
        for (int i = 0; i < _size; i++)
        {
            removedElement = _heap[i].Element;
            priority = _heap[i].Priority;
            if (!(equalityComparer ?? EqualityComparer<TElement>.Default).Equals(element, removedElement))
                continue;
            RemoveAt(i);
            return true;
        }
        removedElement = default(TElement);
        priority = default(TPriority);
        return false;
    }

    public void Clear()
    {
        Array.Clear(_heap, 0, _size);
        _size = 0;
        _version++;
    }

    public int EnsureCapacity(int capacity)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(capacity, nameof(capacity));
        if (capacity > _heap.Length)
            _heap = Blocks.Resized(_heap, _size, Blocks.Grown(_heap.Length, capacity));
        return _heap.Length;
    }

    public void TrimExcess()
    {
        if (_size < (int)(_heap.Length * 0.9))
            _heap = Blocks.Resized(_heap, _size, _size);
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    private int Compare(TPriority left, TPriority right) =>
        _comparer == null ? Order.Compare(left, right) : _comparer.Compare(left, right);

    private void RemoveAt(int index)
    {
        (TElement Element, TPriority Priority) last = _heap[--_size];
        _heap[_size] = default((TElement, TPriority));
        _version++;
        if (index == _size)
            return;
        if (index > 0 && Compare(last.Priority, _heap[index].Priority) < 0)
            Raise(last, index);
        else
            Sink(last, index);
    }

    private void Raise((TElement Element, TPriority Priority) entry, int hole)
    {
        var heap = _heap;
        while (hole > 0)
        {
            int parent = (hole - 1) >> 2;
            if (Compare(entry.Priority, heap[parent].Priority) >= 0)
                break;
            heap[hole] = heap[parent];
            hole = parent;
        }
        heap[hole] = entry;
    }

    private void Sink((TElement Element, TPriority Priority) entry, int hole)
    {
        var heap = _heap;
        int size = _size;
        for (int first = hole * Children + 1; first < size; first = hole * Children + 1)
        {
            int least = first;
            TPriority lowest = heap[first].Priority;
            if (size - first >= Children)
            {
                // A constant count lets the JIT write the loop out.
                for (int child = 1; child < Children; child++)
                    Choose(first + child, heap[first + child].Priority, ref least, ref lowest);
            }
            else
            {
                for (int child = first + 1; child < size; child++)
                    Choose(child, heap[child].Priority, ref least, ref lowest);
            }
            if (Compare(entry.Priority, lowest) <= 0)
                break;
            heap[hole] = heap[least];
            hole = least;
        }
        heap[hole] = entry;
    }

    /// <summary>A choice, unlike a branch, cannot be mispredicted.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    private void Choose(int child, TPriority priority, ref int least, ref TPriority lowest)
    {
        bool isLower = Compare(priority, lowest) < 0;
        least = isLower ? child : least;
        lowest = isLower ? priority : lowest;
    }

    public sealed class UnorderedItemsCollection : IReadOnlyCollection<(TElement Element, TPriority Priority)>, ICollection
    {
        private readonly PriorityQueue<TElement, TPriority> _queue;

        internal UnorderedItemsCollection(PriorityQueue<TElement, TPriority> queue) => _queue = queue;

        public int Count => _queue._size;

        bool ICollection.IsSynchronized => false;

        object ICollection.SyncRoot => this;

        void ICollection.CopyTo(Array array, int index) =>
            Copying.ToAnyArray<(TElement, TPriority)>(this, array, index, CopyChecks.NamesArray);

        public Enumerator GetEnumerator() => new Enumerator(_queue);

        IEnumerator<(TElement Element, TPriority Priority)> IEnumerable<(TElement Element, TPriority Priority)>.GetEnumerator() =>
            GetEnumerator();

        IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

        public struct Enumerator : IEnumerator<(TElement Element, TPriority Priority)>
        {
            private readonly PriorityQueue<TElement, TPriority> _queue;
            private readonly int _version;
            private int _index;

            internal Enumerator(PriorityQueue<TElement, TPriority> queue)
            {
                _queue = queue;
                _version = queue._version;
                _index = -1;
            }

            public (TElement Element, TPriority Priority) Current =>
                (uint)_index < (uint)_queue._size ? _queue._heap[_index] : default;

            object IEnumerator.Current => Current;

            public bool MoveNext()
            {
                if (_version != _queue._version)
                    Throw.Modified();
                return ++_index < _queue._size;
            }

            public void Dispose() { }

            void IEnumerator.Reset() => _index = -1;
        }
    }
}
