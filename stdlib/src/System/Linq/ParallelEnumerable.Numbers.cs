namespace System.Linq;

public static partial class ParallelEnumerable
{
    // .NET starts from this, so its sums have at least one decimal place.
    private const decimal DecimalSeed = 0.0m;

    public static decimal Average(this ParallelQuery<decimal> source) => DecimalSeed + Items(source).Average();

    public static double Average(this ParallelQuery<double> source) => Items(source).Average();

    public static double Average(this ParallelQuery<int> source) => Items(source).Average();

    public static double Average(this ParallelQuery<long> source) => Items(source).Average();

    public static decimal? Average(this ParallelQuery<decimal?> source) => DecimalSeed + Items(source).Average();

    public static double? Average(this ParallelQuery<double?> source) => Items(source).Average();

    public static double? Average(this ParallelQuery<int?> source) => Items(source).Average();

    public static double? Average(this ParallelQuery<long?> source) => Items(source).Average();

    public static float? Average(this ParallelQuery<float?> source) => Items(source).Average();

    public static float Average(this ParallelQuery<float> source) => Items(source).Average();

    public static decimal Average<TSource>(this ParallelQuery<TSource> source, Func<TSource, decimal> selector) =>
        DecimalSeed + Items(source).Average(selector);

    public static double Average<TSource>(this ParallelQuery<TSource> source, Func<TSource, double> selector) =>
        Items(source).Average(selector);

    public static double Average<TSource>(this ParallelQuery<TSource> source, Func<TSource, int> selector) =>
        Items(source).Average(selector);

    public static double Average<TSource>(this ParallelQuery<TSource> source, Func<TSource, long> selector) =>
        Items(source).Average(selector);

    public static decimal? Average<TSource>(this ParallelQuery<TSource> source, Func<TSource, decimal?> selector) =>
        DecimalSeed + Items(source).Average(selector);

    public static double? Average<TSource>(this ParallelQuery<TSource> source, Func<TSource, double?> selector) =>
        Items(source).Average(selector);

    public static double? Average<TSource>(this ParallelQuery<TSource> source, Func<TSource, int?> selector) =>
        Items(source).Average(selector);

    public static double? Average<TSource>(this ParallelQuery<TSource> source, Func<TSource, long?> selector) =>
        Items(source).Average(selector);

    public static float? Average<TSource>(this ParallelQuery<TSource> source, Func<TSource, float?> selector) =>
        Items(source).Average(selector);

    public static float Average<TSource>(this ParallelQuery<TSource> source, Func<TSource, float> selector) =>
        Items(source).Average(selector);

    public static decimal Max(this ParallelQuery<decimal> source) => Items(source).Max();

    public static double Max(this ParallelQuery<double> source) => Items(source).Max();

    public static int Max(this ParallelQuery<int> source) => Items(source).Max();

    public static long Max(this ParallelQuery<long> source) => Items(source).Max();

    public static decimal? Max(this ParallelQuery<decimal?> source) => Items(source).Max();

    public static double? Max(this ParallelQuery<double?> source) => Items(source).Max();

    public static int? Max(this ParallelQuery<int?> source) => Items(source).Max();

    public static long? Max(this ParallelQuery<long?> source) => Items(source).Max();

    public static float? Max(this ParallelQuery<float?> source) => Items(source).Max();

    public static float Max(this ParallelQuery<float> source) => Items(source).Max();

    public static TSource Max<TSource>(this ParallelQuery<TSource> source) => Items(source).Max();

    public static decimal Max<TSource>(this ParallelQuery<TSource> source, Func<TSource, decimal> selector) =>
        Items(source).Max(selector);

    public static double Max<TSource>(this ParallelQuery<TSource> source, Func<TSource, double> selector) =>
        Items(source).Max(selector);

    public static int Max<TSource>(this ParallelQuery<TSource> source, Func<TSource, int> selector) =>
        Items(source).Max(selector);

    public static long Max<TSource>(this ParallelQuery<TSource> source, Func<TSource, long> selector) =>
        Items(source).Max(selector);

    public static decimal? Max<TSource>(this ParallelQuery<TSource> source, Func<TSource, decimal?> selector) =>
        Items(source).Max(selector);

    public static double? Max<TSource>(this ParallelQuery<TSource> source, Func<TSource, double?> selector) =>
        Items(source).Max(selector);

    public static int? Max<TSource>(this ParallelQuery<TSource> source, Func<TSource, int?> selector) =>
        Items(source).Max(selector);

    public static long? Max<TSource>(this ParallelQuery<TSource> source, Func<TSource, long?> selector) =>
        Items(source).Max(selector);

    public static float? Max<TSource>(this ParallelQuery<TSource> source, Func<TSource, float?> selector) =>
        Items(source).Max(selector);

    public static float Max<TSource>(this ParallelQuery<TSource> source, Func<TSource, float> selector) =>
        Items(source).Max(selector);

    public static TResult Max<TSource, TResult>(this ParallelQuery<TSource> source, Func<TSource, TResult> selector) =>
        Items(source).Max(selector);

    public static decimal Min(this ParallelQuery<decimal> source) => Items(source).Min();

    public static double Min(this ParallelQuery<double> source) => Items(source).Min();

    public static int Min(this ParallelQuery<int> source) => Items(source).Min();

    public static long Min(this ParallelQuery<long> source) => Items(source).Min();

    public static decimal? Min(this ParallelQuery<decimal?> source) => Items(source).Min();

    public static double? Min(this ParallelQuery<double?> source) => Items(source).Min();

    public static int? Min(this ParallelQuery<int?> source) => Items(source).Min();

    public static long? Min(this ParallelQuery<long?> source) => Items(source).Min();

    public static float? Min(this ParallelQuery<float?> source) => Items(source).Min();

    public static float Min(this ParallelQuery<float> source) => Items(source).Min();

    public static TSource Min<TSource>(this ParallelQuery<TSource> source) => Items(source).Min();

    public static decimal Min<TSource>(this ParallelQuery<TSource> source, Func<TSource, decimal> selector) =>
        Items(source).Min(selector);

    public static double Min<TSource>(this ParallelQuery<TSource> source, Func<TSource, double> selector) =>
        Items(source).Min(selector);

    public static int Min<TSource>(this ParallelQuery<TSource> source, Func<TSource, int> selector) =>
        Items(source).Min(selector);

    public static long Min<TSource>(this ParallelQuery<TSource> source, Func<TSource, long> selector) =>
        Items(source).Min(selector);

    public static decimal? Min<TSource>(this ParallelQuery<TSource> source, Func<TSource, decimal?> selector) =>
        Items(source).Min(selector);

    public static double? Min<TSource>(this ParallelQuery<TSource> source, Func<TSource, double?> selector) =>
        Items(source).Min(selector);

    public static int? Min<TSource>(this ParallelQuery<TSource> source, Func<TSource, int?> selector) =>
        Items(source).Min(selector);

    public static long? Min<TSource>(this ParallelQuery<TSource> source, Func<TSource, long?> selector) =>
        Items(source).Min(selector);

    public static float? Min<TSource>(this ParallelQuery<TSource> source, Func<TSource, float?> selector) =>
        Items(source).Min(selector);

    public static float Min<TSource>(this ParallelQuery<TSource> source, Func<TSource, float> selector) =>
        Items(source).Min(selector);

    public static TResult Min<TSource, TResult>(this ParallelQuery<TSource> source, Func<TSource, TResult> selector) =>
        Items(source).Min(selector);

    public static decimal Sum(this ParallelQuery<decimal> source) => DecimalSeed + Items(source).Sum();

    public static double Sum(this ParallelQuery<double> source) => Items(source).Sum();

    public static int Sum(this ParallelQuery<int> source) => Items(source).Sum();

    public static long Sum(this ParallelQuery<long> source) => Items(source).Sum();

    public static decimal? Sum(this ParallelQuery<decimal?> source) => DecimalSeed + Items(source).Sum();

    public static double? Sum(this ParallelQuery<double?> source) => Items(source).Sum();

    public static int? Sum(this ParallelQuery<int?> source) => Items(source).Sum();

    public static long? Sum(this ParallelQuery<long?> source) => Items(source).Sum();

    public static float? Sum(this ParallelQuery<float?> source) => Items(source).Sum();

    public static float Sum(this ParallelQuery<float> source) => Items(source).Sum();

    public static decimal Sum<TSource>(this ParallelQuery<TSource> source, Func<TSource, decimal> selector) =>
        DecimalSeed + Items(source).Sum(selector);

    public static double Sum<TSource>(this ParallelQuery<TSource> source, Func<TSource, double> selector) =>
        Items(source).Sum(selector);

    public static int Sum<TSource>(this ParallelQuery<TSource> source, Func<TSource, int> selector) =>
        Items(source).Sum(selector);

    public static long Sum<TSource>(this ParallelQuery<TSource> source, Func<TSource, long> selector) =>
        Items(source).Sum(selector);

    public static decimal? Sum<TSource>(this ParallelQuery<TSource> source, Func<TSource, decimal?> selector) =>
        DecimalSeed + Items(source).Sum(selector);

    public static double? Sum<TSource>(this ParallelQuery<TSource> source, Func<TSource, double?> selector) =>
        Items(source).Sum(selector);

    public static int? Sum<TSource>(this ParallelQuery<TSource> source, Func<TSource, int?> selector) =>
        Items(source).Sum(selector);

    public static long? Sum<TSource>(this ParallelQuery<TSource> source, Func<TSource, long?> selector) =>
        Items(source).Sum(selector);

    public static float? Sum<TSource>(this ParallelQuery<TSource> source, Func<TSource, float?> selector) =>
        Items(source).Sum(selector);

    public static float Sum<TSource>(this ParallelQuery<TSource> source, Func<TSource, float> selector) =>
        Items(source).Sum(selector);
}
