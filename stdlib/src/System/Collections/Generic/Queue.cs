using System.Runtime.CompilerServices;
using Minics;
using Minics.Linq;

namespace System.Collections.Generic;

/// <summary>A ring: the elements start at the head and may wrap round the end of the array.</summary>
public class Queue<T> : IEnumerable<T>, ICollection, IReadOnlyCollection<T>, IPushable<T>
{
    private T[] _items;
    private int _head;
    private int _size;
    internal int _version;

    public Queue() => _items = Array.Empty<T>();

    public Queue(int capacity)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(capacity, nameof(capacity));
        _items = new T[capacity];
    }

    public Queue(IEnumerable<T> collection)
    {
        var list = new List<T>(collection);
        _items = list._items;
        _size = list._size;
    }

    public int Count => _size;

    public int Capacity => _items.Length;

    bool ICollection.IsSynchronized => false;

    object ICollection.SyncRoot => this;

    void ICollection.CopyTo(Array array, int index)
    {
        const CopyChecks Checks = CopyChecks.RankNamesArray;
        Copying.CheckRoom(array, index, _size, Checks);
        if (_size > 0)
            Copying.VectorToAnyArray(ToArray(), _size, array, index, Checks);
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public void Enqueue(T item)
    {
        if (_size == _items.Length)
            EnsureCapacity(_size + 1);
        _items[Place(_size)] = item;
        _size++;
        _version++;
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public T Dequeue()
    {
        T item = Peek();
        if (RuntimeHelpers.IsReferenceOrContainsReferences<T>())
            _items[_head] = default(T);
        _head = Place(1);
        _size--;
        _version++;
        return item;
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public T Peek()
    {
        if (_size == 0)
            Throw.InvalidOperation("Queue empty.");
        return _items[_head];
    }

    public bool TryDequeue(out T result)
    {
        bool any = _size > 0;
        result = any ? Dequeue() : default(T);
        return any;
    }

    public bool TryPeek(out T result)
    {
        result = _size > 0 ? Peek() : default(T);
        return _size > 0;
    }

    public bool Contains(T item)
    {
        T[] items = _items;
        int before = Math.Min(_size, items.Length - _head);
        return Searching.IndexOf(new ReadOnlySpan<T>(items, _head, before), item) >= 0
            || Searching.IndexOf(new ReadOnlySpan<T>(items, 0, _size - before), item) >= 0;
    }

    public void Clear()
    {
        if (RuntimeHelpers.IsReferenceOrContainsReferences<T>())
        {
            for (int i = 0; i < _size; i++)
                _items[Place(i)] = default(T);
        }
        _head = _size = 0;
        _version++;
    }

    public int EnsureCapacity(int capacity)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(capacity, nameof(capacity));
        if (capacity > _items.Length)
            Resize(Blocks.Grown(_items.Length, Math.Max(capacity, _items.Length + 4)));
        return _items.Length;
    }

    public void TrimExcess()
    {
        if (_size < (int)(_items.Length * 0.9))
            Resize(_size);
    }

    public void TrimExcess(int capacity)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(capacity, nameof(capacity));
        ArgumentOutOfRangeException.ThrowIfLessThan(capacity, _size, nameof(capacity));
        if (capacity != _items.Length)
            Resize(capacity);
    }

    public void CopyTo(T[] array, int arrayIndex) =>
        Copying.ToArray(this, Count, array, arrayIndex, CopyChecks.ArrayIndex);

    public T[] ToArray() => Unwrapped(_size);

    public Enumerator GetEnumerator() => new Enumerator(this);

    bool IPushable<T>.PushInto<TSink>(ref TSink sink) => Push.Of<T, Queue<T>, Enumerator, TSink>(this, GetEnumerator(), ref sink);

    IEnumerator<T> IEnumerable<T>.GetEnumerator() => GetEnumerator();

    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    private int Place(int offset)
    {
        uint place = (uint)_head + (uint)offset;
        return (int)(place >= (uint)_items.Length ? place - (uint)_items.Length : place);
    }

    private void Resize(int capacity)
    {
        _items = Unwrapped(capacity);
        _head = 0;
        _version++;
    }

    private T[] Unwrapped(int capacity)
    {
        var items = new T[capacity];
        int before = Math.Min(_size, _items.Length - _head);
        Blocks.Copy(_items, _head, items, 0, before);
        Blocks.Copy(_items, 0, items, before, _size - before);
        return items;
    }

    public struct Enumerator : IEnumerator<T>
    {
        private readonly Queue<T> _queue;
        private readonly int _version;
        private int _next;
        private T _current;

        internal Enumerator(Queue<T> queue)
        {
            _queue = queue;
            _version = queue._version;
            _next = 0;
            _current = default(T);
        }

        public T Current => _current;

        object IEnumerator.Current => _current;

        public bool MoveNext()
        {
            if (_version != _queue._version)
                Throw.Modified();
            bool any = _next < _queue._size;
            _current = any ? _queue._items[_queue.Place(_next++)] : default(T);
            return any;
        }

        public void Dispose() => _next = int.MaxValue;

        void IEnumerator.Reset()
        {
            if (_version != _queue._version)
                Throw.Modified();
            this = new Enumerator(_queue);
        }
    }
}
