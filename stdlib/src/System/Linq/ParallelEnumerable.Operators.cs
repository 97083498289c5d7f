using System.Collections.Generic;
using Minics.Parallelism;

namespace System.Linq;

public static partial class ParallelEnumerable
{
    public static ParallelQuery<TResult> Cast<TResult>(this ParallelQuery source) =>
        EachChunk(Given(source).Boxed(), chunk => chunk.Cast<TResult>());

    public static ParallelQuery<TSource> Concat<TSource>(
        this ParallelQuery<TSource> first, ParallelQuery<TSource> second) =>
        InOrder(first, second, (left, right) => left.Concat(right));

    public static ParallelQuery<TSource> DefaultIfEmpty<TSource>(this ParallelQuery<TSource> source) =>
        InOrder(source, items => items.DefaultIfEmpty());

    public static ParallelQuery<TSource> DefaultIfEmpty<TSource>(
        this ParallelQuery<TSource> source, TSource defaultValue) =>
        InOrder(source, items => items.DefaultIfEmpty(defaultValue));

    public static ParallelQuery<TSource> Distinct<TSource>(this ParallelQuery<TSource> source) =>
        InOrder(source, items => items.Distinct());

    public static ParallelQuery<TSource> Distinct<TSource>(
        this ParallelQuery<TSource> source, IEqualityComparer<TSource> comparer) =>
        InOrder(source, items => items.Distinct(comparer));

    public static ParallelQuery<TSource> Except<TSource>(
        this ParallelQuery<TSource> first, ParallelQuery<TSource> second) =>
        InOrder(first, second, (left, right) => left.Except(right));

    public static ParallelQuery<TSource> Except<TSource>(
        this ParallelQuery<TSource> first, ParallelQuery<TSource> second, IEqualityComparer<TSource> comparer) =>
        InOrder(first, second, (left, right) => left.Except(right, comparer));

    public static ParallelQuery<IGrouping<TKey, TSource>> GroupBy<TSource, TKey>(
        this ParallelQuery<TSource> source, Func<TSource, TKey> keySelector) =>
        Groups(Keyed(source, keySelector, item => item), null);

    public static ParallelQuery<IGrouping<TKey, TSource>> GroupBy<TSource, TKey>(
        this ParallelQuery<TSource> source, Func<TSource, TKey> keySelector, IEqualityComparer<TKey> comparer) =>
        Groups(Keyed(source, keySelector, item => item), comparer);

    public static ParallelQuery<IGrouping<TKey, TElement>> GroupBy<TSource, TKey, TElement>(
        this ParallelQuery<TSource> source, Func<TSource, TKey> keySelector, Func<TSource, TElement> elementSelector) =>
        Groups(Keyed(source, keySelector, elementSelector), null);

    public static ParallelQuery<IGrouping<TKey, TElement>> GroupBy<TSource, TKey, TElement>(
        this ParallelQuery<TSource> source,
        Func<TSource, TKey> keySelector,
        Func<TSource, TElement> elementSelector,
        IEqualityComparer<TKey> comparer) =>
        Groups(Keyed(source, keySelector, elementSelector), comparer);

    public static ParallelQuery<TResult> GroupBy<TSource, TKey, TElement, TResult>(
        this ParallelQuery<TSource> source,
        Func<TSource, TKey> keySelector,
        Func<TSource, TElement> elementSelector,
        Func<TKey, IEnumerable<TElement>, TResult> resultSelector)
    {
        Given(resultSelector);
        return Groups(Keyed(source, keySelector, elementSelector), null)
            .Select(group => resultSelector(group.Key, group));
    }

    public static ParallelQuery<TResult> GroupBy<TSource, TKey, TElement, TResult>(
        this ParallelQuery<TSource> source,
        Func<TSource, TKey> keySelector,
        Func<TSource, TElement> elementSelector,
        Func<TKey, IEnumerable<TElement>, TResult> resultSelector,
        IEqualityComparer<TKey> comparer)
    {
        Given(resultSelector);
        return Groups(Keyed(source, keySelector, elementSelector), comparer)
            .Select(group => resultSelector(group.Key, group));
    }

    public static ParallelQuery<TResult> GroupBy<TSource, TKey, TResult>(
        this ParallelQuery<TSource> source,
        Func<TSource, TKey> keySelector,
        Func<TKey, IEnumerable<TSource>, TResult> resultSelector)
    {
        Given(resultSelector);
        return Groups(Keyed(source, keySelector, item => item), null)
            .Select(group => resultSelector(group.Key, group));
    }

    public static ParallelQuery<TResult> GroupBy<TSource, TKey, TResult>(
        this ParallelQuery<TSource> source,
        Func<TSource, TKey> keySelector,
        Func<TKey, IEnumerable<TSource>, TResult> resultSelector,
        IEqualityComparer<TKey> comparer)
    {
        Given(resultSelector);
        return Groups(Keyed(source, keySelector, item => item), comparer)
            .Select(group => resultSelector(group.Key, group));
    }

    public static ParallelQuery<TResult> GroupJoin<TOuter, TInner, TKey, TResult>(
        this ParallelQuery<TOuter> outer,
        ParallelQuery<TInner> inner,
        Func<TOuter, TKey> outerKeySelector,
        Func<TInner, TKey> innerKeySelector,
        Func<TOuter, IEnumerable<TInner>, TResult> resultSelector)
    {
        Given(resultSelector);
        return Matched(outer, inner, outerKeySelector, innerKeySelector, null)
            .Select(match => resultSelector(match.Item, match.Others));
    }

    public static ParallelQuery<TResult> GroupJoin<TOuter, TInner, TKey, TResult>(
        this ParallelQuery<TOuter> outer,
        ParallelQuery<TInner> inner,
        Func<TOuter, TKey> outerKeySelector,
        Func<TInner, TKey> innerKeySelector,
        Func<TOuter, IEnumerable<TInner>, TResult> resultSelector,
        IEqualityComparer<TKey> comparer)
    {
        Given(resultSelector);
        return Matched(outer, inner, outerKeySelector, innerKeySelector, comparer)
            .Select(match => resultSelector(match.Item, match.Others));
    }

    public static ParallelQuery<TSource> Intersect<TSource>(
        this ParallelQuery<TSource> first, ParallelQuery<TSource> second) =>
        InOrder(first, second, (left, right) => left.Intersect(right));

    public static ParallelQuery<TSource> Intersect<TSource>(
        this ParallelQuery<TSource> first, ParallelQuery<TSource> second, IEqualityComparer<TSource> comparer) =>
        InOrder(first, second, (left, right) => left.Intersect(right, comparer));

    public static ParallelQuery<TResult> Join<TOuter, TInner, TKey, TResult>(
        this ParallelQuery<TOuter> outer,
        ParallelQuery<TInner> inner,
        Func<TOuter, TKey> outerKeySelector,
        Func<TInner, TKey> innerKeySelector,
        Func<TOuter, TInner, TResult> resultSelector)
    {
        Given(resultSelector);
        return Matched(outer, inner, outerKeySelector, innerKeySelector, null)
            .SelectMany(match => match.Others, (match, other) => resultSelector(match.Item, other));
    }

    public static ParallelQuery<TResult> Join<TOuter, TInner, TKey, TResult>(
        this ParallelQuery<TOuter> outer,
        ParallelQuery<TInner> inner,
        Func<TOuter, TKey> outerKeySelector,
        Func<TInner, TKey> innerKeySelector,
        Func<TOuter, TInner, TResult> resultSelector,
        IEqualityComparer<TKey> comparer)
    {
        Given(resultSelector);
        return Matched(outer, inner, outerKeySelector, innerKeySelector, comparer)
            .SelectMany(match => match.Others, (match, other) => resultSelector(match.Item, other));
    }

    public static ParallelQuery<TResult> OfType<TResult>(this ParallelQuery source) =>
        EachChunk(Given(source).Boxed(), chunk => chunk.OfType<TResult>());

    public static OrderedParallelQuery<TSource> OrderBy<TSource, TKey>(
        this ParallelQuery<TSource> source, Func<TSource, TKey> keySelector) =>
        OrderedParallelQuery<TSource>.By(Given(source), Given(keySelector), null, descending: false);

    public static OrderedParallelQuery<TSource> OrderBy<TSource, TKey>(
        this ParallelQuery<TSource> source, Func<TSource, TKey> keySelector, IComparer<TKey> comparer) =>
        OrderedParallelQuery<TSource>.By(Given(source), Given(keySelector), comparer, descending: false);

    public static OrderedParallelQuery<TSource> OrderByDescending<TSource, TKey>(
        this ParallelQuery<TSource> source, Func<TSource, TKey> keySelector) =>
        OrderedParallelQuery<TSource>.By(Given(source), Given(keySelector), null, descending: true);

    public static OrderedParallelQuery<TSource> OrderByDescending<TSource, TKey>(
        this ParallelQuery<TSource> source, Func<TSource, TKey> keySelector, IComparer<TKey> comparer) =>
        OrderedParallelQuery<TSource>.By(Given(source), Given(keySelector), comparer, descending: true);

    public static ParallelQuery<TSource> Reverse<TSource>(this ParallelQuery<TSource> source) =>
        OnAll(source, Enumerable.Reverse);

    public static ParallelQuery<TResult> Select<TSource, TResult>(
        this ParallelQuery<TSource> source, Func<TSource, TResult> selector) =>
        EachChunk(source, chunk => chunk.Select(selector));

    public static ParallelQuery<TResult> Select<TSource, TResult>(
        this ParallelQuery<TSource> source, Func<TSource, int, TResult> selector)
    {
        Given(selector);
        return Numbered(source).Select(pair => selector(pair.Item, pair.Index));
    }

    public static ParallelQuery<TResult> SelectMany<TSource, TCollection, TResult>(
        this ParallelQuery<TSource> source,
        Func<TSource, IEnumerable<TCollection>> collectionSelector,
        Func<TSource, TCollection, TResult> resultSelector) =>
        EachChunk(source, chunk => chunk.SelectMany(collectionSelector, resultSelector));

    public static ParallelQuery<TResult> SelectMany<TSource, TCollection, TResult>(
        this ParallelQuery<TSource> source,
        Func<TSource, int, IEnumerable<TCollection>> collectionSelector,
        Func<TSource, TCollection, TResult> resultSelector)
    {
        Given(collectionSelector);
        Given(resultSelector);
        return Numbered(source).SelectMany(
            pair => collectionSelector(pair.Item, pair.Index), (pair, other) => resultSelector(pair.Item, other));
    }

    public static ParallelQuery<TResult> SelectMany<TSource, TResult>(
        this ParallelQuery<TSource> source, Func<TSource, IEnumerable<TResult>> selector) =>
        EachChunk(source, chunk => chunk.SelectMany(selector));

    public static ParallelQuery<TResult> SelectMany<TSource, TResult>(
        this ParallelQuery<TSource> source, Func<TSource, int, IEnumerable<TResult>> selector)
    {
        Given(selector);
        return Numbered(source).SelectMany(pair => selector(pair.Item, pair.Index));
    }

    public static ParallelQuery<TSource> Skip<TSource>(this ParallelQuery<TSource> source, int count) =>
        InOrder(source, items => items.Skip(count));

    public static ParallelQuery<TSource> SkipWhile<TSource>(
        this ParallelQuery<TSource> source, Func<TSource, bool> predicate) =>
        InOrder(source, items => items.SkipWhile(predicate));

    public static ParallelQuery<TSource> SkipWhile<TSource>(
        this ParallelQuery<TSource> source, Func<TSource, int, bool> predicate) =>
        InOrder(source, items => items.SkipWhile(predicate));

    public static ParallelQuery<TSource> Take<TSource>(this ParallelQuery<TSource> source, int count) =>
        InOrder(EachChunk(source, chunk => chunk.Take(count)), items => items.Take(count));

    public static ParallelQuery<TSource> TakeWhile<TSource>(
        this ParallelQuery<TSource> source, Func<TSource, bool> predicate) =>
        InOrder(source, items => items.TakeWhile(predicate));

    public static ParallelQuery<TSource> TakeWhile<TSource>(
        this ParallelQuery<TSource> source, Func<TSource, int, bool> predicate) =>
        InOrder(source, items => items.TakeWhile(predicate));

    public static OrderedParallelQuery<TSource> ThenBy<TSource, TKey>(
        this OrderedParallelQuery<TSource> source, Func<TSource, TKey> keySelector) =>
        Given(source).Then(Given(keySelector), null, descending: false);

    public static OrderedParallelQuery<TSource> ThenBy<TSource, TKey>(
        this OrderedParallelQuery<TSource> source, Func<TSource, TKey> keySelector, IComparer<TKey> comparer) =>
        Given(source).Then(Given(keySelector), comparer, descending: false);

    public static OrderedParallelQuery<TSource> ThenByDescending<TSource, TKey>(
        this OrderedParallelQuery<TSource> source, Func<TSource, TKey> keySelector) =>
        Given(source).Then(Given(keySelector), null, descending: true);

    public static OrderedParallelQuery<TSource> ThenByDescending<TSource, TKey>(
        this OrderedParallelQuery<TSource> source, Func<TSource, TKey> keySelector, IComparer<TKey> comparer) =>
        Given(source).Then(Given(keySelector), comparer, descending: true);

    public static ParallelQuery<TSource> Union<TSource>(
        this ParallelQuery<TSource> first, ParallelQuery<TSource> second) =>
        InOrder(first, second, (left, right) => left.Union(right));

    public static ParallelQuery<TSource> Union<TSource>(
        this ParallelQuery<TSource> first, ParallelQuery<TSource> second, IEqualityComparer<TSource> comparer) =>
        InOrder(first, second, (left, right) => left.Union(right, comparer));

    public static ParallelQuery<TSource> Where<TSource>(
        this ParallelQuery<TSource> source, Func<TSource, bool> predicate) =>
        EachChunk(source, chunk => chunk.Where(predicate));

    public static ParallelQuery<TSource> Where<TSource>(
        this ParallelQuery<TSource> source, Func<TSource, int, bool> predicate)
    {
        Given(predicate);
        return Numbered(source).Where(pair => predicate(pair.Item, pair.Index)).Select(pair => pair.Item);
    }

    public static ParallelQuery<TResult> Zip<TFirst, TSecond, TResult>(
        this ParallelQuery<TFirst> first,
        ParallelQuery<TSecond> second,
        Func<TFirst, TSecond, TResult> resultSelector)
    {
        Given(resultSelector);
        return InOrder(first, second, Enumerable.Zip).Select(pair => resultSelector(pair.First, pair.Second));
    }

    private static ParallelQuery<IGrouping<TKey, TElement>> Groups<TKey, TElement>(
        ParallelQuery<(TKey Key, TElement Element)> pairs, IEqualityComparer<TKey> comparer) =>
        OnAll(pairs, all => all.GroupBy(pair => pair.Key, pair => pair.Element, comparer));

    /// <summary>Each outer item, with the inner ones that have its key. A null key matches none.</summary>
    private static ParallelQuery<(TOuter Item, IEnumerable<TInner> Others)> Matched<TOuter, TInner, TKey>(
        ParallelQuery<TOuter> outer, ParallelQuery<TInner> inner, Func<TOuter, TKey> outerKeySelector,
        Func<TInner, TKey> innerKeySelector, IEqualityComparer<TKey> comparer)
    {
        QuerySettings both = Given(outer).Settings.And(Given(inner).Settings);
        Given(outerKeySelector);
        var pairs = Keyed(inner, Given(innerKeySelector), item => item).Where(pair => pair.Key != null);
        return new(both, settings =>
        {
            var lookup = pairs.Collect(settings).ToLookup(pair => pair.Key, pair => pair.Element, comparer);
            return outer.Select(item => (item, lookup[outerKeySelector(item)])).Open(settings);
        });
    }
}
