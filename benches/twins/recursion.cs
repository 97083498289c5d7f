// Fibonacci numbers, the slow way.
long total = 0;
for (int n = 30; n <= 41; n++)
    total += Fibonacci(n);
Console.WriteLine(total);

static long Fibonacci(int n) => n < 2 ? n : Fibonacci(n - 1) + Fibonacci(n - 2);
