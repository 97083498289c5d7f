using System.Collections.Generic;

namespace System.Collections.Immutable;

public static class ImmutableHashSet
{
    public static ImmutableHashSet<T> Create<T>() => ImmutableHashSet<T>.Empty;
    public static ImmutableHashSet<T> Create<T>(T item) => Create<T>().Add(item);
    public static ImmutableHashSet<T> Create<T>(params T[] items) => Create((IEqualityComparer<T>)null, items);
    public static ImmutableHashSet<T> Create<T>(params ReadOnlySpan<T> items) => CreateRange(items.ToArray());

    public static ImmutableHashSet<T> Create<T>(IEqualityComparer<T> equalityComparer) =>
        Create<T>().WithComparer(equalityComparer);

    public static ImmutableHashSet<T> Create<T>(IEqualityComparer<T> equalityComparer, T item) =>
        Create(equalityComparer).Add(item);

    public static ImmutableHashSet<T> Create<T>(IEqualityComparer<T> equalityComparer, params T[] items) =>
        CreateRange(equalityComparer, items ?? throw new ArgumentNullException(nameof(items)));

    public static ImmutableHashSet<T> Create<T>(IEqualityComparer<T> equalityComparer, params ReadOnlySpan<T> items) =>
        CreateRange(equalityComparer, items.ToArray());

    public static ImmutableHashSet<T> CreateRange<T>(IEnumerable<T> items) => Create<T>().Union(items);

    public static ImmutableHashSet<T> CreateRange<T>(IEqualityComparer<T> equalityComparer, IEnumerable<T> items) =>
        Create(equalityComparer).Union(items);

    public static ImmutableHashSet<T>.Builder CreateBuilder<T>() => Create<T>().ToBuilder();

    public static ImmutableHashSet<T>.Builder CreateBuilder<T>(IEqualityComparer<T> equalityComparer) =>
        Create(equalityComparer).ToBuilder();

    public static ImmutableHashSet<TSource> ToImmutableHashSet<TSource>(this IEnumerable<TSource> source) =>
        CreateRange(source);

    public static ImmutableHashSet<TSource> ToImmutableHashSet<TSource>(
        this IEnumerable<TSource> source, IEqualityComparer<TSource> equalityComparer) =>
        CreateRange(equalityComparer, source);

    public static ImmutableHashSet<TSource> ToImmutableHashSet<TSource>(
        this ImmutableHashSet<TSource>.Builder builder) =>
        (builder ?? throw new ArgumentNullException(nameof(builder))).ToImmutable();
}
