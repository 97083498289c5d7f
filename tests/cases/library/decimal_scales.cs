// Arithmetic on seeded decimals of every size keeps .NET's digits and scale.
var random = new Random(7);
for (int i = 0; i < 250; i++)
{
    decimal a = Next(), b = Next();
    Console.WriteLine($"{a} {b}: {Try(() => a + b)} {Try(() => a - b)} {Try(() => a * b)} {Try(() => a / b)} {Try(() => a % b)}"
        + $" {Math.Round(a, 2)} {Math.Floor(a)} {(double)a} {Try(() => (decimal)(double)a)} {a.CompareTo(b)}");
}

decimal Next()
{
    int size = random.Next(8);
    int low = size == 0 ? 0 : size < 3 ? random.Next(40) * 25 : size < 5 ? random.Next(100000) : random.Next();
    byte scale = (byte)random.Next(random.Next(4) == 0 ? 29 : 4);
    return new decimal(low, size > 5 ? random.Next() : 0, size > 6 ? random.Next() * 2 : 0, random.Next(3) == 0, scale);
}

static string Try(Func<decimal> compute)
{
    try
    {
        return compute().ToString();
    }
    catch (ArithmeticException e)
    {
        return e.GetType().Name;
    }
}
