using System.Collections.Generic;
using Minics.Linq;

namespace System.Linq;

public static partial class Enumerable
{
    public static TSource Min<TSource>(this IEnumerable<TSource> source) => Extremes.Of(source, null, greatest: false);

    public static TSource Min<TSource>(this IEnumerable<TSource> source, IComparer<TSource> comparer) =>
        Extremes.Of(source, comparer, greatest: false);

    public static TResult Min<TSource, TResult>(this IEnumerable<TSource> source, Func<TSource, TResult> selector) =>
        Extremes.OfSelected(source, selector, greatest: false);

    public static TSource MinBy<TSource, TKey>(this IEnumerable<TSource> source, Func<TSource, TKey> keySelector) =>
        source.MinBy(keySelector, null);

    public static TSource MinBy<TSource, TKey>(
        this IEnumerable<TSource> source, Func<TSource, TKey> keySelector, IComparer<TKey> comparer)
    {
        ArgumentNullException.ThrowIfNull(source, nameof(source));
        ArgumentNullException.ThrowIfNull(keySelector, nameof(keySelector));
        return Extremes.By(source, keySelector, comparer, greatest: false);
    }

    public static TSource Max<TSource>(this IEnumerable<TSource> source) => Extremes.Of(source, null, greatest: true);

    public static TSource Max<TSource>(this IEnumerable<TSource> source, IComparer<TSource> comparer) =>
        Extremes.Of(source, comparer, greatest: true);

    public static TResult Max<TSource, TResult>(this IEnumerable<TSource> source, Func<TSource, TResult> selector) =>
        Extremes.OfSelected(source, selector, greatest: true);

    public static TSource MaxBy<TSource, TKey>(this IEnumerable<TSource> source, Func<TSource, TKey> keySelector) =>
        source.MaxBy(keySelector, null);

    public static TSource MaxBy<TSource, TKey>(
        this IEnumerable<TSource> source, Func<TSource, TKey> keySelector, IComparer<TKey> comparer)
    {
        ArgumentNullException.ThrowIfNull(source, nameof(source));
        ArgumentNullException.ThrowIfNull(keySelector, nameof(keySelector));
        return Extremes.By(source, keySelector, comparer, greatest: true);
    }

    public static int Min(this IEnumerable<int> source) => Extremes.Of(source, null, greatest: false);

    public static int? Min(this IEnumerable<int?> source) => Extremes.Of(source, null, greatest: false);

    public static int Min<TSource>(this IEnumerable<TSource> source, Func<TSource, int> selector) =>
        Extremes.OfSelected(source, selector, greatest: false);

    public static int? Min<TSource>(this IEnumerable<TSource> source, Func<TSource, int?> selector) =>
        Extremes.OfSelected(source, selector, greatest: false);

    public static long Min(this IEnumerable<long> source) => Extremes.Of(source, null, greatest: false);

    public static long? Min(this IEnumerable<long?> source) => Extremes.Of(source, null, greatest: false);

    public static long Min<TSource>(this IEnumerable<TSource> source, Func<TSource, long> selector) =>
        Extremes.OfSelected(source, selector, greatest: false);

    public static long? Min<TSource>(this IEnumerable<TSource> source, Func<TSource, long?> selector) =>
        Extremes.OfSelected(source, selector, greatest: false);

    public static float Min(this IEnumerable<float> source) => Extremes.Of(source, null, greatest: false);

    public static float? Min(this IEnumerable<float?> source) => Extremes.Of(source, null, greatest: false);

    public static float Min<TSource>(this IEnumerable<TSource> source, Func<TSource, float> selector) =>
        Extremes.OfSelected(source, selector, greatest: false);

    public static float? Min<TSource>(this IEnumerable<TSource> source, Func<TSource, float?> selector) =>
        Extremes.OfSelected(source, selector, greatest: false);

    public static double Min(this IEnumerable<double> source) => Extremes.Of(source, null, greatest: false);

    public static double? Min(this IEnumerable<double?> source) => Extremes.Of(source, null, greatest: false);

    public static double Min<TSource>(this IEnumerable<TSource> source, Func<TSource, double> selector) =>
        Extremes.OfSelected(source, selector, greatest: false);

    public static double? Min<TSource>(this IEnumerable<TSource> source, Func<TSource, double?> selector) =>
        Extremes.OfSelected(source, selector, greatest: false);

    public static decimal Min(this IEnumerable<decimal> source) => Extremes.Of(source, null, greatest: false);

    public static decimal? Min(this IEnumerable<decimal?> source) => Extremes.Of(source, null, greatest: false);

    public static decimal Min<TSource>(this IEnumerable<TSource> source, Func<TSource, decimal> selector) =>
        Extremes.OfSelected(source, selector, greatest: false);

    public static decimal? Min<TSource>(this IEnumerable<TSource> source, Func<TSource, decimal?> selector) =>
        Extremes.OfSelected(source, selector, greatest: false);

    public static int Max(this IEnumerable<int> source) => Extremes.Of(source, null, greatest: true);

    public static int? Max(this IEnumerable<int?> source) => Extremes.Of(source, null, greatest: true);

    public static int Max<TSource>(this IEnumerable<TSource> source, Func<TSource, int> selector) =>
        Extremes.OfSelected(source, selector, greatest: true);

    public static int? Max<TSource>(this IEnumerable<TSource> source, Func<TSource, int?> selector) =>
        Extremes.OfSelected(source, selector, greatest: true);

    public static long Max(this IEnumerable<long> source) => Extremes.Of(source, null, greatest: true);

    public static long? Max(this IEnumerable<long?> source) => Extremes.Of(source, null, greatest: true);

    public static long Max<TSource>(this IEnumerable<TSource> source, Func<TSource, long> selector) =>
        Extremes.OfSelected(source, selector, greatest: true);

    public static long? Max<TSource>(this IEnumerable<TSource> source, Func<TSource, long?> selector) =>
        Extremes.OfSelected(source, selector, greatest: true);

    public static float Max(this IEnumerable<float> source) => Extremes.Of(source, null, greatest: true);

    public static float? Max(this IEnumerable<float?> source) => Extremes.Of(source, null, greatest: true);

    public static float Max<TSource>(this IEnumerable<TSource> source, Func<TSource, float> selector) =>
        Extremes.OfSelected(source, selector, greatest: true);

    public static float? Max<TSource>(this IEnumerable<TSource> source, Func<TSource, float?> selector) =>
        Extremes.OfSelected(source, selector, greatest: true);

    public static double Max(this IEnumerable<double> source) => Extremes.Of(source, null, greatest: true);

    public static double? Max(this IEnumerable<double?> source) => Extremes.Of(source, null, greatest: true);

    public static double Max<TSource>(this IEnumerable<TSource> source, Func<TSource, double> selector) =>
        Extremes.OfSelected(source, selector, greatest: true);

    public static double? Max<TSource>(this IEnumerable<TSource> source, Func<TSource, double?> selector) =>
        Extremes.OfSelected(source, selector, greatest: true);

    public static decimal Max(this IEnumerable<decimal> source) => Extremes.Of(source, null, greatest: true);

    public static decimal? Max(this IEnumerable<decimal?> source) => Extremes.Of(source, null, greatest: true);

    public static decimal Max<TSource>(this IEnumerable<TSource> source, Func<TSource, decimal> selector) =>
        Extremes.OfSelected(source, selector, greatest: true);

    public static decimal? Max<TSource>(this IEnumerable<TSource> source, Func<TSource, decimal?> selector) =>
        Extremes.OfSelected(source, selector, greatest: true);
}
