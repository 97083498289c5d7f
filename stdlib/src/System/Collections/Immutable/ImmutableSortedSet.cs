using System.Collections.Generic;

namespace System.Collections.Immutable;

public static class ImmutableSortedSet
{
    public static ImmutableSortedSet<T> Create<T>() => ImmutableSortedSet<T>.Empty;

    public static ImmutableSortedSet<T> Create<T>(T item) => Create<T>().Add(item);

    public static ImmutableSortedSet<T> Create<T>(params T[] items) => CreateRange(items);

    public static ImmutableSortedSet<T> Create<T>(params ReadOnlySpan<T> items) => CreateRange(items.ToArray());

    public static ImmutableSortedSet<T> Create<T>(IComparer<T> comparer) => new ImmutableSortedSet<T>(comparer);

    public static ImmutableSortedSet<T> Create<T>(IComparer<T> comparer, params ReadOnlySpan<T> items) =>
        CreateRange(comparer, items.ToArray());

    public static ImmutableSortedSet<T> Create<T>(IComparer<T> comparer, T item) => CreateRange(comparer, [item]);

    public static ImmutableSortedSet<T> Create<T>(IComparer<T> comparer, params T[] items) => CreateRange(comparer, items);

    public static ImmutableSortedSet<T> CreateRange<T>(IEnumerable<T> items) => Create<T>().Union(items);

    public static ImmutableSortedSet<T> CreateRange<T>(IComparer<T> comparer, IEnumerable<T> items) =>
        new ImmutableSortedSet<T>(comparer).Union(items);

    public static ImmutableSortedSet<TSource> ToImmutableSortedSet<TSource>(this IEnumerable<TSource> source) =>
        CreateRange(source);

    public static ImmutableSortedSet<TSource> ToImmutableSortedSet<TSource>(
        this IEnumerable<TSource> source, IComparer<TSource> comparer) =>
        CreateRange(comparer, source);
}
