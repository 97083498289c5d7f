using System.Collections.Generic;
using System.Linq;

namespace System.Collections.Immutable;

public static class ImmutableQueue
{
    public static ImmutableQueue<T> Create<T>() => ImmutableQueue<T>.Empty;

    public static ImmutableQueue<T> Create<T>(T item) => Create<T>().Enqueue(item);

    public static ImmutableQueue<T> Create<T>(params T[] items) => CreateRange(items);

    public static ImmutableQueue<T> Create<T>(params ReadOnlySpan<T> items) => CreateRange(items.ToArray());

    public static ImmutableQueue<T> CreateRange<T>(IEnumerable<T> items) =>
        (items ?? throw new ArgumentNullException(nameof(items))).Aggregate(
            Create<T>(), (all, item) => all.Enqueue(item));

    public static IImmutableQueue<T> Dequeue<T>(this IImmutableQueue<T> queue, out T value)
    {
        ArgumentNullException.ThrowIfNull(queue, nameof(queue));
        value = queue.Peek();
        return queue.Dequeue();
    }
}
