using System.Collections.Generic;
using System.Linq;
using System.Runtime.CompilerServices;

namespace System.Collections.Immutable;

public static class ImmutableArray
{
    public static ImmutableArray<T> Create<T>() => ImmutableArray<T>.Empty;

    public static ImmutableArray<T> Create<T>(T item) => new ImmutableArray<T>(new[] { item });

    public static ImmutableArray<T> Create<T>(T item1, T item2) => new ImmutableArray<T>(new[] { item1, item2 });

    public static ImmutableArray<T> Create<T>(T item1, T item2, T item3) => new ImmutableArray<T>(new[] { item1, item2, item3 });

    public static ImmutableArray<T> Create<T>(T item1, T item2, T item3, T item4) =>
        new ImmutableArray<T>(new[] { item1, item2, item3, item4 });

    public static ImmutableArray<T> Create<T>(params T[] items) => CreateRange(items);

    public static ImmutableArray<T> Create<T>(params ReadOnlySpan<T> items) => new ImmutableArray<T>(items.ToArray());

    public static ImmutableArray<T> Create<T>(T[] items, int start, int length) =>
        Create<T>(new ReadOnlySpan<T>(items, start, length));

    public static ImmutableArray<T> ToImmutableArray<T>(this ReadOnlySpan<T> items) => Create(items);

    [OverloadResolutionPriority(-1)]
    public static ImmutableArray<T> ToImmutableArray<T>(this Span<T> items) => Create((ReadOnlySpan<T>)items);

    public static int BinarySearch<T>(this ImmutableArray<T> array, T value) => Array.BinarySearch(array._items, value);

    public static ImmutableArray<T> CreateRange<T>(IEnumerable<T> items) => new ImmutableArray<T>(items.ToArray());

    public static ImmutableArray<T>.Builder CreateBuilder<T>() => CreateBuilder<T>(0);

    public static ImmutableArray<T>.Builder CreateBuilder<T>(int initialCapacity) =>
        new ImmutableArray<T>.Builder(new List<T>(initialCapacity));

    public static ImmutableArray<TSource> ToImmutableArray<TSource>(this IEnumerable<TSource> items) => CreateRange(items);
}
