// Digests of seeded random arithmetic, with operands on both sides of every fast path.
using System.Numerics;

var random = new Random(6);
void Digest(string name, Func<object> next)
{
    uint hash = 0;
    for (int i = 0; i < 3000; i++)
    {
        string text;
        try { text = next().ToString(); } catch (ArithmeticException e) { text = e.GetType().Name; }
        hash = text.Aggregate(hash, (sum, c) => sum * 31 + c);
    }
    Console.WriteLine($"{name} {hash:x8}");
}

long Bits() => (random.NextInt64() - random.NextInt64() >> random.Next(64)) + random.Next(-1, 2);
BigInteger Big() => ((BigInteger)Bits() << 32 * random.Next(4)) + Bits() * random.Next(2);
decimal Money() =>
    new decimal(random.Next() >> random.Next(32), (int)Bits() * random.Next(2), random.Next(9) / 8 * (int)Bits(), random.Next(2) == 0, (byte)random.Next(16));
string Word(int most) => random.GetString("ab ", random.Next(most));

Digest("big +", () => Big() + Big());
Digest("big -", () => Big() - Big());
Digest("big *", () => Big() * Big());
Digest("big /", () => Big() / Big());
Digest("big %", () => Big() % Big());
Digest("big gcd", () => BigInteger.GreatestCommonDivisor(Big(), Big()));
Digest("big modpow", () => BigInteger.ModPow(Big(), BigInteger.Abs(Bits()), Big()));
Digest("big bytes", () => new BigInteger(Big().ToByteArray()));
Digest("128 %", () => ((Int128)Bits() * Bits() % Bits(), (UInt128)Bits() * (ulong)Bits() % (ulong)Bits()));
Digest("decimal +", () => Money() + Money());
Digest("decimal -", () => Money() - Money());
Digest("decimal *", () => Money() * Money());
Digest("decimal /", () => Money() / Money());
Digest("decimal order", () => Money().CompareTo(Money()));
Digest("integers", () => $"{Bits()} {(ulong)Bits()} {(int)Bits():D4} {Convert.ToString(Bits(), 8)} {long.MaxMagnitude(Bits(), Bits())}");
Digest("searches", () => (Word(99).IndexOf(Word(7), StringComparison.Ordinal), Word(99).Replace("aba", Word(12)), Word(60).IndexOf(' ', 0)));
Digest("splits", () => string.Join('|', Word(30).Split(' ', (StringSplitOptions)random.Next(4))));
Digest("sorts", () =>
{
    long[] numbers = [.. Enumerable.Range(0, random.Next(60)).Select(_ => Bits())];
    Array.Sort(numbers);
    return (string.Concat(numbers), Array.IndexOf(numbers, 0));
});
