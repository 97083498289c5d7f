using System.Collections.Generic;
using Minics;
using Minics.Linq;

namespace System.Linq;

public static partial class Enumerable
{
    public static IOrderedEnumerable<T> Order<T>(this IEnumerable<T> source) => source.Order(null);

    public static IOrderedEnumerable<T> Order<T>(this IEnumerable<T> source, IComparer<T> comparer) =>
        Ordinals.IsInteger<T>() && comparer == null
            ? new IntegerOrdering<T>(source, descending: false)
            : source.OrderBy(item => item, comparer);

    public static IOrderedEnumerable<TSource> OrderBy<TSource, TKey>(
        this IEnumerable<TSource> source, Func<TSource, TKey> keySelector) =>
        source.OrderBy(keySelector, null);

    public static IOrderedEnumerable<TSource> OrderBy<TSource, TKey>(
        this IEnumerable<TSource> source, Func<TSource, TKey> keySelector, IComparer<TKey> comparer) =>
        new KeyOrdering<TSource, TKey>(source, null, keySelector, comparer, false);

    public static IOrderedEnumerable<TSource> ThenBy<TSource, TKey>(
        this IOrderedEnumerable<TSource> source, Func<TSource, TKey> keySelector) =>
        source.ThenBy(keySelector, null);

    public static IOrderedEnumerable<TSource> ThenBy<TSource, TKey>(
        this IOrderedEnumerable<TSource> source, Func<TSource, TKey> keySelector, IComparer<TKey> comparer)
    {
        ArgumentNullException.ThrowIfNull(source, nameof(source));
        return source.CreateOrderedEnumerable(keySelector, comparer, false);
    }

    public static IOrderedEnumerable<T> OrderDescending<T>(this IEnumerable<T> source) => source.OrderDescending(null);

    public static IOrderedEnumerable<T> OrderDescending<T>(this IEnumerable<T> source, IComparer<T> comparer) =>
        Ordinals.IsInteger<T>() && comparer == null
            ? new IntegerOrdering<T>(source, descending: true)
            : source.OrderByDescending(item => item, comparer);

    public static IOrderedEnumerable<TSource> OrderByDescending<TSource, TKey>(
        this IEnumerable<TSource> source, Func<TSource, TKey> keySelector) =>
        source.OrderByDescending(keySelector, null);

    public static IOrderedEnumerable<TSource> OrderByDescending<TSource, TKey>(
        this IEnumerable<TSource> source, Func<TSource, TKey> keySelector, IComparer<TKey> comparer) =>
        new KeyOrdering<TSource, TKey>(source, null, keySelector, comparer, true);

    public static IOrderedEnumerable<TSource> ThenByDescending<TSource, TKey>(
        this IOrderedEnumerable<TSource> source, Func<TSource, TKey> keySelector) =>
        source.ThenByDescending(keySelector, null);

    public static IOrderedEnumerable<TSource> ThenByDescending<TSource, TKey>(
        this IOrderedEnumerable<TSource> source, Func<TSource, TKey> keySelector, IComparer<TKey> comparer)
    {
        ArgumentNullException.ThrowIfNull(source, nameof(source));
        return source.CreateOrderedEnumerable(keySelector, comparer, true);
    }

    public static IEnumerable<TSource> Reverse<TSource>(this IEnumerable<TSource> source)
    {
        ArgumentNullException.ThrowIfNull(source, nameof(source));
        if (Sequences.IsEmptyArray(source))
            return [];
        return new Reversal<TSource>(source);
    }

    public static IEnumerable<TSource> Reverse<TSource>(this TSource[] source)
    {
        ArgumentNullException.ThrowIfNull(source, nameof(source));
        if (Sequences.IsEmptyArray(source))
            return [];
        return new Reversal<TSource>(source);
    }

    public static IEnumerable<TSource> Shuffle<TSource>(this IEnumerable<TSource> source)
    {
        ArgumentNullException.ThrowIfNull(source, nameof(source));
        if (Sequences.IsEmptyArray(source))
            return [];
        return Shuffled(source);
    }

    private static IEnumerable<TSource> Shuffled<TSource>(IEnumerable<TSource> source)
    {
        TSource[] items = source.ToArray();
        Random.Shared.Shuffle(items);
        foreach (TSource item in items)
            yield return item;
    }
}
