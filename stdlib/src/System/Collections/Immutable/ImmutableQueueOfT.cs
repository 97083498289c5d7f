using System.Collections.Generic;
using System.Runtime.CompilerServices;

namespace System.Collections.Immutable;

[CollectionBuilder(typeof(ImmutableQueue), "Create")]
public sealed class ImmutableQueue<T> : IImmutableQueue<T>
{
    private readonly ImmutableList<T> _items;

    private ImmutableQueue(ImmutableList<T> items) => _items = items;

    public static ImmutableQueue<T> Empty { get; } = new ImmutableQueue<T>(ImmutableList<T>.Empty);

    public bool IsEmpty => _items.IsEmpty;

    public ImmutableQueue<T> Enqueue(T value) => new ImmutableQueue<T>(_items.Add(value));

    public ImmutableQueue<T> Dequeue() => Dequeue(out T value);

    public ImmutableQueue<T> Dequeue(out T value)
    {
        value = Peek();
        return _items.Count == 1 ? Empty : new ImmutableQueue<T>(_items.RemoveAt(0));
    }

    public T Peek() =>
        IsEmpty ? throw new InvalidOperationException("This operation does not apply to an empty instance.") : _items[0];

    public ImmutableQueue<T> Clear() => Empty;

    IImmutableQueue<T> IImmutableQueue<T>.Clear() => Clear();
    IImmutableQueue<T> IImmutableQueue<T>.Enqueue(T value) => Enqueue(value);
    IImmutableQueue<T> IImmutableQueue<T>.Dequeue() => Dequeue();
    IEnumerator<T> IEnumerable<T>.GetEnumerator() => _items.GetEnumerator();
    IEnumerator IEnumerable.GetEnumerator() => _items.GetEnumerator();
}
