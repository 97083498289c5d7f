using System.Collections.Generic;
using Minics;

namespace System.Collections;

public partial class Queue : ICollection, ICloneable
{
    private readonly Queue<object> _items;

    public Queue() : this(0) { }

    public Queue(int capacity) => _items = new Queue<object>(capacity);


    /// <summary>A queue does not show its capacity, so the factor is only checked.</summary>
    public Queue(int capacity, float growFactor) : this(capacity)
    {
        if (growFactor is not (>= 1 and <= 10))
            throw new ArgumentOutOfRangeException(nameof(growFactor), "Queue grow factor must be between 1 and 10.");
    }


    public Queue(ICollection col) => _items = new Queue<object>(ArrayList.Listed(col));

    public virtual int Count => _items.Count;

    public virtual bool IsSynchronized => false;

    public virtual object SyncRoot => this;

    public virtual void Enqueue(object obj) => _items.Enqueue(obj);

    public virtual object Dequeue() => _items.Dequeue();

    public virtual object Peek() => _items.Peek();

    public virtual bool Contains(object obj) => _items.Contains(obj);

    public virtual void Clear() => _items.Clear();

    public virtual void TrimToSize() => _items.TrimExcess();

    public virtual object[] ToArray() => _items.ToArray();

    public virtual void CopyTo(Array array, int index)
    {
        Copying.CheckRoom(array, index, Count, CopyChecks.Untyped);
        if (Count > 0)
            Array.Copy(ToArray(), 0, array, index, Count);
    }

    public virtual object Clone() => new Queue(this);

    public virtual IEnumerator GetEnumerator() =>
        new RestartableEnumerator<object>(_items, () => _items._version);

    public static Queue Synchronized(Queue queue)
    {
        ArgumentNullException.ThrowIfNull(queue, nameof(queue));
        return new SyncQueue(queue);
    }
}
