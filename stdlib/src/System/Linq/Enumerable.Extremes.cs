using System.Collections.Generic;
using System.Runtime.CompilerServices;
using Minics;
using Minics.Linq;

namespace System.Linq;

public static partial class Enumerable
{
    public static TSource Min<TSource>(this IEnumerable<TSource> source) => Extreme(source, null, greatest: false);

    public static TSource Min<TSource>(this IEnumerable<TSource> source, IComparer<TSource> comparer) =>
        Extreme(source, comparer, greatest: false);

    public static TResult Min<TSource, TResult>(this IEnumerable<TSource> source, Func<TSource, TResult> selector) =>
        Extreme(source.Select(selector), null, greatest: false);

    public static TSource MinBy<TSource, TKey>(this IEnumerable<TSource> source, Func<TSource, TKey> keySelector) =>
        source.MinBy(keySelector, null);

    public static TSource MinBy<TSource, TKey>(
        this IEnumerable<TSource> source, Func<TSource, TKey> keySelector, IComparer<TKey> comparer)
    {
        ArgumentNullException.ThrowIfNull(source, nameof(source));
        ArgumentNullException.ThrowIfNull(keySelector, nameof(keySelector));
        return ExtremeBy(source, keySelector, comparer, greatest: false);
    }

    public static TSource Max<TSource>(this IEnumerable<TSource> source) => Extreme(source, null, greatest: true);

    public static TSource Max<TSource>(this IEnumerable<TSource> source, IComparer<TSource> comparer) =>
        Extreme(source, comparer, greatest: true);

    public static TResult Max<TSource, TResult>(this IEnumerable<TSource> source, Func<TSource, TResult> selector) =>
        Extreme(source.Select(selector), null, greatest: true);

    public static TSource MaxBy<TSource, TKey>(this IEnumerable<TSource> source, Func<TSource, TKey> keySelector) =>
        source.MaxBy(keySelector, null);

    public static TSource MaxBy<TSource, TKey>(
        this IEnumerable<TSource> source, Func<TSource, TKey> keySelector, IComparer<TKey> comparer)
    {
        ArgumentNullException.ThrowIfNull(source, nameof(source));
        ArgumentNullException.ThrowIfNull(keySelector, nameof(keySelector));
        return ExtremeBy(source, keySelector, comparer, greatest: true);
    }

    public static int Min(this IEnumerable<int> source) => Extreme(source, null, greatest: false);

    public static int? Min(this IEnumerable<int?> source) => Extreme(source, null, greatest: false);

    public static int Min<TSource>(this IEnumerable<TSource> source, Func<TSource, int> selector) =>
        source.Select(selector).Min();

    public static int? Min<TSource>(this IEnumerable<TSource> source, Func<TSource, int?> selector) =>
        source.Select(selector).Min();

    public static long Min(this IEnumerable<long> source) => Extreme(source, null, greatest: false);

    public static long? Min(this IEnumerable<long?> source) => Extreme(source, null, greatest: false);

    public static long Min<TSource>(this IEnumerable<TSource> source, Func<TSource, long> selector) =>
        source.Select(selector).Min();

    public static long? Min<TSource>(this IEnumerable<TSource> source, Func<TSource, long?> selector) =>
        source.Select(selector).Min();

    public static float Min(this IEnumerable<float> source) => Extreme(source, null, greatest: false);

    public static float? Min(this IEnumerable<float?> source) => Extreme(source, null, greatest: false);

    public static float Min<TSource>(this IEnumerable<TSource> source, Func<TSource, float> selector) =>
        source.Select(selector).Min();

    public static float? Min<TSource>(this IEnumerable<TSource> source, Func<TSource, float?> selector) =>
        source.Select(selector).Min();

    public static double Min(this IEnumerable<double> source) => Extreme(source, null, greatest: false);

    public static double? Min(this IEnumerable<double?> source) => Extreme(source, null, greatest: false);

    public static double Min<TSource>(this IEnumerable<TSource> source, Func<TSource, double> selector) =>
        source.Select(selector).Min();

    public static double? Min<TSource>(this IEnumerable<TSource> source, Func<TSource, double?> selector) =>
        source.Select(selector).Min();

    public static decimal Min(this IEnumerable<decimal> source) => Extreme(source, null, greatest: false);

    public static decimal? Min(this IEnumerable<decimal?> source) => Extreme(source, null, greatest: false);

    public static decimal Min<TSource>(this IEnumerable<TSource> source, Func<TSource, decimal> selector) =>
        source.Select(selector).Min();

    public static decimal? Min<TSource>(this IEnumerable<TSource> source, Func<TSource, decimal?> selector) =>
        source.Select(selector).Min();

    public static int Max(this IEnumerable<int> source) => Extreme(source, null, greatest: true);

    public static int? Max(this IEnumerable<int?> source) => Extreme(source, null, greatest: true);

    public static int Max<TSource>(this IEnumerable<TSource> source, Func<TSource, int> selector) =>
        source.Select(selector).Max();

    public static int? Max<TSource>(this IEnumerable<TSource> source, Func<TSource, int?> selector) =>
        source.Select(selector).Max();

    public static long Max(this IEnumerable<long> source) => Extreme(source, null, greatest: true);

    public static long? Max(this IEnumerable<long?> source) => Extreme(source, null, greatest: true);

    public static long Max<TSource>(this IEnumerable<TSource> source, Func<TSource, long> selector) =>
        source.Select(selector).Max();

    public static long? Max<TSource>(this IEnumerable<TSource> source, Func<TSource, long?> selector) =>
        source.Select(selector).Max();

    public static float Max(this IEnumerable<float> source) => Extreme(source, null, greatest: true);

    public static float? Max(this IEnumerable<float?> source) => Extreme(source, null, greatest: true);

    public static float Max<TSource>(this IEnumerable<TSource> source, Func<TSource, float> selector) =>
        source.Select(selector).Max();

    public static float? Max<TSource>(this IEnumerable<TSource> source, Func<TSource, float?> selector) =>
        source.Select(selector).Max();

    public static double Max(this IEnumerable<double> source) => Extreme(source, null, greatest: true);

    public static double? Max(this IEnumerable<double?> source) => Extreme(source, null, greatest: true);

    public static double Max<TSource>(this IEnumerable<TSource> source, Func<TSource, double> selector) =>
        source.Select(selector).Max();

    public static double? Max<TSource>(this IEnumerable<TSource> source, Func<TSource, double?> selector) =>
        source.Select(selector).Max();

    public static decimal Max(this IEnumerable<decimal> source) => Extreme(source, null, greatest: true);

    public static decimal? Max(this IEnumerable<decimal?> source) => Extreme(source, null, greatest: true);

    public static decimal Max<TSource>(this IEnumerable<TSource> source, Func<TSource, decimal> selector) =>
        source.Select(selector).Max();

    public static decimal? Max<TSource>(this IEnumerable<TSource> source, Func<TSource, decimal?> selector) =>
        source.Select(selector).Max();

    /// <summary>Nulls are passed over, and an empty sequence gives null if its type allows.</summary>
    private static TSource Extreme<TSource>(IEnumerable<TSource> source, IComparer<TSource> comparer, bool greatest)
    {
        if (comparer == null && Runs.IsPlain<TSource>() && Sequences.TrySpan(source, out ReadOnlySpan<TSource> items))
            return greatest ? Greatest(items) : Least(items);
        TSource best = default(TSource);
        bool isFound = false;
        foreach (TSource item in new Cursor<TSource>(source))
        {
            if (item != null && (!isFound || Beats(item, best, comparer, greatest)))
            {
                best = item;
                isFound = true;
            }
        }
        return isFound || best == null ? best : throw Errors.NoElements();
    }

    private static T Greatest<T>(ReadOnlySpan<T> items)
    {
        T best = items[0];
        foreach (T item in items)
            best = Minics.Order.Compare(item, best) > 0 ? item : best;
        return best;
    }

    private static T Least<T>(ReadOnlySpan<T> items)
    {
        T best = items[0];
        foreach (T item in items)
            best = Minics.Order.Compare(item, best) < 0 ? item : best;
        return best;
    }

    /// <summary>If every key is null, the first element wins.</summary>
    private static TSource ExtremeBy<TSource, TKey>(
        IEnumerable<TSource> source, Func<TSource, TKey> keyOf, IComparer<TKey> comparer, bool greatest)
    {
        TSource best = default(TSource);
        TKey bestKey = default(TKey);
        bool isFound = false;
        foreach (TSource item in new Cursor<TSource>(source))
        {
            TKey key = keyOf(item);
            if (isFound && (key == null || (bestKey != null && !Beats(key, bestKey, comparer, greatest))))
                continue;
            best = item;
            bestKey = key;
            isFound = true;
        }
        return isFound || best == null ? best : throw Errors.NoElements();
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    private static bool Beats<T>(T candidate, T best, IComparer<T> comparer, bool greatest)
    {
        int order = comparer == null ? Minics.Order.Compare(candidate, best) : comparer.Compare(candidate, best);
        return greatest ? order > 0 : order < 0;
    }
}
