using System.Collections.Generic;
using Minics;
using Minics.Linq;

namespace System.Linq;

public static partial class Enumerable
{
    public static ILookup<TKey, TSource> ToLookup<TSource, TKey>(
        this IEnumerable<TSource> source, Func<TSource, TKey> keySelector) =>
        source.ToLookup(keySelector, (IEqualityComparer<TKey>)null);

    public static ILookup<TKey, TSource> ToLookup<TSource, TKey>(
        this IEnumerable<TSource> source, Func<TSource, TKey> keySelector, IEqualityComparer<TKey> comparer)
    {
        ArgumentNullException.ThrowIfNull(source, nameof(source));
        ArgumentNullException.ThrowIfNull(keySelector, nameof(keySelector));
        var lookup = new CollectionLookup<TKey, TSource>(comparer);
        foreach (TSource item in new Cursor<TSource>(source))
            lookup.GroupOf(keySelector(item)).Append(item);
        return lookup;
    }

    public static ILookup<TKey, TElement> ToLookup<TSource, TKey, TElement>(
        this IEnumerable<TSource> source, Func<TSource, TKey> keySelector, Func<TSource, TElement> elementSelector) =>
        source.ToLookup(keySelector, elementSelector, null);

    public static ILookup<TKey, TElement> ToLookup<TSource, TKey, TElement>(
        this IEnumerable<TSource> source,
        Func<TSource, TKey> keySelector,
        Func<TSource, TElement> elementSelector,
        IEqualityComparer<TKey> comparer)
    {
        ArgumentNullException.ThrowIfNull(source, nameof(source));
        ArgumentNullException.ThrowIfNull(keySelector, nameof(keySelector));
        ArgumentNullException.ThrowIfNull(elementSelector, nameof(elementSelector));
        var lookup = new CollectionLookup<TKey, TElement>(comparer);
        foreach (TSource item in new Cursor<TSource>(source))
            lookup.GroupOf(keySelector(item)).Append(elementSelector(item));
        return lookup;
    }

    public static IEnumerable<IGrouping<TKey, TSource>> GroupBy<TSource, TKey>(
        this IEnumerable<TSource> source, Func<TSource, TKey> keySelector) =>
        source.GroupBy(keySelector, (IEqualityComparer<TKey>)null);

    public static IEnumerable<IGrouping<TKey, TSource>> GroupBy<TSource, TKey>(
        this IEnumerable<TSource> source, Func<TSource, TKey> keySelector, IEqualityComparer<TKey> comparer)
    {
        ArgumentNullException.ThrowIfNull(source, nameof(source));
        ArgumentNullException.ThrowIfNull(keySelector, nameof(keySelector));
        if (Sequences.IsEmptyArray(source))
            return [];
        return new Groups<TSource, TKey, TSource>(source, keySelector, null, comparer);
    }

    public static IEnumerable<IGrouping<TKey, TElement>> GroupBy<TSource, TKey, TElement>(
        this IEnumerable<TSource> source, Func<TSource, TKey> keySelector, Func<TSource, TElement> elementSelector) =>
        source.GroupBy(keySelector, elementSelector, (IEqualityComparer<TKey>)null);

    public static IEnumerable<IGrouping<TKey, TElement>> GroupBy<TSource, TKey, TElement>(
        this IEnumerable<TSource> source,
        Func<TSource, TKey> keySelector,
        Func<TSource, TElement> elementSelector,
        IEqualityComparer<TKey> comparer)
    {
        ArgumentNullException.ThrowIfNull(source, nameof(source));
        ArgumentNullException.ThrowIfNull(keySelector, nameof(keySelector));
        ArgumentNullException.ThrowIfNull(elementSelector, nameof(elementSelector));
        if (Sequences.IsEmptyArray(source))
            return [];
        return new Groups<TSource, TKey, TElement>(source, keySelector, elementSelector, comparer);
    }

    public static IEnumerable<TResult> GroupBy<TSource, TKey, TResult>(
        this IEnumerable<TSource> source,
        Func<TSource, TKey> keySelector,
        Func<TKey, IEnumerable<TSource>, TResult> resultSelector) =>
        source.GroupBy(keySelector, item => item, resultSelector, null);

    public static IEnumerable<TResult> GroupBy<TSource, TKey, TResult>(
        this IEnumerable<TSource> source,
        Func<TSource, TKey> keySelector,
        Func<TKey, IEnumerable<TSource>, TResult> resultSelector,
        IEqualityComparer<TKey> comparer) =>
        source.GroupBy(keySelector, item => item, resultSelector, comparer);

    public static IEnumerable<TResult> GroupBy<TSource, TKey, TElement, TResult>(
        this IEnumerable<TSource> source,
        Func<TSource, TKey> keySelector,
        Func<TSource, TElement> elementSelector,
        Func<TKey, IEnumerable<TElement>, TResult> resultSelector) =>
        source.GroupBy(keySelector, elementSelector, resultSelector, null);

    public static IEnumerable<TResult> GroupBy<TSource, TKey, TElement, TResult>(
        this IEnumerable<TSource> source,
        Func<TSource, TKey> keySelector,
        Func<TSource, TElement> elementSelector,
        Func<TKey, IEnumerable<TElement>, TResult> resultSelector,
        IEqualityComparer<TKey> comparer)
    {
        var groups = source.GroupBy(keySelector, elementSelector, comparer);
        ArgumentNullException.ThrowIfNull(resultSelector, nameof(resultSelector));
        if (Sequences.IsEmptyArray(source))
            return [];
        return new GroupResults<TKey, TElement, TResult>(groups, resultSelector);
    }

    public static IEnumerable<KeyValuePair<TKey, int>> CountBy<TSource, TKey>(
        this IEnumerable<TSource> source, Func<TSource, TKey> keySelector, IEqualityComparer<TKey> keyComparer = null) =>
        source.AggregateBy(keySelector, 0, (count, item) => checked(count + 1), keyComparer);

    public static IEnumerable<KeyValuePair<TKey, TAccumulate>> AggregateBy<TSource, TKey, TAccumulate>(
        this IEnumerable<TSource> source,
        Func<TSource, TKey> keySelector,
        TAccumulate seed,
        Func<TAccumulate, TSource, TAccumulate> func,
        IEqualityComparer<TKey> keyComparer = null)
    {
        ArgumentNullException.ThrowIfNull(source, nameof(source));
        ArgumentNullException.ThrowIfNull(keySelector, nameof(keySelector));
        ArgumentNullException.ThrowIfNull(func, nameof(func));
        if (Sequences.IsEmptyArray(source))
            return [];
        return TotalsByKey(source, keySelector, key => seed, func, keyComparer);
    }

    public static IEnumerable<KeyValuePair<TKey, TAccumulate>> AggregateBy<TSource, TKey, TAccumulate>(
        this IEnumerable<TSource> source,
        Func<TSource, TKey> keySelector,
        Func<TKey, TAccumulate> seedSelector,
        Func<TAccumulate, TSource, TAccumulate> func,
        IEqualityComparer<TKey> keyComparer = null)
    {
        ArgumentNullException.ThrowIfNull(source, nameof(source));
        ArgumentNullException.ThrowIfNull(keySelector, nameof(keySelector));
        ArgumentNullException.ThrowIfNull(seedSelector, nameof(seedSelector));
        ArgumentNullException.ThrowIfNull(func, nameof(func));
        if (Sequences.IsEmptyArray(source))
            return [];
        return TotalsByKey(source, keySelector, seedSelector, func, keyComparer);
    }

    public static IEnumerable<TResult> Join<TOuter, TInner, TKey, TResult>(
        this IEnumerable<TOuter> outer,
        IEnumerable<TInner> inner,
        Func<TOuter, TKey> outerKeySelector,
        Func<TInner, TKey> innerKeySelector,
        Func<TOuter, TInner, TResult> resultSelector) =>
        outer.Join(inner, outerKeySelector, innerKeySelector, resultSelector, null);

    public static IEnumerable<TResult> LeftJoin<TOuter, TInner, TKey, TResult>(
        this IEnumerable<TOuter> outer,
        IEnumerable<TInner> inner,
        Func<TOuter, TKey> outerKeySelector,
        Func<TInner, TKey> innerKeySelector,
        Func<TOuter, TInner, TResult> resultSelector) =>
        outer.LeftJoin(inner, outerKeySelector, innerKeySelector, resultSelector, null);

    public static IEnumerable<TResult> RightJoin<TOuter, TInner, TKey, TResult>(
        this IEnumerable<TOuter> outer,
        IEnumerable<TInner> inner,
        Func<TOuter, TKey> outerKeySelector,
        Func<TInner, TKey> innerKeySelector,
        Func<TOuter, TInner, TResult> resultSelector) =>
        outer.RightJoin(inner, outerKeySelector, innerKeySelector, resultSelector, null);

    public static IEnumerable<TResult> GroupJoin<TOuter, TInner, TKey, TResult>(
        this IEnumerable<TOuter> outer,
        IEnumerable<TInner> inner,
        Func<TOuter, TKey> outerKeySelector,
        Func<TInner, TKey> innerKeySelector,
        Func<TOuter, IEnumerable<TInner>, TResult> resultSelector) =>
        outer.GroupJoin(inner, outerKeySelector, innerKeySelector, resultSelector, null);

    public static IEnumerable<TResult> Join<TOuter, TInner, TKey, TResult>(
        this IEnumerable<TOuter> outer,
        IEnumerable<TInner> inner,
        Func<TOuter, TKey> outerKeySelector,
        Func<TInner, TKey> innerKeySelector,
        Func<TOuter, TInner, TResult> resultSelector,
        IEqualityComparer<TKey> comparer)
    {
        var rows = outer.GroupJoin(inner, outerKeySelector, innerKeySelector, ValueTuple.Create, comparer);
        ArgumentNullException.ThrowIfNull(resultSelector, nameof(resultSelector));
        return Sequences.IsEmptyArray(outer) ? [] : Paired(rows, resultSelector, keepsUnmatched: false);
    }

    public static IEnumerable<TResult> LeftJoin<TOuter, TInner, TKey, TResult>(
        this IEnumerable<TOuter> outer,
        IEnumerable<TInner> inner,
        Func<TOuter, TKey> outerKeySelector,
        Func<TInner, TKey> innerKeySelector,
        Func<TOuter, TInner, TResult> resultSelector,
        IEqualityComparer<TKey> comparer)
    {
        var rows = outer.GroupJoin(inner, outerKeySelector, innerKeySelector, ValueTuple.Create, comparer);
        ArgumentNullException.ThrowIfNull(resultSelector, nameof(resultSelector));
        return Sequences.IsEmptyArray(outer) ? [] : Paired(rows, resultSelector, keepsUnmatched: true);
    }

    public static IEnumerable<TResult> RightJoin<TOuter, TInner, TKey, TResult>(
        this IEnumerable<TOuter> outer,
        IEnumerable<TInner> inner,
        Func<TOuter, TKey> outerKeySelector,
        Func<TInner, TKey> innerKeySelector,
        Func<TOuter, TInner, TResult> resultSelector,
        IEqualityComparer<TKey> comparer)
    {
        ArgumentNullException.ThrowIfNull(outer, nameof(outer));
        ArgumentNullException.ThrowIfNull(inner, nameof(inner));
        ArgumentNullException.ThrowIfNull(outerKeySelector, nameof(outerKeySelector));
        ArgumentNullException.ThrowIfNull(innerKeySelector, nameof(innerKeySelector));
        ArgumentNullException.ThrowIfNull(resultSelector, nameof(resultSelector));
        return inner.LeftJoin(outer, innerKeySelector, outerKeySelector, (right, left) => resultSelector(left, right), comparer);
    }

    public static IEnumerable<TResult> GroupJoin<TOuter, TInner, TKey, TResult>(
        this IEnumerable<TOuter> outer,
        IEnumerable<TInner> inner,
        Func<TOuter, TKey> outerKeySelector,
        Func<TInner, TKey> innerKeySelector,
        Func<TOuter, IEnumerable<TInner>, TResult> resultSelector,
        IEqualityComparer<TKey> comparer)
    {
        ArgumentNullException.ThrowIfNull(outer, nameof(outer));
        ArgumentNullException.ThrowIfNull(inner, nameof(inner));
        ArgumentNullException.ThrowIfNull(outerKeySelector, nameof(outerKeySelector));
        ArgumentNullException.ThrowIfNull(innerKeySelector, nameof(innerKeySelector));
        ArgumentNullException.ThrowIfNull(resultSelector, nameof(resultSelector));
        if (Sequences.IsEmptyArray(outer))
            return [];
        return Matched(outer, inner, outerKeySelector, innerKeySelector, resultSelector, comparer);
    }

    private static IEnumerable<KeyValuePair<TKey, TTotal>> TotalsByKey<TSource, TKey, TTotal>(
        IEnumerable<TSource> source,
        Func<TSource, TKey> keyOf,
        Func<TKey, TTotal> seedOf,
        Func<TTotal, TSource, TTotal> add,
        IEqualityComparer<TKey> comparer)
    {
        var totals = new Dictionary<TKey, TTotal>(comparer);
        foreach (TSource item in new Cursor<TSource>(source))
        {
            TKey key = keyOf(item);
            int index = totals.FindOrAdd(key);
            TTotal total = add(index < 0 ? seedOf(key) : totals._table.Entries[index].Value, item);
            totals._table.Entries[index < 0 ? ~index : index].Value = total;
        }
        foreach (KeyValuePair<TKey, TTotal> pair in totals)
            yield return pair;
    }

    /// <summary>The inner sequence is read only once there is an outer element, and a null key matches nothing.</summary>
    private static IEnumerable<TResult> Matched<TSource, TInner, TKey, TResult>(
        IEnumerable<TSource> outer,
        IEnumerable<TInner> inner,
        Func<TSource, TKey> outerKeyOf,
        Func<TInner, TKey> innerKeyOf,
        Func<TSource, IEnumerable<TInner>, TResult> combine,
        IEqualityComparer<TKey> comparer)
    {
        ILookup<TKey, TInner> lookup = null;
        foreach (TSource item in new Cursor<TSource>(outer))
        {
            lookup = lookup ?? inner.ToLookup(innerKeyOf, comparer);
            TKey key = outerKeyOf(item);
            yield return combine(item, key == null ? Empty<TInner>() : lookup[key]);
        }
    }

    private static IEnumerable<TResult> Paired<TOuter, TInner, TResult>(
        IEnumerable<(TOuter Item, IEnumerable<TInner> Matches)> rows, Func<TOuter, TInner, TResult> combine, bool keepsUnmatched)
    {
        foreach (var row in rows)
        {
            foreach (TInner match in new Cursor<TInner>(keepsUnmatched ? row.Matches.DefaultIfEmpty() : row.Matches))
                yield return combine(row.Item, match);
        }
    }
}
