using System.Runtime.CompilerServices;
using Minics;

namespace System.Collections.Generic;

public class Stack<T> : IReadOnlyCollection<T>, ICollection
{
    private T[] _items;
    private int _size;
    internal int _version;

    public Stack() => _items = Array.Empty<T>();

    public Stack(int capacity)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(capacity, nameof(capacity));
        _items = new T[capacity];
    }

    public Stack(IEnumerable<T> collection)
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
        const CopyChecks Checks = CopyChecks.ArrayIndex | CopyChecks.NamesArray;
        Copying.CheckRoom(array, index, _size, Checks);
        Copying.VectorToAnyArray(ToArray(), _size, array, index, Checks);
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public void Push(T item)
    {
        int size = _size;
        if (size == _items.Length)
            EnsureCapacity(size + 1);
        _items[size] = item;
        _size = size + 1;
        _version++;
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public T Pop()
    {
        T item = Peek();
        _size--;
        _version++;
        if (RuntimeHelpers.IsReferenceOrContainsReferences<T>())
            _items[_size] = default(T);
        return item;
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public T Peek()
    {
        if (_size == 0)
            Throw.InvalidOperation("Stack empty.");
        return _items[_size - 1];
    }

    public bool TryPop(out T result)
    {
        bool any = _size > 0;
        result = any ? Pop() : default(T);
        return any;
    }

    public bool TryPeek(out T result)
    {
        result = _size > 0 ? Peek() : default(T);
        return _size > 0;
    }

    public bool Contains(T item) => Searching.IndexOf(new ReadOnlySpan<T>(_items, 0, _size), item) >= 0;

    public void Clear()
    {
        new Span<T>(_items, 0, _size).Clear();
        _size = 0;
        _version++;
    }

    public int EnsureCapacity(int capacity)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(capacity, nameof(capacity));
        if (capacity > _items.Length)
            _items = Blocks.Resized(_items, _size, Blocks.Grown(_items.Length, capacity));
        return _items.Length;
    }

    public void TrimExcess()
    {
        if (_size < (int)(_items.Length * 0.9))
            _items = Blocks.Resized(_items, _size, _size);
    }

    public void TrimExcess(int capacity)
    {
        ArgumentOutOfRangeException.ThrowIfLessThan(capacity, _size, nameof(capacity));
        _items = Blocks.Resized(_items, _size, capacity);
    }

    public void CopyTo(T[] array, int arrayIndex) =>
        Copying.ToArray(this, Count, array, arrayIndex, CopyChecks.ArrayIndex);

    public T[] ToArray()
    {
        T[] items = Blocks.Resized(_items, _size, _size);
        Array.Reverse(items);
        return items;
    }

    public Enumerator GetEnumerator() => new Enumerator(this);

    IEnumerator<T> IEnumerable<T>.GetEnumerator() => GetEnumerator();

    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

    public struct Enumerator : IEnumerator<T>
    {
        private readonly Stack<T> _stack;
        private readonly int _version;
        private int _left;
        private T _current;

        internal Enumerator(Stack<T> stack)
        {
            _stack = stack;
            _version = stack._version;
            _left = stack._size;
            _current = default(T);
        }

        public T Current => _current;

        object IEnumerator.Current => _current;

        public bool MoveNext()
        {
            if (_version != _stack._version)
                Throw.ModifiedSinceStart();
            bool any = _left > 0;
            _current = any ? _stack._items[--_left] : default(T);
            return any;
        }

        public void Dispose() => _left = 0;

        void IEnumerator.Reset()
        {
            if (_version != _stack._version)
                Throw.ModifiedSinceStart();
            this = new Enumerator(_stack);
        }
    }
}
