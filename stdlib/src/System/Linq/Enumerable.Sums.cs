using System.Collections.Generic;
using Minics;
using Minics.Linq;

namespace System.Linq;

public static partial class Enumerable
{
    public static int Sum(this IEnumerable<int> source) => Totals.Of<int, int>(source, out _);

    public static int? Sum(this IEnumerable<int?> source) => source.Sum(item => item.GetValueOrDefault());

    public static int Sum<TSource>(this IEnumerable<TSource> source, Func<TSource, int> selector) =>
        Totals.Of<TSource, int, int>(source, selector, out _);

    public static int? Sum<TSource>(this IEnumerable<TSource> source, Func<TSource, int?> selector) =>
        source.Select(selector).Sum();

    public static double Average(this IEnumerable<int> source) => Mean(source) ?? throw Errors.NoElements();

    public static double? Average(this IEnumerable<int?> source) => Mean(Present(source));

    public static double Average<TSource>(this IEnumerable<TSource> source, Func<TSource, int> selector) =>
        Mean(Totals.Of<TSource, int, long>(source, selector, out long count), count) ?? throw Errors.NoElements();

    public static double? Average<TSource>(this IEnumerable<TSource> source, Func<TSource, int?> selector) =>
        source.Select(selector).Average();

    public static long Sum(this IEnumerable<long> source) => Totals.Of<long, long>(source, out _);

    public static long? Sum(this IEnumerable<long?> source) => source.Sum(item => item.GetValueOrDefault());

    public static long Sum<TSource>(this IEnumerable<TSource> source, Func<TSource, long> selector) =>
        Totals.Of<TSource, long, long>(source, selector, out _);

    public static long? Sum<TSource>(this IEnumerable<TSource> source, Func<TSource, long?> selector) =>
        source.Select(selector).Sum();

    public static double Average(this IEnumerable<long> source) => Mean(source) ?? throw Errors.NoElements();

    public static double? Average(this IEnumerable<long?> source) => Mean(Present(source));

    public static double Average<TSource>(this IEnumerable<TSource> source, Func<TSource, long> selector) =>
        Mean(Totals.Of<TSource, long, long>(source, selector, out long count), count) ?? throw Errors.NoElements();

    public static double? Average<TSource>(this IEnumerable<TSource> source, Func<TSource, long?> selector) =>
        source.Select(selector).Average();

    public static float Sum(this IEnumerable<float> source) => (float)Totals.Of<float, double>(source, out _);

    public static float? Sum(this IEnumerable<float?> source) => source.Sum(item => item.GetValueOrDefault());

    public static float Sum<TSource>(this IEnumerable<TSource> source, Func<TSource, float> selector) =>
        (float)Totals.Of<TSource, float, double>(source, selector, out _);

    public static float? Sum<TSource>(this IEnumerable<TSource> source, Func<TSource, float?> selector) =>
        source.Select(selector).Sum();

    public static float Average(this IEnumerable<float> source) => Mean(source) ?? throw Errors.NoElements();

    public static float? Average(this IEnumerable<float?> source) => Mean(Present(source));

    public static float Average<TSource>(this IEnumerable<TSource> source, Func<TSource, float> selector) =>
        (float?)Mean(Totals.Of<TSource, float, double>(source, selector, out long count), count) ?? throw Errors.NoElements();

    public static float? Average<TSource>(this IEnumerable<TSource> source, Func<TSource, float?> selector) =>
        source.Select(selector).Average();

    public static double Sum(this IEnumerable<double> source) => Totals.Of<double, double>(source, out _);

    public static double? Sum(this IEnumerable<double?> source) => source.Sum(item => item.GetValueOrDefault());

    public static double Sum<TSource>(this IEnumerable<TSource> source, Func<TSource, double> selector) =>
        Totals.Of<TSource, double, double>(source, selector, out _);

    public static double? Sum<TSource>(this IEnumerable<TSource> source, Func<TSource, double?> selector) =>
        source.Select(selector).Sum();

    public static double Average(this IEnumerable<double> source) => Mean(source) ?? throw Errors.NoElements();

    public static double? Average(this IEnumerable<double?> source) => Mean(Present(source));

    public static double Average<TSource>(this IEnumerable<TSource> source, Func<TSource, double> selector) =>
        Mean(Totals.Of<TSource, double, double>(source, selector, out long count), count) ?? throw Errors.NoElements();

    public static double? Average<TSource>(this IEnumerable<TSource> source, Func<TSource, double?> selector) =>
        source.Select(selector).Average();

    public static decimal Sum(this IEnumerable<decimal> source) => Totals.Of<decimal, decimal>(source, out _);

    public static decimal? Sum(this IEnumerable<decimal?> source) => source.Sum(item => item.GetValueOrDefault());

    public static decimal Sum<TSource>(this IEnumerable<TSource> source, Func<TSource, decimal> selector) =>
        Totals.Of<TSource, decimal, decimal>(source, selector, out _);

    public static decimal? Sum<TSource>(this IEnumerable<TSource> source, Func<TSource, decimal?> selector) =>
        source.Select(selector).Sum();

    public static decimal Average(this IEnumerable<decimal> source) => Mean(source) ?? throw Errors.NoElements();

    public static decimal? Average(this IEnumerable<decimal?> source) => Mean(Present(source));

    public static decimal Average<TSource>(this IEnumerable<TSource> source, Func<TSource, decimal> selector) =>
        Mean(Totals.Of<TSource, decimal, decimal>(source, selector, out long count), count) ?? throw Errors.NoElements();

    public static decimal? Average<TSource>(this IEnumerable<TSource> source, Func<TSource, decimal?> selector) =>
        source.Select(selector).Average();

    private static IEnumerable<T> Present<T>(IEnumerable<T?> source) where T : struct =>
        source.Where(item => item.HasValue).Select(item => item.GetValueOrDefault());

    private static double? Mean(IEnumerable<int> source) => Mean(Totals.Of<int, long>(source, out long count), count);

    private static double? Mean(IEnumerable<long> source) => Mean(Totals.Of<long, long>(source, out long count), count);

    private static float? Mean(IEnumerable<float> source) => (float?)Mean(Totals.Of<float, double>(source, out long count), count);

    private static double? Mean(IEnumerable<double> source) => Mean(Totals.Of<double, double>(source, out long count), count);

    private static decimal? Mean(IEnumerable<decimal> source) => Mean(Totals.Of<decimal, decimal>(source, out long count), count);

    private static double? Mean(long sum, long count) => Mean((double)sum, count);

    private static double? Mean(double sum, long count) => count == 0 ? null : sum / count;

    private static decimal? Mean(decimal sum, long count) => count == 0 ? null : sum / count;
}
