// Every kind of number takes part in generic maths, and converts to the others with one rounding.
using System.Numerics;

From(-3L); From(ulong.MaxValue); From('A'); From(0.1f); From(-1e30); From(double.NaN); From((Half)300.5); From(-2.5m);
From(Int128.MinValue); From(-BigInteger.Pow(3, 90)); From(new Complex(2.5, 1));

Console.WriteLine($"{Sum<Half>((Half)2048, Half.One, (Half)2)} {(int)Sum('a', '\uFFFF')} {Sum(Complex.One, Complex.ImaginaryOne)}");
Console.WriteLine($"{Masked(-1.5, double.MaxValue)} {Masked(-1.5f, 1f)} {Masked(Half.NegativeOne, Half.MaxValue)}");
Console.WriteLine($"{double.ConvertToInteger<byte>(-2.5)} {double.Clamp(1, double.NaN, 2)} {Math.Clamp(1, double.NaN, 2)}");
Console.WriteLine($"{(Half)4112} {(Half)0.1:G0} {Half.Epsilon} {(Half)0.01563} {Half.MaxValue:R3} {Half.IsNegative(Half.NaN)}");
Console.WriteLine($"{double.Hypot(1.5, 0.1)} {double.Hypot(3e200, 4e200)} {double.Hypot(3e-320, 4e-320)} {Complex.Sqrt(new(1e308, 1e308))}");
Console.WriteLine($"{0.10m:G0} {100m:G0} {0.00001m:G0} {1410.13m:R2} {BigInteger.PopCount(-4294967295L)}");
float hundredth = 0.01f;
Console.WriteLine($"{(decimal)hundredth} {(decimal)0.01f} {(decimal)0.9999999999999999} {(decimal)9.999999999999998} {decimal.IsCanonical(1.50m)} {Convert.GetTypeCode(DBNull.Value)}");
Console.WriteLine(Try(() => checked(Int128.MinValue * -1)) + Try(() => checked(Int128.MinValue / 2 * 2)) + Try(() => checked(UInt128.MaxValue + 1)));
Console.WriteLine(Try(() => BigInteger.One << int.MaxValue) + Try(() => BigInteger.Zero << int.MaxValue));

static void From<T>(T value) where T : INumberBase<T>
{
    Console.WriteLine($"{typeof(T).Name} {value}");
    To<T, byte>(value); To<T, ulong>(value); To<T, Int128>(value); To<T, decimal>(value); To<T, Half>(value);
}

static void To<T, TTo>(T value) where T : INumberBase<T> where TTo : INumberBase<TTo>
{
    Console.Write($"  {typeof(TTo).Name}:");
    for (int way = 0; way < 3; way++)
        Console.Write(Try(() => way == 0 ? TTo.CreateChecked(value) : way == 1 ? TTo.CreateSaturating(value) : TTo.CreateTruncating(value)));
    Console.WriteLine();
}

static T Sum<T>(params T[] values) where T : INumberBase<T> => values.Aggregate(T.Zero, (sum, value) => sum + value);

static T Masked<T>(T value, T mask) where T : IBinaryNumber<T> => value & mask;

static string Try(Func<object> result)
{
    try { return " " + result(); }
    catch (Exception e) { return " " + e.GetType().Name; }
}
