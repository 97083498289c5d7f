using System.Collections.Generic;
using System.Runtime.CompilerServices;
using Minics;

namespace System.Collections.Immutable;

[CollectionBuilder(typeof(ImmutableStack), "Create")]
public sealed class ImmutableStack<T> : IImmutableStack<T>
{
    private readonly T _top;
    private readonly ImmutableStack<T> _rest;

    private ImmutableStack(T top, ImmutableStack<T> rest)
    {
        _top = top;
        _rest = rest;
    }

    public static ImmutableStack<T> Empty { get; } = new ImmutableStack<T>(default(T), null);

    public bool IsEmpty => _rest == null;

    public ImmutableStack<T> Push(T value) => new ImmutableStack<T>(value, this);

    public ImmutableStack<T> Pop() =>
        _rest ?? throw new InvalidOperationException("This operation does not apply to an empty instance.");

    public ImmutableStack<T> Pop(out T value)
    {
        value = _top;
        return Pop();
    }

    public T Peek()
    {
        Pop(out T top);
        return top;
    }

    public ImmutableStack<T> Clear() => Empty;

    IImmutableStack<T> IImmutableStack<T>.Clear() => Clear();
    IImmutableStack<T> IImmutableStack<T>.Push(T value) => Push(value);
    IImmutableStack<T> IImmutableStack<T>.Pop() => Pop();
    IEnumerator<T> IEnumerable<T>.GetEnumerator() => new RestartableEnumerator<T>(Items());
    IEnumerator IEnumerable.GetEnumerator() => new RestartableEnumerator<T>(Items());

    internal ImmutableStack<T> Reversed()
    {
        ImmutableStack<T> reversed = Empty;
        for (ImmutableStack<T> stack = this; !stack.IsEmpty; stack = stack._rest)
            reversed = reversed.Push(stack._top);
        return reversed;
    }

    private IEnumerable<T> Items()
    {
        for (ImmutableStack<T> stack = this; !stack.IsEmpty; stack = stack._rest)
            yield return stack._top;
    }
}
