using System.Collections;
using System.Collections.Generic;

namespace System.Linq;

public static partial class ParallelEnumerable
{
    public static ParallelQuery<TResult> Cast<TResult>(this ParallelQuery source) =>
        Query(source, ((IEnumerable)source).Cast<TResult>());

    public static ParallelQuery<TSource> Concat<TSource>(
        this ParallelQuery<TSource> first, ParallelQuery<TSource> second) =>
        Query(first, Items(first).Concat(Items(second)));

    public static ParallelQuery<TSource> DefaultIfEmpty<TSource>(this ParallelQuery<TSource> source) =>
        Query(source, Items(source).DefaultIfEmpty());

    public static ParallelQuery<TSource> DefaultIfEmpty<TSource>(
        this ParallelQuery<TSource> source, TSource defaultValue) =>
        Query(source, Items(source).DefaultIfEmpty(defaultValue));

    public static ParallelQuery<TSource> Distinct<TSource>(this ParallelQuery<TSource> source) =>
        Query(source, Items(source).Distinct());

    public static ParallelQuery<TSource> Distinct<TSource>(
        this ParallelQuery<TSource> source, IEqualityComparer<TSource> comparer) =>
        Query(source, Items(source).Distinct(comparer));

    public static ParallelQuery<TSource> Except<TSource>(
        this ParallelQuery<TSource> first, ParallelQuery<TSource> second) =>
        Query(first, Items(first).Except(Items(second)));

    public static ParallelQuery<TSource> Except<TSource>(
        this ParallelQuery<TSource> first, ParallelQuery<TSource> second, IEqualityComparer<TSource> comparer) =>
        Query(first, Items(first).Except(Items(second), comparer));

    public static ParallelQuery<IGrouping<TKey, TSource>> GroupBy<TSource, TKey>(
        this ParallelQuery<TSource> source, Func<TSource, TKey> keySelector) =>
        Query(source, Items(source).GroupBy(keySelector));

    public static ParallelQuery<IGrouping<TKey, TSource>> GroupBy<TSource, TKey>(
        this ParallelQuery<TSource> source, Func<TSource, TKey> keySelector, IEqualityComparer<TKey> comparer) =>
        Query(source, Items(source).GroupBy(keySelector, comparer));

    public static ParallelQuery<IGrouping<TKey, TElement>> GroupBy<TSource, TKey, TElement>(
        this ParallelQuery<TSource> source, Func<TSource, TKey> keySelector, Func<TSource, TElement> elementSelector) =>
        Query(source, Items(source).GroupBy(keySelector, elementSelector));

    public static ParallelQuery<IGrouping<TKey, TElement>> GroupBy<TSource, TKey, TElement>(
        this ParallelQuery<TSource> source,
        Func<TSource, TKey> keySelector,
        Func<TSource, TElement> elementSelector,
        IEqualityComparer<TKey> comparer) =>
        Query(source, Items(source).GroupBy(keySelector, elementSelector, comparer));

    public static ParallelQuery<TResult> GroupBy<TSource, TKey, TElement, TResult>(
        this ParallelQuery<TSource> source,
        Func<TSource, TKey> keySelector,
        Func<TSource, TElement> elementSelector,
        Func<TKey, IEnumerable<TElement>, TResult> resultSelector) =>
        Query(source, Items(source).GroupBy(keySelector, elementSelector, resultSelector));

    public static ParallelQuery<TResult> GroupBy<TSource, TKey, TElement, TResult>(
        this ParallelQuery<TSource> source,
        Func<TSource, TKey> keySelector,
        Func<TSource, TElement> elementSelector,
        Func<TKey, IEnumerable<TElement>, TResult> resultSelector,
        IEqualityComparer<TKey> comparer) =>
        Query(source, Items(source).GroupBy(keySelector, elementSelector, resultSelector, comparer));

    public static ParallelQuery<TResult> GroupBy<TSource, TKey, TResult>(
        this ParallelQuery<TSource> source,
        Func<TSource, TKey> keySelector,
        Func<TKey, IEnumerable<TSource>, TResult> resultSelector) =>
        Query(source, Items(source).GroupBy(keySelector, resultSelector));

    public static ParallelQuery<TResult> GroupBy<TSource, TKey, TResult>(
        this ParallelQuery<TSource> source,
        Func<TSource, TKey> keySelector,
        Func<TKey, IEnumerable<TSource>, TResult> resultSelector,
        IEqualityComparer<TKey> comparer) =>
        Query(source, Items(source).GroupBy(keySelector, resultSelector, comparer));

    public static ParallelQuery<TResult> GroupJoin<TOuter, TInner, TKey, TResult>(
        this ParallelQuery<TOuter> outer,
        ParallelQuery<TInner> inner,
        Func<TOuter, TKey> outerKeySelector,
        Func<TInner, TKey> innerKeySelector,
        Func<TOuter, IEnumerable<TInner>, TResult> resultSelector) =>
        Query(outer, Items(outer).GroupJoin(Items(inner), outerKeySelector, innerKeySelector, resultSelector));

    public static ParallelQuery<TResult> GroupJoin<TOuter, TInner, TKey, TResult>(
        this ParallelQuery<TOuter> outer,
        ParallelQuery<TInner> inner,
        Func<TOuter, TKey> outerKeySelector,
        Func<TInner, TKey> innerKeySelector,
        Func<TOuter, IEnumerable<TInner>, TResult> resultSelector,
        IEqualityComparer<TKey> comparer) =>
        Query(
            outer, Items(outer).GroupJoin(Items(inner), outerKeySelector, innerKeySelector, resultSelector, comparer));

    public static ParallelQuery<TSource> Intersect<TSource>(
        this ParallelQuery<TSource> first, ParallelQuery<TSource> second) =>
        Query(first, Items(first).Intersect(Items(second)));

    public static ParallelQuery<TSource> Intersect<TSource>(
        this ParallelQuery<TSource> first, ParallelQuery<TSource> second, IEqualityComparer<TSource> comparer) =>
        Query(first, Items(first).Intersect(Items(second), comparer));

    public static ParallelQuery<TResult> Join<TOuter, TInner, TKey, TResult>(
        this ParallelQuery<TOuter> outer,
        ParallelQuery<TInner> inner,
        Func<TOuter, TKey> outerKeySelector,
        Func<TInner, TKey> innerKeySelector,
        Func<TOuter, TInner, TResult> resultSelector) =>
        Query(outer, Items(outer).Join(Items(inner), outerKeySelector, innerKeySelector, resultSelector));

    public static ParallelQuery<TResult> Join<TOuter, TInner, TKey, TResult>(
        this ParallelQuery<TOuter> outer,
        ParallelQuery<TInner> inner,
        Func<TOuter, TKey> outerKeySelector,
        Func<TInner, TKey> innerKeySelector,
        Func<TOuter, TInner, TResult> resultSelector,
        IEqualityComparer<TKey> comparer) =>
        Query(outer, Items(outer).Join(Items(inner), outerKeySelector, innerKeySelector, resultSelector, comparer));

    public static ParallelQuery<TResult> OfType<TResult>(this ParallelQuery source) =>
        Query(source, ((IEnumerable)source).OfType<TResult>());

    public static OrderedParallelQuery<TSource> OrderBy<TSource, TKey>(
        this ParallelQuery<TSource> source, Func<TSource, TKey> keySelector) =>
        new(source, Items(source).OrderBy(keySelector));

    public static OrderedParallelQuery<TSource> OrderBy<TSource, TKey>(
        this ParallelQuery<TSource> source, Func<TSource, TKey> keySelector, IComparer<TKey> comparer) =>
        new(source, Items(source).OrderBy(keySelector, comparer));

    public static OrderedParallelQuery<TSource> OrderByDescending<TSource, TKey>(
        this ParallelQuery<TSource> source, Func<TSource, TKey> keySelector) =>
        new(source, Items(source).OrderByDescending(keySelector));

    public static OrderedParallelQuery<TSource> OrderByDescending<TSource, TKey>(
        this ParallelQuery<TSource> source, Func<TSource, TKey> keySelector, IComparer<TKey> comparer) =>
        new(source, Items(source).OrderByDescending(keySelector, comparer));

    public static ParallelQuery<TSource> Reverse<TSource>(this ParallelQuery<TSource> source) =>
        Query(source, Items(source).Reverse());

    public static ParallelQuery<TResult> Select<TSource, TResult>(
        this ParallelQuery<TSource> source, Func<TSource, TResult> selector) =>
        Query(source, Items(source).Select(selector));

    public static ParallelQuery<TResult> Select<TSource, TResult>(
        this ParallelQuery<TSource> source, Func<TSource, int, TResult> selector) =>
        Query(source, Items(source).Select(selector));

    public static ParallelQuery<TResult> SelectMany<TSource, TCollection, TResult>(
        this ParallelQuery<TSource> source,
        Func<TSource, IEnumerable<TCollection>> collectionSelector,
        Func<TSource, TCollection, TResult> resultSelector) =>
        Query(source, Items(source).SelectMany(collectionSelector, resultSelector));

    public static ParallelQuery<TResult> SelectMany<TSource, TCollection, TResult>(
        this ParallelQuery<TSource> source,
        Func<TSource, int, IEnumerable<TCollection>> collectionSelector,
        Func<TSource, TCollection, TResult> resultSelector) =>
        Query(source, Items(source).SelectMany(collectionSelector, resultSelector));

    public static ParallelQuery<TResult> SelectMany<TSource, TResult>(
        this ParallelQuery<TSource> source, Func<TSource, IEnumerable<TResult>> selector) =>
        Query(source, Items(source).SelectMany(selector));

    public static ParallelQuery<TResult> SelectMany<TSource, TResult>(
        this ParallelQuery<TSource> source, Func<TSource, int, IEnumerable<TResult>> selector) =>
        Query(source, Items(source).SelectMany(selector));

    public static ParallelQuery<TSource> Skip<TSource>(this ParallelQuery<TSource> source, int count) =>
        Query(source, Items(source).Skip(count));

    public static ParallelQuery<TSource> SkipWhile<TSource>(
        this ParallelQuery<TSource> source, Func<TSource, bool> predicate) =>
        Query(source, Items(source).SkipWhile(predicate));

    public static ParallelQuery<TSource> SkipWhile<TSource>(
        this ParallelQuery<TSource> source, Func<TSource, int, bool> predicate) =>
        Query(source, Items(source).SkipWhile(predicate));

    public static ParallelQuery<TSource> Take<TSource>(this ParallelQuery<TSource> source, int count) =>
        Query(source, Items(source).Take(count));

    public static ParallelQuery<TSource> TakeWhile<TSource>(
        this ParallelQuery<TSource> source, Func<TSource, bool> predicate) =>
        Query(source, Items(source).TakeWhile(predicate));

    public static ParallelQuery<TSource> TakeWhile<TSource>(
        this ParallelQuery<TSource> source, Func<TSource, int, bool> predicate) =>
        Query(source, Items(source).TakeWhile(predicate));

    public static OrderedParallelQuery<TSource> ThenBy<TSource, TKey>(
        this OrderedParallelQuery<TSource> source, Func<TSource, TKey> keySelector) =>
        new(source, ((IOrderedEnumerable<TSource>)Items(source)).ThenBy(keySelector));

    public static OrderedParallelQuery<TSource> ThenBy<TSource, TKey>(
        this OrderedParallelQuery<TSource> source, Func<TSource, TKey> keySelector, IComparer<TKey> comparer) =>
        new(source, ((IOrderedEnumerable<TSource>)Items(source)).ThenBy(keySelector, comparer));

    public static OrderedParallelQuery<TSource> ThenByDescending<TSource, TKey>(
        this OrderedParallelQuery<TSource> source, Func<TSource, TKey> keySelector) =>
        new(source, ((IOrderedEnumerable<TSource>)Items(source)).ThenByDescending(keySelector));

    public static OrderedParallelQuery<TSource> ThenByDescending<TSource, TKey>(
        this OrderedParallelQuery<TSource> source, Func<TSource, TKey> keySelector, IComparer<TKey> comparer) =>
        new(source, ((IOrderedEnumerable<TSource>)Items(source)).ThenByDescending(keySelector, comparer));

    public static ParallelQuery<TSource> Union<TSource>(
        this ParallelQuery<TSource> first, ParallelQuery<TSource> second) =>
        Query(first, Items(first).Union(Items(second)));

    public static ParallelQuery<TSource> Union<TSource>(
        this ParallelQuery<TSource> first, ParallelQuery<TSource> second, IEqualityComparer<TSource> comparer) =>
        Query(first, Items(first).Union(Items(second), comparer));

    public static ParallelQuery<TSource> Where<TSource>(
        this ParallelQuery<TSource> source, Func<TSource, bool> predicate) =>
        Query(source, Items(source).Where(predicate));

    public static ParallelQuery<TSource> Where<TSource>(
        this ParallelQuery<TSource> source, Func<TSource, int, bool> predicate) =>
        Query(source, Items(source).Where(predicate));

    public static ParallelQuery<TResult> Zip<TFirst, TSecond, TResult>(
        this ParallelQuery<TFirst> first,
        ParallelQuery<TSecond> second,
        Func<TFirst, TSecond, TResult> resultSelector) =>
        Query(first, Items(first).Zip(Items(second), resultSelector));
}
