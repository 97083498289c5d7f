using System.Collections.Generic;
using System.Runtime.CompilerServices;
using Minics;

namespace System.Collections.Immutable;

[CollectionBuilder(typeof(ImmutableQueue), "Create")]
public sealed class ImmutableQueue<T> : IImmutableQueue<T>
{
    /// <summary>The first items, which are none only if the queue is empty.</summary>
    private readonly ImmutableStack<T> _front;

    /// <summary>The rest, with the last on top.</summary>
    private readonly ImmutableStack<T> _back;

    /// <summary>The rest in order, kept so that dequeuing from this queue again does not turn them over again.</summary>
    private ImmutableStack<T> _turned;

    private ImmutableQueue(ImmutableStack<T> front, ImmutableStack<T> back)
    {
        _front = front;
        _back = back;
    }

    public static ImmutableQueue<T> Empty { get; } = new ImmutableQueue<T>(ImmutableStack<T>.Empty, ImmutableStack<T>.Empty);

    public bool IsEmpty => _front.IsEmpty;

    private ImmutableStack<T> Turned => _turned ??= _back.Reversed();

    public ImmutableQueue<T> Enqueue(T value) => IsEmpty ? new(_front.Push(value), _back) : new(_front, _back.Push(value));

    public ImmutableQueue<T> Dequeue() => Dequeue(out T value);

    public ImmutableQueue<T> Dequeue(out T value)
    {
        ImmutableStack<T> front = _front.Pop(out value);
        if (!front.IsEmpty)
            return new(front, _back);
        return _back.IsEmpty ? Empty : new(Turned, front);
    }

    public T Peek() => _front.Peek();

    public ImmutableQueue<T> Clear() => Empty;

    IImmutableQueue<T> IImmutableQueue<T>.Clear() => Clear();
    IImmutableQueue<T> IImmutableQueue<T>.Enqueue(T value) => Enqueue(value);
    IImmutableQueue<T> IImmutableQueue<T>.Dequeue() => Dequeue();
    IEnumerator<T> IEnumerable<T>.GetEnumerator() => new RestartableEnumerator<T>(Items());
    IEnumerator IEnumerable.GetEnumerator() => new RestartableEnumerator<T>(Items());

    private IEnumerable<T> Items()
    {
        for (ImmutableStack<T> stack = _front; !stack.IsEmpty; stack = stack.Pop())
            yield return stack.Peek();
        for (ImmutableStack<T> stack = Turned; !stack.IsEmpty; stack = stack.Pop())
            yield return stack.Peek();
    }
}
