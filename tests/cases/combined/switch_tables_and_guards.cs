// Dense, sparse and wide switches at the edges of their types, string switches, and guards reached by several paths.
static int Signed(int n) => n switch
{
    int.MinValue => 1, int.MinValue + 1 => 2, int.MinValue + 2 => 3, -2 => 4, -1 => 5, 0 => 6, 2 => 7, 100 => 8,
    1000 => 9, 1001 => 10, 1003 => 11, 50000 => 12, int.MaxValue - 2 => 13, int.MaxValue - 1 => 14, int.MaxValue => 15, _ => 0,
};
static int Unsigned(uint n) => n switch { 0 => 1, 7 => 2, 0x7fffffff => 3, 0x80000000 => 4, 0x80000001 => 5, 0x90000000 => 6, uint.MaxValue => 7, _ => 0 };
static int Wide(long n) => n switch { long.MinValue => 1, -1 => 2, 0 => 3, 1 => 4, 2 => 5, 1L << 40 => 6, long.MaxValue => 7, _ => 0 };
static int Widest(ulong n) => n switch { 1 => 1, 99 => 2, 1UL << 63 => 3, ulong.MaxValue - 2 => 4, ulong.MaxValue - 1 => 5, ulong.MaxValue => 6, _ => 0 };
static int Small(Tiny t) => t switch { Tiny.A => 1, Tiny.B => 2, Tiny.C => 3, Tiny.D => 4, _ => 0 };
static int Word(string s) => s switch { null => 1, "" => 2, "cat" => 3, "car" => 4, "cot" => 5, "bat" => 6, "cut" => 7, "cart" => 8, "é" => 9, _ => 0 };
static int Chars(ReadOnlySpan<char> s) => s switch { "one" => 1, "two" => 2, "" => 3, _ => 0 };
static int Real(double d) => d switch { double.NaN => 1, 0.0 => 2, < 0 => 3, >= 10 => 4, _ => 0 };
static int Money(decimal? d) => d switch { null => 1, 1.0m => 2, 2m => 3, > 5m => 4, _ => 0 };
static void Show<T>(Func<T, int> f, params T[] inputs) => Console.WriteLine(string.Join(" ", inputs.Select(f)));

Show(Signed, int.MinValue, int.MinValue + 2, int.MinValue + 3, -3, -2, 0, 1, 2, 100, 1001, 1002, 1003, 50000, int.MaxValue - 3, int.MaxValue);
Show(Unsigned, 0u, 1u, 7u, 0x7fffffffu, 0x80000000u, 0x80000001u, 0x80000002u, 0x90000000u, uint.MaxValue);
Show(Wide, long.MinValue, -2, -1, 2, 3, 1L << 32, (1L << 32) + 1, 1L << 40, long.MaxValue);
Show(Widest, 0UL, 1UL, 99UL, 1UL << 63, ulong.MaxValue - 3, ulong.MaxValue - 2, ulong.MaxValue);
Show(Small, Tiny.A, Tiny.B, Tiny.C, Tiny.D, default(Tiny), (Tiny)126);
Show(Word, null, "", "cat", "car", "cot", "bat", "cut", "cart", "é", "bot", "cab", "carts");
Show<string>(s => Chars(s), "one", "two", "", "three");
Show(Real, double.NaN, -0.0, -1, 10, 5);
Show<decimal?>(Money, null, 1m, 2.00m, 6m, 3m);

static bool Guard(string name, bool result) { Console.Write(name); return result; }
foreach (var (a, b) in new[] { (1, 1), (1, 2), (2, 2), (2, 1), (3, 3) })
{
    switch (new Probe(a, b))
    {
        case { A: 1 } or { B: 2 } when Guard("g", a == b && a == 1): Console.Write("first"); break;
        case { A: 1, B: var kept } when Guard("h", kept == 1): Console.Write("second"); break;
        case { A: 2, B: 2 }: Console.Write("third"); goto default;
        case (2, _) or (_, 2): Console.Write("fourth"); break;
        default: Console.Write("default"); break;
    }
    Console.WriteLine();
}
static string Kind<T>(T value) => value switch { null => "null", int and > 3 => "big", int n => "int" + n, string { Length: 0 } => "empty", IComparable c => "cmp" + c, _ => "?" };
Console.WriteLine(string.Join(" ", Kind(4), Kind<int?>(2), Kind<int?>(null), Kind(""), Kind(1.5), Kind(new object())));
try { Console.WriteLine(1 + (Tiny)5 switch { Tiny.A => 1 }); }
catch (System.Runtime.CompilerServices.SwitchExpressionException e) { Console.WriteLine(e.UnmatchedValue); }

enum Tiny : sbyte { A = -128, B = -127, C = -126, D = 127 }

class Probe(int a, int b)
{
    public int A { get { Console.Write("A"); return a; } }
    public int B { get { Console.Write("B"); return b; } }
    public void Deconstruct(out int first, out int second) { Console.Write("D"); (first, second) = (a, b); }
}
