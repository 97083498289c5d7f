// The optimiser turns these divisions, products and shifts into cheaper instructions.
long hash = 0;
var numbers = new List<long>();
for (int bit = 0; bit < 64; bit++)
    for (long near = -3; near <= 3; near++)
        numbers.AddRange([(1L << bit) + near, near - (1L << bit)]);
var random = new Random(1);
for (int i = 0; i < 300; i++)
    numbers.Add(random.NextInt64() << i % 2 >> i % 50);
foreach (Action<long> kind in new Action<long>[] { n => Ints((int)n), n => Uints((uint)n), Longs, n => Ulongs((ulong)n), Others })
{
    numbers.ForEach(kind);
    Console.WriteLine(hash);
}

void Mix<T>(T first, T second) where T : System.Numerics.INumber<T> =>
    hash = (hash * 31 + long.CreateTruncating(first)) * 37 + long.CreateTruncating(second);

void Ints(int n)
{
    Mix(n / 2, n % 2); Mix(n / 3, n % 3);
    Mix(n / 5, n % 5); Mix(n / 6, n % 6);
    Mix(n / 7, n % 7); Mix(n / 9, n % 9);
    Mix(n / 10, n % 10); Mix(n / 14, n % 14);
    Mix(n / 16, n % 16); Mix(n / 19, n % 19);
    Mix(n / 25, n % 25); Mix(n / 100, n % 100);
    Mix(n / 641, n % 641); Mix(n / 1000, n % 1000);
    Mix(n / 65537, n % 65537); Mix(n / 1000000007, n % 1000000007);
    Mix(n / 1073741824, n % 1073741824); Mix(n / 2147483647, n % 2147483647);
    Mix(n / -7, n % -7); Mix(n / -8, n % -8);
}

void Uints(uint n)
{
    Mix(n / 2u, n % 2u); Mix(n / 3u, n % 3u);
    Mix(n / 5u, n % 5u); Mix(n / 6u, n % 6u);
    Mix(n / 7u, n % 7u); Mix(n / 9u, n % 9u);
    Mix(n / 10u, n % 10u); Mix(n / 14u, n % 14u);
    Mix(n / 16u, n % 16u); Mix(n / 19u, n % 19u);
    Mix(n / 25u, n % 25u); Mix(n / 100u, n % 100u);
    Mix(n / 641u, n % 641u); Mix(n / 1000u, n % 1000u);
    Mix(n / 65537u, n % 65537u); Mix(n / 1000000007u, n % 1000000007u);
    Mix(n / 1073741824u, n % 1073741824u); Mix(n / 2147483647u, n % 2147483647u);
    Mix(n / 2147483649u, n % 2147483649u); Mix(n / 4294967295u, n % 4294967295u);
}

void Longs(long n)
{
    Mix(n / 2, n % 2); Mix(n / 3, n % 3);
    Mix(n / 5, n % 5); Mix(n / 6, n % 6);
    Mix(n / 7, n % 7); Mix(n / 9, n % 9);
    Mix(n / 10, n % 10); Mix(n / 14, n % 14);
    Mix(n / 16, n % 16); Mix(n / 19, n % 19);
    Mix(n / 25, n % 25); Mix(n / 100, n % 100);
    Mix(n / 641, n % 641); Mix(n / 1000, n % 1000);
    Mix(n / 65537, n % 65537); Mix(n / 1000000007, n % 1000000007);
    Mix(n / 1073741824, n % 1073741824); Mix(n / 2147483647, n % 2147483647);
    Mix(n / 4294967297, n % 4294967297); Mix(n / 10000000000, n % 10000000000);
    Mix(n / 996491788296388609, n % 996491788296388609); Mix(n / 4611686018427387904, n % 4611686018427387904);
    Mix(n / 9223372036854775807, n % 9223372036854775807); Mix(n / -7, n % -7);
}

void Ulongs(ulong n)
{
    Mix(n / 2, n % 2); Mix(n / 3, n % 3);
    Mix(n / 5, n % 5); Mix(n / 6, n % 6);
    Mix(n / 7, n % 7); Mix(n / 9, n % 9);
    Mix(n / 10, n % 10); Mix(n / 14, n % 14);
    Mix(n / 16, n % 16); Mix(n / 19, n % 19);
    Mix(n / 25, n % 25); Mix(n / 100, n % 100);
    Mix(n / 641, n % 641); Mix(n / 1000, n % 1000);
    Mix(n / 65537, n % 65537); Mix(n / 1000000007, n % 1000000007);
    Mix(n / 1073741824, n % 1073741824); Mix(n / 2147483647, n % 2147483647);
    Mix(n / 4294967297, n % 4294967297); Mix(n / 10000000000, n % 10000000000);
    Mix(n / 996491788296388609, n % 996491788296388609); Mix(n / 4611686018427387904, n % 4611686018427387904);
    Mix(n / 9223372036854775807, n % 9223372036854775807); Mix(n / 18446744073709551557, n % 18446744073709551557);
}

void Others(long n)
{
    (uint low, int count) = ((uint)n, (int)(n >> 3) & 31);
    Mix(n * 3 + n * 5, n * 9 + n * 1024);
    Mix(n % 2 == 0 ? 1 : 0, (int)n % 8 != 0 ? 1 : 0);
    Mix(low << 7 | low >> 25, low >> count | low << 32 - count);
    Mix(low << count | low >> -count, low << 7 | low >> 24);
    Mix(n << 13 | n >>> 51, n << count | n >>> 64 - count);
}
