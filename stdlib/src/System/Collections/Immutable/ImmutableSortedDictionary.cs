using System.Collections.Generic;
using System.Linq;

namespace System.Collections.Immutable;

public static class ImmutableSortedDictionary
{
    public static ImmutableSortedDictionary<TKey, TValue> Create<TKey, TValue>() => ImmutableSortedDictionary<TKey, TValue>.Empty;

    public static ImmutableSortedDictionary<TKey, TValue> Create<TKey, TValue>(IComparer<TKey> keyComparer) =>
        new ImmutableSortedDictionary<TKey, TValue>(keyComparer);

    public static ImmutableSortedDictionary<TKey, TValue>.Builder CreateBuilder<TKey, TValue>() =>
        Create<TKey, TValue>().ToBuilder();

    public static ImmutableSortedDictionary<TKey, TValue> CreateRange<TKey, TValue>(
        IEnumerable<KeyValuePair<TKey, TValue>> items) =>
        Create<TKey, TValue>().AddRange(items);

    public static ImmutableSortedDictionary<TKey, TValue> ToImmutableSortedDictionary<TKey, TValue>(
        this IEnumerable<KeyValuePair<TKey, TValue>> source) =>
        CreateRange(source);

    public static ImmutableSortedDictionary<TKey, TValue> ToImmutableSortedDictionary<TKey, TValue>(
        this IEnumerable<KeyValuePair<TKey, TValue>> source, IComparer<TKey> keyComparer) =>
        Create<TKey, TValue>(keyComparer).AddRange(source);

    public static ImmutableSortedDictionary<TKey, TValue> ToImmutableSortedDictionary<TSource, TKey, TValue>(
        this IEnumerable<TSource> source, Func<TSource, TKey> keySelector, Func<TSource, TValue> elementSelector) =>
        CreateRange(source.Select(item => new KeyValuePair<TKey, TValue>(keySelector(item), elementSelector(item))));

    public static ImmutableSortedDictionary<TKey, TValue>.Builder CreateBuilder<TKey, TValue>(IComparer<TKey> keyComparer) =>
        Create<TKey, TValue>(keyComparer).ToBuilder();

    public static ImmutableSortedDictionary<TKey, TValue> CreateRange<TKey, TValue>(
        IComparer<TKey> keyComparer, IEnumerable<KeyValuePair<TKey, TValue>> items) =>
            Create<TKey, TValue>(keyComparer).AddRange(items);

    public static ImmutableSortedDictionary<TKey, TValue> ToImmutableSortedDictionary<TKey, TValue>(
        this ImmutableSortedDictionary<TKey, TValue>.Builder builder) => builder.ToImmutable();

    public static ImmutableSortedDictionary<TKey, TValue> ToImmutableSortedDictionary<TSource, TKey, TValue>(
        this IEnumerable<TSource> source, Func<TSource, TKey> keySelector, Func<TSource, TValue> elementSelector,
        IComparer<TKey> keyComparer) =>
            CreateRange(keyComparer, source.Select(item => KeyValuePair.Create(keySelector(item), elementSelector(item))));
}
