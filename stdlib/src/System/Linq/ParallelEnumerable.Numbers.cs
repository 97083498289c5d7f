using System.Collections.Generic;

namespace System.Linq;

public static partial class ParallelEnumerable
{
    // .NET starts from this, so its sums have at least one decimal place.
    private const decimal DecimalSeed = 0.0m;

    public static decimal Average(this ParallelQuery<decimal> source) =>
        DecimalSeed + Total(source, items => items.Average());

    public static double Average(this ParallelQuery<double> source) => Total(source, items => items.Average());

    public static double Average(this ParallelQuery<int> source) => Total(source, items => items.Average());

    public static double Average(this ParallelQuery<long> source) => Total(source, items => items.Average());

    public static decimal? Average(this ParallelQuery<decimal?> source) =>
        DecimalSeed + Total(source, items => items.Average());

    public static double? Average(this ParallelQuery<double?> source) => Total(source, items => items.Average());

    public static double? Average(this ParallelQuery<int?> source) => Total(source, items => items.Average());

    public static double? Average(this ParallelQuery<long?> source) => Total(source, items => items.Average());

    public static float? Average(this ParallelQuery<float?> source) => Total(source, items => items.Average());

    public static float Average(this ParallelQuery<float> source) => Total(source, items => items.Average());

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

    public static decimal Max(this ParallelQuery<decimal> source) => Results(source).Max();

    public static double Max(this ParallelQuery<double> source) => Results(source).Max();

    public static int Max(this ParallelQuery<int> source) => Results(source).Max();

    public static long Max(this ParallelQuery<long> source) => Results(source).Max();

    public static decimal? Max(this ParallelQuery<decimal?> source) => Results(source).Max();

    public static double? Max(this ParallelQuery<double?> source) => Results(source).Max();

    public static int? Max(this ParallelQuery<int?> source) => Results(source).Max();

    public static long? Max(this ParallelQuery<long?> source) => Results(source).Max();

    public static float? Max(this ParallelQuery<float?> source) => Results(source).Max();

    public static float Max(this ParallelQuery<float> source) => Results(source).Max();

    public static TSource Max<TSource>(this ParallelQuery<TSource> source) => Results(source).Max();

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

    public static decimal Min(this ParallelQuery<decimal> source) => Results(source).Min();

    public static double Min(this ParallelQuery<double> source) => Results(source).Min();

    public static int Min(this ParallelQuery<int> source) => Results(source).Min();

    public static long Min(this ParallelQuery<long> source) => Results(source).Min();

    public static decimal? Min(this ParallelQuery<decimal?> source) => Results(source).Min();

    public static double? Min(this ParallelQuery<double?> source) => Results(source).Min();

    public static int? Min(this ParallelQuery<int?> source) => Results(source).Min();

    public static long? Min(this ParallelQuery<long?> source) => Results(source).Min();

    public static float? Min(this ParallelQuery<float?> source) => Results(source).Min();

    public static float Min(this ParallelQuery<float> source) => Results(source).Min();

    public static TSource Min<TSource>(this ParallelQuery<TSource> source) => Results(source).Min();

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

    public static decimal Sum(this ParallelQuery<decimal> source) => DecimalSeed + Total(source, items => items.Sum());

    public static double Sum(this ParallelQuery<double> source) => Total(source, items => items.Sum());

    public static int Sum(this ParallelQuery<int> source) => Total(source, items => items.Sum());

    public static long Sum(this ParallelQuery<long> source) => Total(source, items => items.Sum());

    public static decimal? Sum(this ParallelQuery<decimal?> source) =>
        DecimalSeed + Total(source, items => items.Sum());

    public static double? Sum(this ParallelQuery<double?> source) => Total(source, items => items.Sum());

    public static int? Sum(this ParallelQuery<int?> source) => Total(source, items => items.Sum());

    public static long? Sum(this ParallelQuery<long?> source) => Total(source, items => items.Sum());

    public static float? Sum(this ParallelQuery<float?> source) => Total(source, items => items.Sum());

    public static float Sum(this ParallelQuery<float> source) => Total(source, items => items.Sum());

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

    /// <summary>An overflow is a failure of the query, where the lack of any item is not.</summary>
    private static TResult Total<T, TResult>(ParallelQuery<T> source, Func<IEnumerable<T>, TResult> addUp)
    {
        try
        {
            return addUp(Results(source));
        }
        catch (OverflowException overflow)
        {
            throw new AggregateException(overflow);
        }
    }
}
