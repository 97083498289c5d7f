using System.Collections.Generic;

namespace System.Linq;

public static partial class ParallelEnumerable
{
    // .NET starts from this, so its sums have at least one decimal place.
    private const decimal DecimalSeed = 0.0m;

    public static decimal Average(this ParallelQuery<decimal> source) => Mean(source) ?? throw NoElements();

    public static double Average(this ParallelQuery<double> source) => Mean(source) ?? throw NoElements();

    public static double Average(this ParallelQuery<int> source) => Mean(source) ?? throw NoElements();

    public static double Average(this ParallelQuery<long> source) => Mean(source) ?? throw NoElements();

    public static decimal? Average(this ParallelQuery<decimal?> source) => Mean(Present(source));

    public static double? Average(this ParallelQuery<double?> source) => Mean(Present(source));

    public static double? Average(this ParallelQuery<int?> source) => Mean(Present(source));

    public static double? Average(this ParallelQuery<long?> source) => Mean(Present(source));

    public static float? Average(this ParallelQuery<float?> source) => Mean(Present(source));

    public static float Average(this ParallelQuery<float> source) => Mean(source) ?? throw NoElements();

    public static decimal Average<TSource>(this ParallelQuery<TSource> source, Func<TSource, decimal> selector) =>
        source.Select(selector).Average();

    public static double Average<TSource>(this ParallelQuery<TSource> source, Func<TSource, double> selector) =>
        source.Select(selector).Average();

    public static double Average<TSource>(this ParallelQuery<TSource> source, Func<TSource, int> selector) =>
        source.Select(selector).Average();

    public static double Average<TSource>(this ParallelQuery<TSource> source, Func<TSource, long> selector) =>
        source.Select(selector).Average();

    public static decimal? Average<TSource>(this ParallelQuery<TSource> source, Func<TSource, decimal?> selector) =>
        source.Select(selector).Average();

    public static double? Average<TSource>(this ParallelQuery<TSource> source, Func<TSource, double?> selector) =>
        source.Select(selector).Average();

    public static double? Average<TSource>(this ParallelQuery<TSource> source, Func<TSource, int?> selector) =>
        source.Select(selector).Average();

    public static double? Average<TSource>(this ParallelQuery<TSource> source, Func<TSource, long?> selector) =>
        source.Select(selector).Average();

    public static float? Average<TSource>(this ParallelQuery<TSource> source, Func<TSource, float?> selector) =>
        source.Select(selector).Average();

    public static float Average<TSource>(this ParallelQuery<TSource> source, Func<TSource, float> selector) =>
        source.Select(selector).Average();

    public static decimal Max(this ParallelQuery<decimal> source) => Parts(source, items => items.Max()).Max();

    public static double Max(this ParallelQuery<double> source) => Parts(source, items => items.Max()).Max();

    public static int Max(this ParallelQuery<int> source) => Parts(source, items => items.Max()).Max();

    public static long Max(this ParallelQuery<long> source) => Parts(source, items => items.Max()).Max();

    public static decimal? Max(this ParallelQuery<decimal?> source) => Parts(source, items => items.Max()).Max();

    public static double? Max(this ParallelQuery<double?> source) => Parts(source, items => items.Max()).Max();

    public static int? Max(this ParallelQuery<int?> source) => Parts(source, items => items.Max()).Max();

    public static long? Max(this ParallelQuery<long?> source) => Parts(source, items => items.Max()).Max();

    public static float? Max(this ParallelQuery<float?> source) => Parts(source, items => items.Max()).Max();

    public static float Max(this ParallelQuery<float> source) => Parts(source, items => items.Max()).Max();

    public static TSource Max<TSource>(this ParallelQuery<TSource> source)
    {
        TSource[] parts = Parts(source, items => items.Max());
        return parts.Length == 0 ? parts.Max() : source.Settings.Guard(() => parts.Max());
    }

    public static decimal Max<TSource>(this ParallelQuery<TSource> source, Func<TSource, decimal> selector) =>
        source.Select(selector).Max();

    public static double Max<TSource>(this ParallelQuery<TSource> source, Func<TSource, double> selector) =>
        source.Select(selector).Max();

    public static int Max<TSource>(this ParallelQuery<TSource> source, Func<TSource, int> selector) =>
        source.Select(selector).Max();

    public static long Max<TSource>(this ParallelQuery<TSource> source, Func<TSource, long> selector) =>
        source.Select(selector).Max();

    public static decimal? Max<TSource>(this ParallelQuery<TSource> source, Func<TSource, decimal?> selector) =>
        source.Select(selector).Max();

    public static double? Max<TSource>(this ParallelQuery<TSource> source, Func<TSource, double?> selector) =>
        source.Select(selector).Max();

    public static int? Max<TSource>(this ParallelQuery<TSource> source, Func<TSource, int?> selector) =>
        source.Select(selector).Max();

    public static long? Max<TSource>(this ParallelQuery<TSource> source, Func<TSource, long?> selector) =>
        source.Select(selector).Max();

    public static float? Max<TSource>(this ParallelQuery<TSource> source, Func<TSource, float?> selector) =>
        source.Select(selector).Max();

    public static float Max<TSource>(this ParallelQuery<TSource> source, Func<TSource, float> selector) =>
        source.Select(selector).Max();

    public static TResult Max<TSource, TResult>(this ParallelQuery<TSource> source, Func<TSource, TResult> selector) =>
        source.Select(selector).Max();

    public static decimal Min(this ParallelQuery<decimal> source) => Parts(source, items => items.Min()).Min();

    public static double Min(this ParallelQuery<double> source) => Parts(source, items => items.Min()).Min();

    public static int Min(this ParallelQuery<int> source) => Parts(source, items => items.Min()).Min();

    public static long Min(this ParallelQuery<long> source) => Parts(source, items => items.Min()).Min();

    public static decimal? Min(this ParallelQuery<decimal?> source) => Parts(source, items => items.Min()).Min();

    public static double? Min(this ParallelQuery<double?> source) => Parts(source, items => items.Min()).Min();

    public static int? Min(this ParallelQuery<int?> source) => Parts(source, items => items.Min()).Min();

    public static long? Min(this ParallelQuery<long?> source) => Parts(source, items => items.Min()).Min();

    public static float? Min(this ParallelQuery<float?> source) => Parts(source, items => items.Min()).Min();

    public static float Min(this ParallelQuery<float> source) => Parts(source, items => items.Min()).Min();

    public static TSource Min<TSource>(this ParallelQuery<TSource> source)
    {
        TSource[] parts = Parts(source, items => items.Min());
        return parts.Length == 0 ? parts.Min() : source.Settings.Guard(() => parts.Min());
    }

    public static decimal Min<TSource>(this ParallelQuery<TSource> source, Func<TSource, decimal> selector) =>
        source.Select(selector).Min();

    public static double Min<TSource>(this ParallelQuery<TSource> source, Func<TSource, double> selector) =>
        source.Select(selector).Min();

    public static int Min<TSource>(this ParallelQuery<TSource> source, Func<TSource, int> selector) =>
        source.Select(selector).Min();

    public static long Min<TSource>(this ParallelQuery<TSource> source, Func<TSource, long> selector) =>
        source.Select(selector).Min();

    public static decimal? Min<TSource>(this ParallelQuery<TSource> source, Func<TSource, decimal?> selector) =>
        source.Select(selector).Min();

    public static double? Min<TSource>(this ParallelQuery<TSource> source, Func<TSource, double?> selector) =>
        source.Select(selector).Min();

    public static int? Min<TSource>(this ParallelQuery<TSource> source, Func<TSource, int?> selector) =>
        source.Select(selector).Min();

    public static long? Min<TSource>(this ParallelQuery<TSource> source, Func<TSource, long?> selector) =>
        source.Select(selector).Min();

    public static float? Min<TSource>(this ParallelQuery<TSource> source, Func<TSource, float?> selector) =>
        source.Select(selector).Min();

    public static float Min<TSource>(this ParallelQuery<TSource> source, Func<TSource, float> selector) =>
        source.Select(selector).Min();

    public static TResult Min<TSource, TResult>(this ParallelQuery<TSource> source, Func<TSource, TResult> selector) =>
        source.Select(selector).Min();

    public static decimal Sum(this ParallelQuery<decimal> source) =>
        DecimalSeed + Total(source, Enumerable.Sum).Sum;

    public static double Sum(this ParallelQuery<double> source) => Total(source, Enumerable.Sum).Sum;

    public static int Sum(this ParallelQuery<int> source) => Total(source, Enumerable.Sum).Sum;

    public static long Sum(this ParallelQuery<long> source) => Total(source, Enumerable.Sum).Sum;

    public static decimal? Sum(this ParallelQuery<decimal?> source) => Present(source).Sum();

    public static double? Sum(this ParallelQuery<double?> source) => Present(source).Sum();

    public static int? Sum(this ParallelQuery<int?> source) => Present(source).Sum();

    public static long? Sum(this ParallelQuery<long?> source) => Present(source).Sum();

    public static float? Sum(this ParallelQuery<float?> source) => Present(source).Sum();

    public static float Sum(this ParallelQuery<float> source) =>
        (float)source.Select(item => (double)item).Sum();

    public static decimal Sum<TSource>(this ParallelQuery<TSource> source, Func<TSource, decimal> selector) =>
        source.Select(selector).Sum();

    public static double Sum<TSource>(this ParallelQuery<TSource> source, Func<TSource, double> selector) =>
        source.Select(selector).Sum();

    public static int Sum<TSource>(this ParallelQuery<TSource> source, Func<TSource, int> selector) =>
        source.Select(selector).Sum();

    public static long Sum<TSource>(this ParallelQuery<TSource> source, Func<TSource, long> selector) =>
        source.Select(selector).Sum();

    public static decimal? Sum<TSource>(this ParallelQuery<TSource> source, Func<TSource, decimal?> selector) =>
        source.Select(selector).Sum();

    public static double? Sum<TSource>(this ParallelQuery<TSource> source, Func<TSource, double?> selector) =>
        source.Select(selector).Sum();

    public static int? Sum<TSource>(this ParallelQuery<TSource> source, Func<TSource, int?> selector) =>
        source.Select(selector).Sum();

    public static long? Sum<TSource>(this ParallelQuery<TSource> source, Func<TSource, long?> selector) =>
        source.Select(selector).Sum();

    public static float? Sum<TSource>(this ParallelQuery<TSource> source, Func<TSource, float?> selector) =>
        source.Select(selector).Sum();

    public static float Sum<TSource>(this ParallelQuery<TSource> source, Func<TSource, float> selector) =>
        source.Select(selector).Sum();

    private static ParallelQuery<T> Present<T>(ParallelQuery<T?> source) where T : struct =>
        source.Where(item => item.HasValue).Select(item => item.GetValueOrDefault());

    private static Exception NoElements() => new InvalidOperationException("Sequence contains no elements");

    private static double? Mean(ParallelQuery<int> source) => Mean(source.Select(item => (long)item));

    private static float? Mean(ParallelQuery<float> source) => (float?)Mean(source.Select(item => (double)item));

    private static double? Mean(ParallelQuery<long> source) =>
        Total(source, Enumerable.Sum) is (var sum, > 0 and var count) ? (double)sum / count : null;

    private static double? Mean(ParallelQuery<double> source) =>
        Total(source, Enumerable.Sum) is (var sum, > 0 and var count) ? sum / count : null;

    private static decimal? Mean(ParallelQuery<decimal> source) =>
        Total(source, Enumerable.Sum) is (var sum, > 0 and var count) ? (DecimalSeed + sum) / count : null;

    /// <summary>An overflow is a failure of the query.</summary>
    private static (T Sum, long Count) Total<T>(ParallelQuery<T> source, Func<IEnumerable<T>, T> addUp)
    {
        (T Sum, long Count)[] parts = Parts(source, items => (addUp(items), (long)items.Length));
        return (source.Settings.Guard(() => addUp(parts.Select(part => part.Sum))), parts.Sum(part => part.Count));
    }
}
