// Calls that cannot all be inlined: Fibonacci, Ackermann and Takeuchi's function.
Console.WriteLine(Fibonacci(38));
Console.WriteLine(Ackermann(3, 9));
Console.WriteLine(Tak(30, 20, 11));

static long Fibonacci(int n) => n < 2 ? n : Fibonacci(n - 1) + Fibonacci(n - 2);
static int Ackermann(int m, int n) => m == 0 ? n + 1 : Ackermann(m - 1, n == 0 ? 1 : Ackermann(m, n - 1));
static int Tak(int x, int y, int z) => y >= x ? z : Tak(Tak(x - 1, y, z), Tak(y - 1, z, x), Tak(z - 1, x, y));
