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

    public static ImmutableList<TSource> ToImmutableList<TSource>(this IEnumerable<TSource> source) =>
        CreateRange(source);

    public static ImmutableList<TSource> ToImmutableList<TSource>(this ImmutableList<TSource>.Builder builder) =>
        (builder ?? throw new ArgumentNullException(nameof(builder))).ToImmutable();

    public static int IndexOf<T>(this IImmutableList<T> list, T item) => list.IndexOf(item, null);

    public static int IndexOf<T>(this IImmutableList<T> list, T item, IEqualityComparer<T> equalityComparer) =>
        Checked(list).IndexOf(item, 0, list.Count, equalityComparer);

    public static int IndexOf<T>(this IImmutableList<T> list, T item, int startIndex) =>
        Checked(list).IndexOf(item, startIndex, list.Count - startIndex, null);

    public static int IndexOf<T>(this IImmutableList<T> list, T item, int startIndex, int count) =>
        Checked(list).IndexOf(item, startIndex, count, null);

    public static int LastIndexOf<T>(this IImmutableList<T> list, T item) => list.LastIndexOf(item, null);

    public static int LastIndexOf<T>(this IImmutableList<T> list, T item, IEqualityComparer<T> equalityComparer) =>
        Checked(list).Count == 0 ? -1 : list.LastIndexOf(item, list.Count - 1, list.Count, equalityComparer);

    public static int LastIndexOf<T>(this IImmutableList<T> list, T item, int startIndex) =>
        Checked(list).Count == 0 && startIndex == 0 ? -1 : list.LastIndexOf(item, startIndex, startIndex + 1, null);

    public static int LastIndexOf<T>(this IImmutableList<T> list, T item, int startIndex, int count) =>
        Checked(list).LastIndexOf(item, startIndex, count, null);

    public static IImmutableList<T> Remove<T>(this IImmutableList<T> list, T value) =>
        Checked(list).Remove(value, null);

    public static IImmutableList<T> RemoveRange<T>(this IImmutableList<T> list, IEnumerable<T> items) =>
        Checked(list).RemoveRange(items, null);

    public static IImmutableList<T> Replace<T>(this IImmutableList<T> list, T oldValue, T newValue) =>
        Checked(list).Replace(oldValue, newValue, null);

    private static IImmutableList<T> Checked<T>(IImmutableList<T> list) =>
        list ?? throw new ArgumentNullException(nameof(list));
}
