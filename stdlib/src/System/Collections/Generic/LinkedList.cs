using Minics;

namespace System.Collections.Generic;

public class LinkedList<T> : ICollection<T>, IReadOnlyCollection<T>, ICollection, ISerializableOnDotNet
{
    private int _version;

    public LinkedList() { }

    public LinkedList(IEnumerable<T> collection)
    {
        ArgumentNullException.ThrowIfNull(collection, nameof(collection));
        foreach (T item in collection)
            AddLast(item);
    }

    public int Count { get; private set; }

    public LinkedListNode<T> First { get; private set; }

    public LinkedListNode<T> Last { get; private set; }

    bool ICollection<T>.IsReadOnly => false;

    bool ICollection.IsSynchronized => false;

    object ICollection.SyncRoot => this;

    void ICollection.CopyTo(Array array, int index) => Copying.ToAnyArray<T>(this, array, index, CopyChecks.Linked);

    public LinkedListNode<T> AddFirst(T value) => Link(null, new LinkedListNode<T>(value), First);

    public void AddFirst(LinkedListNode<T> node) => Link(null, Loose(node), First);

    public LinkedListNode<T> AddLast(T value) => Link(Last, new LinkedListNode<T>(value), null);

    public void AddLast(LinkedListNode<T> node) => Link(Last, Loose(node), null);

    public LinkedListNode<T> AddAfter(LinkedListNode<T> node, T value) =>
        Link(Own(node), new LinkedListNode<T>(value), node._next);

    public void AddAfter(LinkedListNode<T> node, LinkedListNode<T> newNode) => Link(Own(node), Loose(newNode), node._next);

    public LinkedListNode<T> AddBefore(LinkedListNode<T> node, T value) =>
        Link(Own(node)._previous, new LinkedListNode<T>(value), node);

    public void AddBefore(LinkedListNode<T> node, LinkedListNode<T> newNode) => Link(Own(node)._previous, Loose(newNode), node);

    public LinkedListNode<T> Find(T value)
    {
        LinkedListNode<T> node = First;
        while (node != null && !Equality.Same(node.Value, value))
            node = node._next;
        return node;
    }

    public LinkedListNode<T> FindLast(T value)
    {
        LinkedListNode<T> node = Last;
        while (node != null && !Equality.Same(node.Value, value))
            node = node._previous;
        return node;
    }

    public bool Contains(T value) => Find(value) != null;

    public bool Remove(T value)
    {
        LinkedListNode<T> node = Find(value);
        if (node != null)
            Remove(node);
        return node != null;
    }

    public void Remove(LinkedListNode<T> node)
    {
        Join(Own(node)._previous, node._next);
        node._list = null;
        node._previous = node._next = null;
        Count--;
        _version++;
    }

    public void RemoveFirst() => Remove(First ?? throw Empty());

    public void RemoveLast() => Remove(Last ?? throw Empty());

    public void Clear()
    {
        while (First != null)
            Remove(First);
        _version++;
    }

    public void CopyTo(T[] array, int index) => Copying.ToArray(this, Count, array, index, CopyChecks.None);

    public Enumerator GetEnumerator() => new Enumerator(this);

    void ICollection<T>.Add(T value) => AddLast(value);

    IEnumerator<T> IEnumerable<T>.GetEnumerator() => GetEnumerator();

    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

    private static Exception Empty() => new InvalidOperationException("The LinkedList is empty.");

    private static LinkedListNode<T> Loose(LinkedListNode<T> node)
    {
        ArgumentNullException.ThrowIfNull(node, nameof(node));
        return node._list == null
            ? node
            : throw new InvalidOperationException("The LinkedList node already belongs to a LinkedList.");
    }

    private LinkedListNode<T> Own(LinkedListNode<T> node)
    {
        ArgumentNullException.ThrowIfNull(node, nameof(node));
        return node._list == this
            ? node
            : throw new InvalidOperationException("The LinkedList node does not belong to current LinkedList.");
    }

    private LinkedListNode<T> Link(LinkedListNode<T> before, LinkedListNode<T> node, LinkedListNode<T> after)
    {
        Join(before, node);
        Join(node, after);
        node._list = this;
        Count++;
        _version++;
        return node;
    }

    private void Join(LinkedListNode<T> before, LinkedListNode<T> after)
    {
        if (before == null)
            First = after;
        else
            before._next = after;
        if (after == null)
            Last = before;
        else
            after._previous = before;
    }

    public struct Enumerator : IEnumerator<T>, ISerializableOnDotNet
    {
        private readonly LinkedList<T> _list;
        private readonly int _version;
        private LinkedListNode<T> _next;
        private T _current;

        internal Enumerator(LinkedList<T> list)
        {
            _list = list;
            _version = list._version;
            _next = list.First;
            _current = default(T);
        }

        public T Current => _current;

        internal bool HasCurrent { readonly get; private set; }

        object IEnumerator.Current => HasCurrent ? _current : throw Errors.NoCurrent();

        public bool MoveNext()
        {
            if (_version != _list._version)
                Throw.ModifiedSinceStart();
            HasCurrent = _next != null;
            if (_next == null)
                return false;
            _current = _next.Value;
            _next = _next._next;
            return true;
        }

        public void Dispose() { }

        void IEnumerator.Reset()
        {
            if (_version != _list._version)
                Throw.ModifiedSinceStart();
            this = new Enumerator(_list);
        }
    }
}
