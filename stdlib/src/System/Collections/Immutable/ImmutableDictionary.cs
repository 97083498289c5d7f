using System.Collections.Generic;
using System.Linq;

namespace System.Collections.Immutable;

public static class ImmutableDictionary
{
    public static ImmutableDictionary<TKey, TValue> Create<TKey, TValue>() => ImmutableDictionary<TKey, TValue>.Empty;

    public static ImmutableDictionary<TKey, TValue> Create<TKey, TValue>(IEqualityComparer<TKey> keyComparer) =>
        Create<TKey, TValue>(keyComparer, null);

    public static ImmutableDictionary<TKey, TValue> Create<TKey, TValue>(
        IEqualityComparer<TKey> keyComparer, IEqualityComparer<TValue> valueComparer) =>
        ImmutableDictionary<TKey, TValue>.Empty.WithComparers(keyComparer, valueComparer);

    public static ImmutableDictionary<TKey, TValue>.Builder CreateBuilder<TKey, TValue>() =>
        Create<TKey, TValue>().ToBuilder();

    public static ImmutableDictionary<TKey, TValue>.Builder CreateBuilder<TKey, TValue>(
        IEqualityComparer<TKey> keyComparer) =>
        Create<TKey, TValue>(keyComparer).ToBuilder();

    public static ImmutableDictionary<TKey, TValue>.Builder CreateBuilder<TKey, TValue>(
        IEqualityComparer<TKey> keyComparer, IEqualityComparer<TValue> valueComparer) =>
        Create(keyComparer, valueComparer).ToBuilder();

    public static ImmutableDictionary<TKey, TValue> CreateRange<TKey, TValue>(
        IEnumerable<KeyValuePair<TKey, TValue>> items) =>
        CreateRange(null, null, items);

    public static ImmutableDictionary<TKey, TValue> CreateRange<TKey, TValue>(
        IEqualityComparer<TKey> keyComparer, IEnumerable<KeyValuePair<TKey, TValue>> items) =>
        CreateRange(keyComparer, null, items);

    public static ImmutableDictionary<TKey, TValue> CreateRange<TKey, TValue>(
        IEqualityComparer<TKey> keyComparer,
        IEqualityComparer<TValue> valueComparer,
        IEnumerable<KeyValuePair<TKey, TValue>> items) =>
        Create(keyComparer, valueComparer).AddRange(items);

    public static ImmutableDictionary<TKey, TValue> ToImmutableDictionary<TKey, TValue>(
        this ImmutableDictionary<TKey, TValue>.Builder builder) =>
        (builder ?? throw new ArgumentNullException(nameof(builder))).ToImmutable();

    public static ImmutableDictionary<TKey, TValue> ToImmutableDictionary<TKey, TValue>(
        this IEnumerable<KeyValuePair<TKey, TValue>> source) =>
        source.ToImmutableDictionary((IEqualityComparer<TKey>)null);

    public static ImmutableDictionary<TKey, TValue> ToImmutableDictionary<TKey, TValue>(
        this IEnumerable<KeyValuePair<TKey, TValue>> source, IEqualityComparer<TKey> keyComparer) =>
        source.ToImmutableDictionary(keyComparer, null);

    public static ImmutableDictionary<TKey, TValue> ToImmutableDictionary<TKey, TValue>(
        this IEnumerable<KeyValuePair<TKey, TValue>> source,
        IEqualityComparer<TKey> keyComparer,
        IEqualityComparer<TValue> valueComparer) =>
        CreateRange(keyComparer, valueComparer, source ?? throw new ArgumentNullException(nameof(source)));

    public static ImmutableDictionary<TKey, TValue> ToImmutableDictionary<TSource, TKey, TValue>(
        this IEnumerable<TSource> source, Func<TSource, TKey> keySelector, Func<TSource, TValue> elementSelector) =>
        source.ToImmutableDictionary(keySelector, elementSelector, null, null);

    public static ImmutableDictionary<TKey, TValue> ToImmutableDictionary<TSource, TKey, TValue>(
        this IEnumerable<TSource> source,
        Func<TSource, TKey> keySelector,
        Func<TSource, TValue> elementSelector,
        IEqualityComparer<TKey> keyComparer) =>
        source.ToImmutableDictionary(keySelector, elementSelector, keyComparer, null);

    public static ImmutableDictionary<TKey, TValue> ToImmutableDictionary<TSource, TKey, TValue>(
        this IEnumerable<TSource> source,
        Func<TSource, TKey> keySelector,
        Func<TSource, TValue> elementSelector,
        IEqualityComparer<TKey> keyComparer,
        IEqualityComparer<TValue> valueComparer)
    {
        ArgumentNullException.ThrowIfNull(source, nameof(source));
        ArgumentNullException.ThrowIfNull(keySelector, nameof(keySelector));
        ArgumentNullException.ThrowIfNull(elementSelector, nameof(elementSelector));
        var pairs = source.Select(item => KeyValuePair.Create(keySelector(item), elementSelector(item)));
        return CreateRange(keyComparer, valueComparer, pairs);
    }

    public static ImmutableDictionary<TKey, TSource> ToImmutableDictionary<TSource, TKey>(
        this IEnumerable<TSource> source, Func<TSource, TKey> keySelector) =>
        source.ToImmutableDictionary(keySelector, item => item, null, null);

    public static ImmutableDictionary<TKey, TSource> ToImmutableDictionary<TSource, TKey>(
        this IEnumerable<TSource> source, Func<TSource, TKey> keySelector, IEqualityComparer<TKey> keyComparer) =>
        source.ToImmutableDictionary(keySelector, item => item, keyComparer, null);

    public static bool Contains<TKey, TValue>(this IImmutableDictionary<TKey, TValue> map, TKey key, TValue value)
    {
        ArgumentNullException.ThrowIfNull(map, nameof(map));
        return map.Contains(KeyValuePair.Create(key ?? throw new ArgumentNullException(nameof(key)), value));
    }

    public static TValue GetValueOrDefault<TKey, TValue>(
        this IImmutableDictionary<TKey, TValue> dictionary, TKey key) =>
        dictionary.GetValueOrDefault(key, default(TValue));

    public static TValue GetValueOrDefault<TKey, TValue>(
        this IImmutableDictionary<TKey, TValue> dictionary, TKey key, TValue defaultValue) =>
        CollectionExtensions.GetValueOrDefault(dictionary, key, defaultValue);
}
