using System.Collections.Generic;
using Minics;
using Minics.Linq;

namespace System.Linq;

public static partial class Enumerable
{
    public static int Sum(this IEnumerable<int> source) => Total(source);

    public static int? Sum(this IEnumerable<int?> source) => source.Sum(item => item.GetValueOrDefault());

    public static int Sum<TSource>(this IEnumerable<TSource> source, Func<TSource, int> selector)
    {
        ArgumentNullException.ThrowIfNull(source, nameof(source));
        ArgumentNullException.ThrowIfNull(selector, nameof(selector));
        int sum = 0;
        foreach (TSource item in new Cursor<TSource>(source))
            sum = checked(sum + selector(item));
        return (int)sum;
    }

    public static int? Sum<TSource>(this IEnumerable<TSource> source, Func<TSource, int?> selector) =>
        source.Select(selector).Sum();

    public static double Average(this IEnumerable<int> source) => Mean(source) ?? throw Errors.NoElements();

    public static double? Average(this IEnumerable<int?> source) => Mean(Present(source));

    public static double Average<TSource>(this IEnumerable<TSource> source, Func<TSource, int> selector) =>
        source.Select(selector).Average();

    public static double? Average<TSource>(this IEnumerable<TSource> source, Func<TSource, int?> selector) =>
        source.Select(selector).Average();

    public static long Sum(this IEnumerable<long> source) => Total(source);

    public static long? Sum(this IEnumerable<long?> source) => source.Sum(item => item.GetValueOrDefault());

    public static long Sum<TSource>(this IEnumerable<TSource> source, Func<TSource, long> selector)
    {
        ArgumentNullException.ThrowIfNull(source, nameof(source));
        ArgumentNullException.ThrowIfNull(selector, nameof(selector));
        long sum = 0;
        foreach (TSource item in new Cursor<TSource>(source))
            sum = checked(sum + selector(item));
        return (long)sum;
    }

    public static long? Sum<TSource>(this IEnumerable<TSource> source, Func<TSource, long?> selector) =>
        source.Select(selector).Sum();

    public static double Average(this IEnumerable<long> source) => Mean(source) ?? throw Errors.NoElements();

    public static double? Average(this IEnumerable<long?> source) => Mean(Present(source));

    public static double Average<TSource>(this IEnumerable<TSource> source, Func<TSource, long> selector) =>
        source.Select(selector).Average();

    public static double? Average<TSource>(this IEnumerable<TSource> source, Func<TSource, long?> selector) =>
        source.Select(selector).Average();

    public static float Sum(this IEnumerable<float> source)
    {
        double sum = 0;
        foreach (float item in new Cursor<float>(source))
            sum = checked(sum + item);
        return (float)sum;
    }

    public static float? Sum(this IEnumerable<float?> source) => source.Sum(item => item.GetValueOrDefault());

    public static float Sum<TSource>(this IEnumerable<TSource> source, Func<TSource, float> selector)
    {
        ArgumentNullException.ThrowIfNull(source, nameof(source));
        ArgumentNullException.ThrowIfNull(selector, nameof(selector));
        double sum = 0;
        foreach (TSource item in new Cursor<TSource>(source))
            sum = checked(sum + selector(item));
        return (float)sum;
    }

    public static float? Sum<TSource>(this IEnumerable<TSource> source, Func<TSource, float?> selector) =>
        source.Select(selector).Sum();

    public static float Average(this IEnumerable<float> source) => Mean(source) ?? throw Errors.NoElements();

    public static float? Average(this IEnumerable<float?> source) => Mean(Present(source));

    public static float Average<TSource>(this IEnumerable<TSource> source, Func<TSource, float> selector) =>
        source.Select(selector).Average();

    public static float? Average<TSource>(this IEnumerable<TSource> source, Func<TSource, float?> selector) =>
        source.Select(selector).Average();

    public static double Sum(this IEnumerable<double> source)
    {
        double sum = 0;
        foreach (double item in new Cursor<double>(source))
            sum = checked(sum + item);
        return (double)sum;
    }

    public static double? Sum(this IEnumerable<double?> source) => source.Sum(item => item.GetValueOrDefault());

    public static double Sum<TSource>(this IEnumerable<TSource> source, Func<TSource, double> selector)
    {
        ArgumentNullException.ThrowIfNull(source, nameof(source));
        ArgumentNullException.ThrowIfNull(selector, nameof(selector));
        double sum = 0;
        foreach (TSource item in new Cursor<TSource>(source))
            sum = checked(sum + selector(item));
        return (double)sum;
    }

    public static double? Sum<TSource>(this IEnumerable<TSource> source, Func<TSource, double?> selector) =>
        source.Select(selector).Sum();

    public static double Average(this IEnumerable<double> source) => Mean(source) ?? throw Errors.NoElements();

    public static double? Average(this IEnumerable<double?> source) => Mean(Present(source));

    public static double Average<TSource>(this IEnumerable<TSource> source, Func<TSource, double> selector) =>
        source.Select(selector).Average();

    public static double? Average<TSource>(this IEnumerable<TSource> source, Func<TSource, double?> selector) =>
        source.Select(selector).Average();

    public static decimal Sum(this IEnumerable<decimal> source)
    {
        decimal sum = 0;
        foreach (decimal item in new Cursor<decimal>(source))
            sum = checked(sum + item);
        return (decimal)sum;
    }

    public static decimal? Sum(this IEnumerable<decimal?> source) => source.Sum(item => item.GetValueOrDefault());

    public static decimal Sum<TSource>(this IEnumerable<TSource> source, Func<TSource, decimal> selector)
    {
        ArgumentNullException.ThrowIfNull(source, nameof(source));
        ArgumentNullException.ThrowIfNull(selector, nameof(selector));
        decimal sum = 0;
        foreach (TSource item in new Cursor<TSource>(source))
            sum = checked(sum + selector(item));
        return (decimal)sum;
    }

    public static decimal? Sum<TSource>(this IEnumerable<TSource> source, Func<TSource, decimal?> selector) =>
        source.Select(selector).Sum();

    public static decimal Average(this IEnumerable<decimal> source) => Mean(source) ?? throw Errors.NoElements();

    public static decimal? Average(this IEnumerable<decimal?> source) => Mean(Present(source));

    public static decimal Average<TSource>(this IEnumerable<TSource> source, Func<TSource, decimal> selector) =>
        source.Select(selector).Average();

    public static decimal? Average<TSource>(this IEnumerable<TSource> source, Func<TSource, decimal?> selector) =>
        source.Select(selector).Average();

    private static IEnumerable<T> Present<T>(IEnumerable<T?> source) where T : struct =>
        source.Where(item => item.HasValue).Select(item => item.GetValueOrDefault());

    private static double? Mean(IEnumerable<int> source)
    {
        long sum = 0;
        long count = 0;
        foreach (int item in new Cursor<int>(source))
        {
            sum = checked(sum + item);
            count++;
        }
        if (count == 0)
            return null;
        return (double)sum / count;
    }

    private static double? Mean(IEnumerable<long> source)
    {
        long sum = 0;
        long count = 0;
        foreach (long item in new Cursor<long>(source))
        {
            sum = checked(sum + item);
            count++;
        }
        if (count == 0)
            return null;
        return (double)sum / count;
    }

    private static float? Mean(IEnumerable<float> source)
    {
        double sum = 0;
        long count = 0;
        foreach (float item in new Cursor<float>(source))
        {
            sum = checked(sum + item);
            count++;
        }
        if (count == 0)
            return null;
        return (float)(sum / count);
    }

    private static double? Mean(IEnumerable<double> source)
    {
        double sum = 0;
        long count = 0;
        foreach (double item in new Cursor<double>(source))
        {
            sum = checked(sum + item);
            count++;
        }
        if (count == 0)
            return null;
        return sum / count;
    }

    private static decimal? Mean(IEnumerable<decimal> source)
    {
        decimal sum = 0;
        long count = 0;
        foreach (decimal item in new Cursor<decimal>(source))
        {
            sum = checked(sum + item);
            count++;
        }
        if (count == 0)
            return null;
        return sum / count;
    }

    private static T Total<T>(IEnumerable<T> source) where T : Numerics.INumber<T>
    {
        T sum = T.Zero;
        if (Sequences.TrySpan(source, out ReadOnlySpan<T> items))
        {
            foreach (T item in items)
                sum = checked(sum + item);
            return sum;
        }
        foreach (T item in new Cursor<T>(source))
            sum = checked(sum + item);
        return sum;
    }
}
