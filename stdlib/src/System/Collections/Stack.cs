using System.Collections.Generic;
using Minics;

namespace System.Collections;

public partial class Stack : ICollection, ICloneable
{
    private readonly Stack<object> _items;

    public Stack() : this(0) { }


    public Stack(int initialCapacity)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(initialCapacity, nameof(initialCapacity));
        _items = new Stack<object>(initialCapacity);
    }


    public Stack(ICollection col) => _items = new Stack<object>(ArrayList.Listed(col));

    public virtual int Count => _items.Count;

    public virtual bool IsSynchronized => false;

    public virtual object SyncRoot => this;

    public virtual void Push(object obj) => _items.Push(obj);

    public virtual object Pop() => _items.Pop();

    public virtual object Peek() => _items.Peek();

    public virtual bool Contains(object obj) => _items.Contains(obj);

    public virtual void Clear() => _items.Clear();

    public virtual object[] ToArray() => _items.ToArray();

    public virtual void CopyTo(Array array, int index) =>
        Copying.ToAnyArray<object>(this, array, index, CopyChecks.Untyped);

    public virtual object Clone() => new Stack(new Stack(this));

    public virtual IEnumerator GetEnumerator() =>
        new RestartableEnumerator<object>(_items, () => _items._version);

    public static Stack Synchronized(Stack stack)
    {
        ArgumentNullException.ThrowIfNull(stack, nameof(stack));
        return new SyncStack(stack);
    }
}
