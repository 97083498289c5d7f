// Arithmetic beyond the primitives' operators.
using System.Numerics;
using static Bench;

int[] ints = Sample.Ints(200);
long[] longs = Sample.Longs(200);
double[] doubles = Sample.Doubles(200);
double[] many = Sample.Doubles(2000);
decimal[] prices = [.. ints.Select(cents => (cents + 1) / 100m)];
BigInteger[] small = [.. longs.Select(number => new BigInteger(number % 1_000_000 + 1))];
BigInteger[] medium = Big(50, bytes: 32);
BigInteger[] large = Big(8, bytes: 1000);
string[] digits = [.. medium.Select(number => number.ToString())];
var buffer = new byte[4096];

Time("Math.Max and Min of doubles", () =>
{
    double low = many[0], high = many[0];
    foreach (double number in many)
    {
        low = Math.Min(low, number);
        high = Math.Max(high, number);
    }
    return (long)(high - low);
});
Each(doubles, "Math.Round", number => (long)Math.Round(number));
Each(doubles, "Math.Round to digits", number => (long)(100 * Math.Round(number, 2)));
Each(doubles, "Math.Round away from zero", number => (long)Math.Round(number, MidpointRounding.AwayFromZero));
Each(doubles, "Math.Floor, Abs, Sign and Clamp", number => (long)Math.Clamp(Math.Floor(Math.Abs(number)), 5, 500) + Math.Sign(number));
Each(doubles, "Math.Sin and Cos", number => (long)(1000 * (Math.Sin(number) + Math.Cos(number))));
Each(doubles, "Math.Exp and Log", number => (long)Math.Exp(Math.Log(Math.Abs(number) + 1) / 2));
Each(doubles, "Math.Pow, squaring", number => (long)Math.Sqrt(Math.Pow(number, 2) + Math.Pow(number - 3, 2)));
Each(doubles, "Math.ScaleB and ILogB", number => (long)Math.ScaleB(number, 3) + Math.ILogB(number));
Each(doubles, "remainder of doubles", number => (long)(number % 7.5));
Each(ints, "Math.DivRem and BigMul", number => Math.DivRem(number, 37).Remainder + Math.BigMul(number, number));
Each(longs, "BitOperations", number =>
    BitOperations.PopCount((ulong)number) + BitOperations.Log2((ulong)number) + (long)BitOperations.RotateLeft((ulong)number, 9));
Each(doubles, "Convert.ToInt32", number => Convert.ToInt32(number));
Each(doubles, "Half", number => (long)(float)((Half)number * (Half)0.5f));

Time("decimal, a sum", () =>
{
    decimal total = 0;
    foreach (decimal price in prices)
        total += price;
    return (long)total;
});
Each(prices, "decimal, a product", price => Flag(price * 1.175m > 5000m));
Each(prices, "decimal, a quotient", price => Flag(price / 7m > 500m));
Each(prices, "decimal, an exact quotient", price => Flag(price / 100 > 20));
Each(prices, "decimal, a product of 28 digits", price => Flag(price / 3 * (1m / 7) > 5));
Time("decimal, compound interest", () =>
{
    decimal balance = 1000;
    for (int month = 0; month < 200; month++)
        balance += balance * (0.05m / 12) - 3.5m;
    return (long)balance;
});
Each(prices, "decimal, rounding", price => (long)Math.Round(price * 0.0825m, 2));
Each(doubles, "decimal, to and from double", number => (long)(double)(decimal)number);

Each(longs, "Int128, a product", number => (long)((Int128)number * number >> 40));
Each(longs, "UInt128, a remainder", number => (long)((UInt128)(ulong)number * (ulong)number % 1_000_000_000_000_000_003));
Each(small, "BigInteger, small arithmetic", number => (long)((number * 3 + 7) % 1000));
Each(medium, "BigInteger, a sum of 256 bits", number => (number + medium[0]).Sign);
Each(medium, "BigInteger, a product of 256 bits", number => (number * medium[0]).Sign);
Each(large, "BigInteger, a product of 8,000 bits", number => (number * large[0]).Sign);
Each(large, "BigInteger, a quotient of 8,000 bits", number => (number / medium[0]).Sign);
Each(large, "BigInteger, a remainder by a small number", number => (long)(number % 1_000_003));
Each(large, "BigInteger, DivRem of 16,000 bits", number => BigInteger.DivRem(number << 8000, large[0]).Remainder.Sign);
Each(medium, "BigInteger, shifts", number => (number << 37 >> 70).Sign);
Each(large, "BigInteger, shifts of 8,000 bits", number => (number << 37 >> 70).Sign);
Each(medium, "BigInteger, bitwise operators", number => (number & medium[0] ^ medium[1]).Sign);
Each(medium, "BigInteger, GCD of 256 bits", number => (long)(BigInteger.GreatestCommonDivisor(number, medium[0]) % 1000));
Each(large[1..3], "BigInteger, GCD of 8,000 bits", number => (long)(BigInteger.GreatestCommonDivisor(number, large[0]) % 1000));
Each(medium[..3], "BigInteger.ModPow", number => (long)(BigInteger.ModPow(number, medium[4], medium[5] | 1) % 1000));
Time("BigInteger, a factorial", () =>
{
    BigInteger product = 1;
    for (int i = 2; i <= 400; i++)
        product *= i;
    return product.GetBitLength();
});
Each(medium, "BigInteger.ToString, 256 bits", number => number.ToString().Length);
Each(large[..2], "BigInteger.ToString, 8,000 bits", number => number.ToString().Length);
Each(digits, "BigInteger.Parse", text => BigInteger.Parse(text).Sign);
Each(digits, "BigInteger.Parse, small", text => BigInteger.Parse(text.AsSpan(0, 9)).Sign);

Each(doubles, "Complex", number => (long)(new Complex(number, 1) * new Complex(2, -number) / new Complex(3, 4)).Magnitude);
Each(doubles, "Vector3", number =>
{
    var direction = Vector3.Normalize(new Vector3((float)number, 2, 3));
    return (long)(100 * Vector3.Dot(Vector3.Cross(direction, Vector3.UnitY), direction + Vector3.One));
});
Time("generic maths", () => (long)Total<double>(doubles) + Total<int>(ints));
Time("Random.Next, seeded", () =>
{
    var random = new Random(5);
    long total = 0;
    for (int i = 0; i < 2000; i++)
        total += random.Next(100);
    return total;
});
Each(ints, "Random.Shared.NextDouble", _ => Flag(Random.Shared.NextDouble() < 1));
Each(ints, "Random.Shared.Next", limit => Flag(Random.Shared.Next(limit) <= limit));
Time("Random.NextBytes", () =>
{
    Random.Shared.NextBytes(buffer);
    return buffer.Length;
});
Each(ints, "HashCode.Combine", number => Flag(HashCode.Combine(number, number + 1, 3L) != HashCode.Combine(number)));

Run(args);

static BigInteger[] Big(int count, int bytes) => Sample.Of(count, _ => new BigInteger(Sample.Bytes(bytes), isUnsigned: true));

static T Total<T>(T[] items) where T : INumber<T>
{
    T total = T.Zero;
    foreach (T item in items)
        total += T.Abs(item);
    return total;
}
