// Division and remainders: modular powers, greatest common divisors, Collatz chains and digit sums.
const long Modulus = 1_000_000_007;
long total = 0;
for (int i = 1; i < 300_000; i++)
    total += Power(i, Modulus - 2) + Gcd(i * 7919L, 1_000_003 - i) + Collatz(i) + Digits(i * 1237L);
for (int n = 2; n < 1_000_000; n++)
    total += IsPrime(n) ? 1 : 0;
Console.WriteLine(total);

static long Power(long number, long exponent)
{
    long result = 1;
    for (; exponent > 0; exponent /= 2, number = number * number % Modulus)
        if (exponent % 2 == 1)
            result = result * number % Modulus;
    return result;
}

static long Gcd(long a, long b) => b == 0 ? a : Gcd(b, a % b);

static int Collatz(long n)
{
    int steps = 0;
    for (; n != 1; steps++)
        n = n % 2 == 0 ? n / 2 : 3 * n + 1;
    return steps;
}

static int Digits(long n)
{
    int sum = 0;
    for (; n > 0; n /= 10)
        sum += (int)(n % 10);
    return sum;
}

static bool IsPrime(int n)
{
    for (int d = 2; d * d <= n; d++)
        if (n % d == 0)
            return false;
    return true;
}
