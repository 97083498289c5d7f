using System.Collections;
using System.Collections.Generic;

namespace System.Linq;

public static partial class ParallelEnumerable
{
    public static ParallelQuery<TResult> Cast<TResult>(this ParallelQuery source) =>
        ((IEnumerable)source).Cast<TResult>().AsParallel();

    public static ParallelQuery<TSource> Concat<TSource>(
        this ParallelQuery<TSource> first, ParallelQuery<TSource> second) =>
        Items(first).Concat(Items(second)).AsParallel();

    public static ParallelQuery<TSource> DefaultIfEmpty<TSource>(this ParallelQuery<TSource> source) =>
        Items(source).DefaultIfEmpty().AsParallel();

    public static ParallelQuery<TSource> DefaultIfEmpty<TSource>(
        this ParallelQuery<TSource> source, TSource defaultValue) =>
        Items(source).DefaultIfEmpty(defaultValue).AsParallel();

    public static ParallelQuery<TSource> Distinct<TSource>(this ParallelQuery<TSource> source) =>
        Items(source).Distinct().AsParallel();

    public static ParallelQuery<TSource> Distinct<TSource>(
        this ParallelQuery<TSource> source, IEqualityComparer<TSource> comparer) =>
        Items(source).Distinct(comparer).AsParallel();

    public static ParallelQuery<TSource> Except<TSource>(
        this ParallelQuery<TSource> first, ParallelQuery<TSource> second) =>
        Items(first).Except(Items(second)).AsParallel();

    public static ParallelQuery<TSource> Except<TSource>(
        this ParallelQuery<TSource> first, ParallelQuery<TSource> second, IEqualityComparer<TSource> comparer) =>
        Items(first).Except(Items(second), comparer).AsParallel();

    public static ParallelQuery<IGrouping<TKey, TSource>> GroupBy<TSource, TKey>(
        this ParallelQuery<TSource> source, Func<TSource, TKey> keySelector) =>
        Items(source).GroupBy(keySelector).AsParallel();

    public static ParallelQuery<IGrouping<TKey, TSource>> GroupBy<TSource, TKey>(
        this ParallelQuery<TSource> source, Func<TSource, TKey> keySelector, IEqualityComparer<TKey> comparer) =>
        Items(source).GroupBy(keySelector, comparer).AsParallel();

    public static ParallelQuery<IGrouping<TKey, TElement>> GroupBy<TSource, TKey, TElement>(
        this ParallelQuery<TSource> source, Func<TSource, TKey> keySelector, Func<TSource, TElement> elementSelector) =>
        Items(source).GroupBy(keySelector, elementSelector).AsParallel();

    public static ParallelQuery<IGrouping<TKey, TElement>> GroupBy<TSource, TKey, TElement>(
        this ParallelQuery<TSource> source,
        Func<TSource, TKey> keySelector,
        Func<TSource, TElement> elementSelector,
        IEqualityComparer<TKey> comparer) =>
        Items(source).GroupBy(keySelector, elementSelector, comparer).AsParallel();

    public static ParallelQuery<TResult> GroupBy<TSource, TKey, TElement, TResult>(
        this ParallelQuery<TSource> source,
        Func<TSource, TKey> keySelector,
        Func<TSource, TElement> elementSelector,
        Func<TKey, IEnumerable<TElement>, TResult> resultSelector) =>
        Items(source).GroupBy(keySelector, elementSelector, resultSelector).AsParallel();

    public static ParallelQuery<TResult> GroupBy<TSource, TKey, TElement, TResult>(
        this ParallelQuery<TSource> source,
        Func<TSource, TKey> keySelector,
        Func<TSource, TElement> elementSelector,
        Func<TKey, IEnumerable<TElement>, TResult> resultSelector,
        IEqualityComparer<TKey> comparer) =>
        Items(source).GroupBy(keySelector, elementSelector, resultSelector, comparer).AsParallel();

    public static ParallelQuery<TResult> GroupBy<TSource, TKey, TResult>(
        this ParallelQuery<TSource> source,
        Func<TSource, TKey> keySelector,
        Func<TKey, IEnumerable<TSource>, TResult> resultSelector) =>
        Items(source).GroupBy(keySelector, resultSelector).AsParallel();

    public static ParallelQuery<TResult> GroupBy<TSource, TKey, TResult>(
        this ParallelQuery<TSource> source,
        Func<TSource, TKey> keySelector,
        Func<TKey, IEnumerable<TSource>, TResult> resultSelector,
        IEqualityComparer<TKey> comparer) =>
        Items(source).GroupBy(keySelector, resultSelector, comparer).AsParallel();

    public static ParallelQuery<TResult> GroupJoin<TOuter, TInner, TKey, TResult>(
        this ParallelQuery<TOuter> outer,
        ParallelQuery<TInner> inner,
        Func<TOuter, TKey> outerKeySelector,
        Func<TInner, TKey> innerKeySelector,
        Func<TOuter, IEnumerable<TInner>, TResult> resultSelector) =>
        Items(outer).GroupJoin(Items(inner), outerKeySelector, innerKeySelector, resultSelector).AsParallel();

    public static ParallelQuery<TResult> GroupJoin<TOuter, TInner, TKey, TResult>(
        this ParallelQuery<TOuter> outer,
        ParallelQuery<TInner> inner,
        Func<TOuter, TKey> outerKeySelector,
        Func<TInner, TKey> innerKeySelector,
        Func<TOuter, IEnumerable<TInner>, TResult> resultSelector,
        IEqualityComparer<TKey> comparer) =>
        Items(outer).GroupJoin(Items(inner), outerKeySelector, innerKeySelector, resultSelector, comparer).AsParallel();

    public static ParallelQuery<TSource> Intersect<TSource>(
        this ParallelQuery<TSource> first, ParallelQuery<TSource> second) =>
        Items(first).Intersect(Items(second)).AsParallel();

    public static ParallelQuery<TSource> Intersect<TSource>(
        this ParallelQuery<TSource> first, ParallelQuery<TSource> second, IEqualityComparer<TSource> comparer) =>
        Items(first).Intersect(Items(second), comparer).AsParallel();

    public static ParallelQuery<TResult> Join<TOuter, TInner, TKey, TResult>(
        this ParallelQuery<TOuter> outer,
        ParallelQuery<TInner> inner,
        Func<TOuter, TKey> outerKeySelector,
        Func<TInner, TKey> innerKeySelector,
        Func<TOuter, TInner, TResult> resultSelector) =>
        Items(outer).Join(Items(inner), outerKeySelector, innerKeySelector, resultSelector).AsParallel();

    public static ParallelQuery<TResult> Join<TOuter, TInner, TKey, TResult>(
        this ParallelQuery<TOuter> outer,
        ParallelQuery<TInner> inner,
        Func<TOuter, TKey> outerKeySelector,
        Func<TInner, TKey> innerKeySelector,
        Func<TOuter, TInner, TResult> resultSelector,
        IEqualityComparer<TKey> comparer) =>
        Items(outer).Join(Items(inner), outerKeySelector, innerKeySelector, resultSelector, comparer).AsParallel();

    public static ParallelQuery<TResult> OfType<TResult>(this ParallelQuery source) =>
        ((IEnumerable)source).OfType<TResult>().AsParallel();

    public static OrderedParallelQuery<TSource> OrderBy<TSource, TKey>(
        this ParallelQuery<TSource> source, Func<TSource, TKey> keySelector) =>
        new(Items(source).OrderBy(keySelector));

    public static OrderedParallelQuery<TSource> OrderBy<TSource, TKey>(
        this ParallelQuery<TSource> source, Func<TSource, TKey> keySelector, IComparer<TKey> comparer) =>
        new(Items(source).OrderBy(keySelector, comparer));

    public static OrderedParallelQuery<TSource> OrderByDescending<TSource, TKey>(
        this ParallelQuery<TSource> source, Func<TSource, TKey> keySelector) =>
        new(Items(source).OrderByDescending(keySelector));

    public static OrderedParallelQuery<TSource> OrderByDescending<TSource, TKey>(
        this ParallelQuery<TSource> source, Func<TSource, TKey> keySelector, IComparer<TKey> comparer) =>
        new(Items(source).OrderByDescending(keySelector, comparer));

    public static ParallelQuery<TSource> Reverse<TSource>(this ParallelQuery<TSource> source) =>
        Items(source).Reverse().AsParallel();

    public static ParallelQuery<TResult> Select<TSource, TResult>(
        this ParallelQuery<TSource> source, Func<TSource, TResult> selector) =>
        Items(source).Select(selector).AsParallel();

    public static ParallelQuery<TResult> Select<TSource, TResult>(
        this ParallelQuery<TSource> source, Func<TSource, int, TResult> selector) =>
        Items(source).Select(selector).AsParallel();

    public static ParallelQuery<TResult> SelectMany<TSource, TCollection, TResult>(
        this ParallelQuery<TSource> source,
        Func<TSource, IEnumerable<TCollection>> collectionSelector,
        Func<TSource, TCollection, TResult> resultSelector) =>
        Items(source).SelectMany(collectionSelector, resultSelector).AsParallel();

    public static ParallelQuery<TResult> SelectMany<TSource, TCollection, TResult>(
        this ParallelQuery<TSource> source,
        Func<TSource, int, IEnumerable<TCollection>> collectionSelector,
        Func<TSource, TCollection, TResult> resultSelector) =>
        Items(source).SelectMany(collectionSelector, resultSelector).AsParallel();

    public static ParallelQuery<TResult> SelectMany<TSource, TResult>(
        this ParallelQuery<TSource> source, Func<TSource, IEnumerable<TResult>> selector) =>
        Items(source).SelectMany(selector).AsParallel();

    public static ParallelQuery<TResult> SelectMany<TSource, TResult>(
        this ParallelQuery<TSource> source, Func<TSource, int, IEnumerable<TResult>> selector) =>
        Items(source).SelectMany(selector).AsParallel();

    public static ParallelQuery<TSource> Skip<TSource>(this ParallelQuery<TSource> source, int count) =>
        Items(source).Skip(count).AsParallel();

    public static ParallelQuery<TSource> SkipWhile<TSource>(
        this ParallelQuery<TSource> source, Func<TSource, bool> predicate) =>
        Items(source).SkipWhile(predicate).AsParallel();

    public static ParallelQuery<TSource> SkipWhile<TSource>(
        this ParallelQuery<TSource> source, Func<TSource, int, bool> predicate) =>
        Items(source).SkipWhile(predicate).AsParallel();

    public static ParallelQuery<TSource> Take<TSource>(this ParallelQuery<TSource> source, int count) =>
        Items(source).Take(count).AsParallel();

    public static ParallelQuery<TSource> TakeWhile<TSource>(
        this ParallelQuery<TSource> source, Func<TSource, bool> predicate) =>
        Items(source).TakeWhile(predicate).AsParallel();

    public static ParallelQuery<TSource> TakeWhile<TSource>(
        this ParallelQuery<TSource> source, Func<TSource, int, bool> predicate) =>
        Items(source).TakeWhile(predicate).AsParallel();

    public static OrderedParallelQuery<TSource> ThenBy<TSource, TKey>(
        this OrderedParallelQuery<TSource> source, Func<TSource, TKey> keySelector) =>
        new(((IOrderedEnumerable<TSource>)Items(source)).ThenBy(keySelector));

    public static OrderedParallelQuery<TSource> ThenBy<TSource, TKey>(
        this OrderedParallelQuery<TSource> source, Func<TSource, TKey> keySelector, IComparer<TKey> comparer) =>
        new(((IOrderedEnumerable<TSource>)Items(source)).ThenBy(keySelector, comparer));

    public static OrderedParallelQuery<TSource> ThenByDescending<TSource, TKey>(
        this OrderedParallelQuery<TSource> source, Func<TSource, TKey> keySelector) =>
        new(((IOrderedEnumerable<TSource>)Items(source)).ThenByDescending(keySelector));

    public static OrderedParallelQuery<TSource> ThenByDescending<TSource, TKey>(
        this OrderedParallelQuery<TSource> source, Func<TSource, TKey> keySelector, IComparer<TKey> comparer) =>
        new(((IOrderedEnumerable<TSource>)Items(source)).ThenByDescending(keySelector, comparer));

    public static ParallelQuery<TSource> Union<TSource>(
        this ParallelQuery<TSource> first, ParallelQuery<TSource> second) =>
        Items(first).Union(Items(second)).AsParallel();

    public static ParallelQuery<TSource> Union<TSource>(
        this ParallelQuery<TSource> first, ParallelQuery<TSource> second, IEqualityComparer<TSource> comparer) =>
        Items(first).Union(Items(second), comparer).AsParallel();

    public static ParallelQuery<TSource> Where<TSource>(
        this ParallelQuery<TSource> source, Func<TSource, bool> predicate) =>
        Items(source).Where(predicate).AsParallel();

    public static ParallelQuery<TSource> Where<TSource>(
        this ParallelQuery<TSource> source, Func<TSource, int, bool> predicate) =>
        Items(source).Where(predicate).AsParallel();

    public static ParallelQuery<TResult> Zip<TFirst, TSecond, TResult>(
        this ParallelQuery<TFirst> first,
        ParallelQuery<TSecond> second,
        Func<TFirst, TSecond, TResult> resultSelector) =>
        Items(first).Zip(Items(second), resultSelector).AsParallel();
}
