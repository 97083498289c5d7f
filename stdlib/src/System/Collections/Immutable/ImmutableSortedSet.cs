using System.Collections.Generic;

namespace System.Collections.Immutable;

public static class ImmutableSortedSet
{
    public static ImmutableSortedSet<T> Create<T>() => ImmutableSortedSet<T>.Empty;
    public static ImmutableSortedSet<T> Create<T>(T item) => Create<T>().Add(item);
    public static ImmutableSortedSet<T> Create<T>(params T[] items) => Create((IComparer<T>)null, items);
    public static ImmutableSortedSet<T> Create<T>(params ReadOnlySpan<T> items) => CreateRange(items.ToArray());
    public static ImmutableSortedSet<T> Create<T>(IComparer<T> comparer) => Create<T>().WithComparer(comparer);
    public static ImmutableSortedSet<T> Create<T>(IComparer<T> comparer, T item) => Create(comparer).Add(item);

    public static ImmutableSortedSet<T> Create<T>(IComparer<T> comparer, params T[] items) =>
        CreateRange(comparer, items ?? throw new ArgumentNullException(nameof(items)));

    public static ImmutableSortedSet<T> Create<T>(IComparer<T> comparer, params ReadOnlySpan<T> items) =>
        CreateRange(comparer, items.ToArray());

    public static ImmutableSortedSet<T> CreateRange<T>(IEnumerable<T> items) => Create<T>().Union(items);

    public static ImmutableSortedSet<T> CreateRange<T>(IComparer<T> comparer, IEnumerable<T> items) =>
        Create(comparer).Union(items);

    public static ImmutableSortedSet<T>.Builder CreateBuilder<T>() => Create<T>().ToBuilder();
    public static ImmutableSortedSet<T>.Builder CreateBuilder<T>(IComparer<T> comparer) => Create(comparer).ToBuilder();

    public static ImmutableSortedSet<TSource> ToImmutableSortedSet<TSource>(this IEnumerable<TSource> source) =>
        CreateRange(source);

    public static ImmutableSortedSet<TSource> ToImmutableSortedSet<TSource>(
        this IEnumerable<TSource> source, IComparer<TSource> comparer) =>
        CreateRange(comparer, source);

    public static ImmutableSortedSet<TSource> ToImmutableSortedSet<TSource>(
        this ImmutableSortedSet<TSource>.Builder builder) =>
        (builder ?? throw new ArgumentNullException(nameof(builder))).ToImmutable();
}
