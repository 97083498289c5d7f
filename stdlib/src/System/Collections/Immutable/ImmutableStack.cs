using System.Collections.Generic;
using System.Linq;

namespace System.Collections.Immutable;

public static class ImmutableStack
{
    public static ImmutableStack<T> Create<T>() => ImmutableStack<T>.Empty;

    public static ImmutableStack<T> Create<T>(T item) => Create<T>().Push(item);

    public static ImmutableStack<T> Create<T>(params T[] items) => CreateRange(items);

    public static ImmutableStack<T> Create<T>(params ReadOnlySpan<T> items) => CreateRange(items.ToArray());

    public static ImmutableStack<T> CreateRange<T>(IEnumerable<T> items) =>
        (items ?? throw new ArgumentNullException(nameof(items))).Aggregate(Create<T>(), (all, item) => all.Push(item));

    public static IImmutableStack<T> Pop<T>(this IImmutableStack<T> stack, out T value)
    {
        ArgumentNullException.ThrowIfNull(stack, nameof(stack));
        value = stack.Peek();
        return stack.Pop();
    }
}
