// Digests of seeded arithmetic on numbers of many limbs. Extreme limbs make long carries and bad estimates.
using System.Numerics;

var random = new Random(18);
ulong[] extremes = [0, 1, 1UL << 63, long.MaxValue, ulong.MaxValue, uint.MaxValue];

Digest("sum", 1500, () => Short() + Short());
Digest("difference", 1500, () => Short() - Short());
Digest("product", 1500, () => Short() * Short());
Digest("division", 3000, () => (Short() / Short(), Short() % Short(), BigInteger.DivRem(Short(), Short())));
Digest("divisor", 1000, () => Short() is var common ? BigInteger.GreatestCommonDivisor(Short() * common, Short() * common) : 0);
Digest("bitwise", 1500, () => (Short() & Short(), Short() | Short(), Short() ^ Short(), ~Short(), -Short()));
Digest("shifts", 1500, () => (Short() << random.Next(200), Short() >> 2 * random.Next(200) + 1));
Digest("order", 1500, () => (Math.Sign(Short().CompareTo(Short())), Short() < long.MinValue, Short() > ulong.MaxValue));
Digest("powers", 300, () => (BigInteger.Pow(Short(), random.Next(6)), BigInteger.Pow(random.Next(-9, 9), random.Next(70))));
Digest("modular powers", 200, () => BigInteger.ModPow(Short(), BigInteger.Abs(Number(2)), Short()));
Digest("bits", 1500, () => Short() is var number ? (number.GetBitLength(), number.IsPowerOfTwo, BigInteger.TrailingZeroCount(number)) : default);
Digest("bytes", 1500, () => (Convert.ToHexString(Short().ToByteArray()), new BigInteger(Short().ToByteArray(), true, true)));
Digest("text", 500, () => (Short().ToString("X"), BigInteger.Parse(Short().ToString())));
Digest("narrowing", 1500, () => (Int128.CreateTruncating(Short()), long.CreateSaturating(Short()), (double)Short()));
Digest("equal hashes", 300, () => Short() is var number && (number * 3 - number - number).GetHashCode() == number.GetHashCode());
Digest("long operands", 12, () =>
{
    BigInteger left = Number(400), right = Number(400);
    return (left * right, BigInteger.DivRem(left * right + Short(), right), BigInteger.GreatestCommonDivisor(left, right));
});

BigInteger Short() => Number(random.Next(2) == 0 ? 2 : 7);

BigInteger Number(int mostLimbs)
{
    BigInteger number = 0;
    for (int limbs = random.Next(mostLimbs + 1); limbs > 0; limbs--)
        number = number * 0x1_0000_0000 * 0x1_0000_0000 + (random.Next(2) == 0 ? random.GetItems(extremes, 1)[0] : (ulong)random.NextInt64());
    return random.Next(2) == 0 ? number : -number;
}

static void Digest(string name, int rounds, Func<object> next)
{
    uint hash = 0;
    for (int i = 0; i < rounds; i++)
    {
        string text;
        try { text = next().ToString()!; } catch (ArithmeticException error) { text = error.GetType().Name; }
        foreach (char c in text)
            hash = hash * 31 + c;
    }
    Console.WriteLine($"{name} {hash:x8}");
}
