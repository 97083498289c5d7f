using System.Collections.Generic;

namespace System.Collections.Immutable;

public static class ImmutableHashSet
{
    public static ImmutableHashSet<T> Create<T>() => ImmutableHashSet<T>.Empty;

    public static ImmutableHashSet<T> Create<T>(T item) => Create<T>().Add(item);

    public static ImmutableHashSet<T> Create<T>(params T[] items) => CreateRange(items);

    public static ImmutableHashSet<T> Create<T>(params ReadOnlySpan<T> items) => CreateRange(items.ToArray());

    public static ImmutableHashSet<T> Create<T>(IEqualityComparer<T> equalityComparer) =>
        new ImmutableHashSet<T>(equalityComparer);

    public static ImmutableHashSet<T> Create<T>(IEqualityComparer<T> equalityComparer, params ReadOnlySpan<T> items) =>
        CreateRange(equalityComparer, items.ToArray());

    public static ImmutableHashSet<T> Create<T>(IEqualityComparer<T> equalityComparer, T item) =>
        CreateRange(equalityComparer, [item]);

    public static ImmutableHashSet<T> Create<T>(IEqualityComparer<T> equalityComparer, params T[] items) =>
        CreateRange(equalityComparer, items);

    public static ImmutableHashSet<T> CreateRange<T>(IEnumerable<T> items) => Create<T>().Union(items);

    public static ImmutableHashSet<T> CreateRange<T>(IEqualityComparer<T> equalityComparer, IEnumerable<T> items) =>
        new ImmutableHashSet<T>(equalityComparer).Union(items);

    public static ImmutableHashSet<TSource> ToImmutableHashSet<TSource>(this IEnumerable<TSource> source) => CreateRange(source);

    public static ImmutableHashSet<TSource> ToImmutableHashSet<TSource>(
        this IEnumerable<TSource> source, IEqualityComparer<TSource> equalityComparer) =>
        CreateRange(equalityComparer, source);

    public static ImmutableHashSet<T>.Builder CreateBuilder<T>() => Create<T>().ToBuilder();
}
