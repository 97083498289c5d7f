using System.Collections.Generic;
using System.Collections.Immutable;

namespace System.Linq;

public static class ImmutableArrayExtensions
{
    public static T Aggregate<T>(this ImmutableArray<T> immutableArray, Func<T, T, T> func) =>
        immutableArray.IsEmpty && func != null ? default : Items(immutableArray).Aggregate(func);

    public static TAccumulate Aggregate<TAccumulate, T>(
        this ImmutableArray<T> immutableArray, TAccumulate seed, Func<TAccumulate, T, TAccumulate> func) =>
        Items(immutableArray).Aggregate(seed, func);

    public static TResult Aggregate<TAccumulate, TResult, T>(
        this ImmutableArray<T> immutableArray,
        TAccumulate seed,
        Func<TAccumulate, T, TAccumulate> func,
        Func<TAccumulate, TResult> resultSelector) =>
        Items(immutableArray).Aggregate(seed, func, resultSelector);

    public static bool All<T>(this ImmutableArray<T> immutableArray, Func<T, bool> predicate) =>
        Items(immutableArray).All(predicate);

    public static bool Any<T>(this ImmutableArray<T> immutableArray) => Items(immutableArray).Any();

    public static bool Any<T>(this ImmutableArray<T> immutableArray, Func<T, bool> predicate) =>
        Items(immutableArray).Any(predicate);

    public static bool Any<T>(this ImmutableArray<T>.Builder builder) => Size(builder) > 0;

    public static T ElementAt<T>(this ImmutableArray<T> immutableArray, int index) => immutableArray[index];

    public static T ElementAtOrDefault<T>(this ImmutableArray<T> immutableArray, int index) =>
        index < 0 ? default : Items(immutableArray).ElementAtOrDefault(index);

    public static T First<T>(this ImmutableArray<T> immutableArray) => Items(immutableArray).First();

    public static T First<T>(this ImmutableArray<T> immutableArray, Func<T, bool> predicate) =>
        Items(immutableArray).First(predicate);

    public static T First<T>(this ImmutableArray<T>.Builder builder) =>
        Size(builder) > 0 ? builder[0] : throw new InvalidOperationException();

    public static T FirstOrDefault<T>(this ImmutableArray<T> immutableArray) => Items(immutableArray).FirstOrDefault();

    public static T FirstOrDefault<T>(this ImmutableArray<T> immutableArray, Func<T, bool> predicate) =>
        Items(immutableArray).FirstOrDefault(predicate);

    public static T FirstOrDefault<T>(this ImmutableArray<T>.Builder builder) =>
        Size(builder) > 0 ? builder[0] : default;

    public static T Last<T>(this ImmutableArray<T> immutableArray) => Items(immutableArray).Last();

    public static T Last<T>(this ImmutableArray<T> immutableArray, Func<T, bool> predicate) =>
        Items(immutableArray).Last(predicate);

    public static T Last<T>(this ImmutableArray<T>.Builder builder) =>
        Size(builder) > 0 ? builder[builder.Count - 1] : throw new InvalidOperationException();

    public static T LastOrDefault<T>(this ImmutableArray<T> immutableArray) => Items(immutableArray).LastOrDefault();

    public static T LastOrDefault<T>(this ImmutableArray<T> immutableArray, Func<T, bool> predicate) =>
        Items(immutableArray).LastOrDefault(predicate);

    public static T LastOrDefault<T>(this ImmutableArray<T>.Builder builder) =>
        Size(builder) > 0 ? builder[builder.Count - 1] : default;

    public static IEnumerable<TResult> Select<T, TResult>(
        this ImmutableArray<T> immutableArray, Func<T, TResult> selector) =>
        Items(immutableArray).Select(selector);

    public static IEnumerable<TResult> SelectMany<TSource, TCollection, TResult>(
        this ImmutableArray<TSource> immutableArray,
        Func<TSource, IEnumerable<TCollection>> collectionSelector,
        Func<TSource, TCollection, TResult> resultSelector) =>
        Items(immutableArray).SelectMany(collectionSelector, resultSelector);

    public static bool SequenceEqual<TDerived, TBase>(
        this ImmutableArray<TBase> immutableArray,
        IEnumerable<TDerived> items,
        IEqualityComparer<TBase> comparer = null)
        where TDerived : TBase =>
        Enumerable.SequenceEqual(Items(immutableArray), Upcast<TDerived, TBase>(items), comparer);

    public static bool SequenceEqual<TDerived, TBase>(
        this ImmutableArray<TBase> immutableArray, ImmutableArray<TDerived> items, Func<TBase, TBase, bool> predicate)
        where TDerived : TBase =>
        Items(immutableArray).Length == Items(items).Length && Items(immutableArray).Zip(Upcast<TDerived,
            TBase>(Items(items)), predicate).All(same => same);

    public static bool SequenceEqual<TDerived, TBase>(
        this ImmutableArray<TBase> immutableArray,
        ImmutableArray<TDerived> items,
        IEqualityComparer<TBase> comparer = null)
        where TDerived : TBase =>
        Enumerable.SequenceEqual(Items(immutableArray), Upcast<TDerived, TBase>(Items(items)), comparer);

    public static T Single<T>(this ImmutableArray<T> immutableArray) => Items(immutableArray).Single();

    public static T Single<T>(this ImmutableArray<T> immutableArray, Func<T, bool> predicate) =>
        Items(immutableArray).Single(predicate);

    public static T SingleOrDefault<T>(this ImmutableArray<T> immutableArray) =>
        Items(immutableArray).SingleOrDefault();

    public static T SingleOrDefault<T>(this ImmutableArray<T> immutableArray, Func<T, bool> predicate) =>
        Items(immutableArray).SingleOrDefault(predicate);

    public static T[] ToArray<T>(this ImmutableArray<T> immutableArray) => Enumerable.ToArray(Items(immutableArray));

    public static Dictionary<TKey, T> ToDictionary<TKey, T>(
        this ImmutableArray<T> immutableArray, Func<T, TKey> keySelector) =>
        Items(immutableArray).ToDictionary(keySelector);

    public static Dictionary<TKey, T> ToDictionary<TKey, T>(
        this ImmutableArray<T> immutableArray, Func<T, TKey> keySelector, IEqualityComparer<TKey> comparer) =>
        Items(immutableArray).ToDictionary(keySelector, comparer);

    public static Dictionary<TKey, TElement> ToDictionary<TKey, TElement, T>(
        this ImmutableArray<T> immutableArray, Func<T, TKey> keySelector, Func<T, TElement> elementSelector) =>
        Items(immutableArray).ToDictionary(keySelector, elementSelector);

    public static Dictionary<TKey, TElement> ToDictionary<TKey, TElement, T>(
        this ImmutableArray<T> immutableArray,
        Func<T, TKey> keySelector,
        Func<T, TElement> elementSelector,
        IEqualityComparer<TKey> comparer) =>
        Items(immutableArray).ToDictionary(keySelector, elementSelector, comparer);

    public static IEnumerable<T> Where<T>(this ImmutableArray<T> immutableArray, Func<T, bool> predicate) =>
        Items(immutableArray).Where(predicate);

    private static T[] Items<T>(ImmutableArray<T> array) => array._items ?? throw new NullReferenceException();

    private static int Size<T>(ImmutableArray<T>.Builder builder)
    {
        ArgumentNullException.ThrowIfNull(builder);
        return builder.Count;
    }

    private static IEnumerable<TBase> Upcast<TDerived, TBase>(IEnumerable<TDerived> items) where TDerived : TBase
    {
        ArgumentNullException.ThrowIfNull(items);
        return items.Select(item => (TBase)item);
    }
}
