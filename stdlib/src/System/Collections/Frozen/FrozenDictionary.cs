using System.Collections.Generic;
using System.Linq;

namespace System.Collections.Frozen;

public static class FrozenDictionary
{
    public static FrozenDictionary<TKey, TValue> ToFrozenDictionary<TKey, TValue>(
        this IEnumerable<KeyValuePair<TKey, TValue>> source, IEqualityComparer<TKey> comparer = null)
    {
        ArgumentNullException.ThrowIfNull(source, nameof(source));
        if (source is FrozenDictionary<TKey, TValue> same
            && same.Comparer == (comparer ?? EqualityComparer<TKey>.Default))
            return same;
        var entries = new Dictionary<TKey, TValue>(comparer);
        foreach (KeyValuePair<TKey, TValue> pair in source)
            entries[pair.Key] = pair.Value;
        return FrozenDictionary<TKey, TValue>.Of(entries);
    }

    public static FrozenDictionary<TKey, TSource> ToFrozenDictionary<TSource, TKey>(
        this IEnumerable<TSource> source, Func<TSource, TKey> keySelector, IEqualityComparer<TKey> comparer = null) =>
        FrozenDictionary<TKey, TSource>.Of(source.ToDictionary(keySelector, comparer));

    public static FrozenDictionary<TKey, TElement> ToFrozenDictionary<TSource, TKey, TElement>(
        this IEnumerable<TSource> source,
        Func<TSource, TKey> keySelector,
        Func<TSource, TElement> elementSelector,
        IEqualityComparer<TKey> comparer = null) =>
        FrozenDictionary<TKey, TElement>.Of(source.ToDictionary(keySelector, elementSelector, comparer));
}
