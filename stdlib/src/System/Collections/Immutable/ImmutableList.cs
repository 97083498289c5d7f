using System.Collections.Generic;

namespace System.Collections.Immutable;

public static class ImmutableList
{
    public static ImmutableList<T> Create<T>() => ImmutableList<T>.Empty;

    public static ImmutableList<T> Create<T>(T item) => Create<T>().Add(item);

    public static ImmutableList<T> Create<T>(params T[] items) => CreateRange(items);

    public static ImmutableList<T> Create<T>(params ReadOnlySpan<T> items) => CreateRange(items.ToArray());

    public static ImmutableList<T> CreateRange<T>(IEnumerable<T> items) => Create<T>().AddRange(items);

    public static ImmutableList<T>.Builder CreateBuilder<T>() => Create<T>().ToBuilder();

    public static ImmutableList<TSource> ToImmutableList<TSource>(this IEnumerable<TSource> source) => CreateRange(source);
}
