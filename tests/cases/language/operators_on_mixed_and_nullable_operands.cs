using System;

enum Level : byte { Low, Mid, High }
[Flags] enum Bits : long { A = 1, B = 2, Top = 1L << 62 }

struct Meters
{
    public double Value;
    public Meters(double value) { Value = value; }
    public static Meters operator +(Meters a, Meters b) => new Meters(a.Value + b.Value);
    public static Meters operator -(Meters a) => new Meters(-a.Value);
    public static Meters operator ++(Meters a) => new Meters(a.Value + 1);
    public static bool operator ==(Meters a, Meters b) => a.Value == b.Value;
    public static bool operator !=(Meters a, Meters b) => a.Value != b.Value;
    public static bool operator <(Meters a, Meters b) => a.Value < b.Value;
    public static bool operator >(Meters a, Meters b) => a.Value > b.Value;
    public override bool Equals(object o) => o is Meters m && m == this;
    public override int GetHashCode() => 0;
    public override string ToString() => Value + "m";
}

class Truth
{
    public int N;
    public static bool operator true(Truth t) => t.N > 0;
    public static bool operator false(Truth t) => t.N <= 0;
    public static Truth operator &(Truth a, Truth b) => new Truth { N = a.N * b.N };
    public static Truth operator |(Truth a, Truth b) => new Truth { N = a.N + b.N };
}

class Wrapped
{
    public int N;
    public static implicit operator int(Wrapped w) => w.N;
    public static implicit operator Wrapped(int n) => new Wrapped { N = n };
}

static class Program
{
    static void Show<T>(T value) => Console.WriteLine(typeof(T).Name + " " + value);
    static Truth Say(int n) { Console.Write("<" + n + ">"); return new Truth { N = n }; }
    static bool IsNull<T>(T value) => value == null;

    static void Main()
    {
        uint u = 7; int i = -2; byte b = 250; char c = 'a'; ulong big = 9; short s = 3; long l = 5;
        Show(u + i); Show(u + 1); Show(u + -1); Show(b + b); Show(c + 1); Show(big + 1); Show(big + u); Show(-u); Show(u * s);
        Show(b + 1u); Show(l * 1.5f); Show(l / 2m); Show(~b); Show(i >>> 1); Show(l << 65); Show(u >> i); Show(c - 'A');
        b += 10; b <<= 2; c++; c += (char)1; s *= -3; s >>>= 1; u -= 9;
        Console.WriteLine($"{b} {c} {s} {u}");

        Level level = Level.Low;
        level++; level += 1;
        Show(level); Show(level - Level.Low); Show(level - 1); Show(1 + Level.Low); Show(~level); Show(level > Level.Mid); Show(level == 0);
        Bits bits = Bits.A | Bits.Top; bits &= ~Bits.A; bits ^= Bits.B;
        Show(bits);

        int? none = null, two = 2;
        Show(none + two); Show(two * 1.5); Show(-two); Show(none < two); Show(none == two); Show(none != null); Show(two == 2); Show(none == none + 1);
        two++; none--; two <<= 1; none ??= 4;
        Show(two); Show(none ?? 0L); Show(two ?? none); Show((Level?)level + 1); Show((Level?)null == level);
        bool?[] values = { false, null, true };
        foreach (bool? x in values)
            foreach (bool? y in values)
                Console.Write($"[{x & y}|{x | y}|{x ^ y}|{!x}]");
        Console.WriteLine();

        Meters? m = new Meters(2), absent = null;
        m++;
        Show(m + m); Show(-absent); Show(m == absent); Show(absent == absent + m); Show(m > new Meters(1)); Show(absent == null);
        Show((Say(0) && Say(5)).N); Show((Say(2) && Say(5)).N); Show((Say(0) || Say(5)).N); Show(Say(1) ? "yes" : "no");
        Wrapped w = 4;
        w += 3; w++;
        Show(w * 2); Show(-w); Show(w == 8);

        string text = null; object boxed = 5;
        Show(text + null + 1 + 'c' + level + 2.5 + boxed + two); Show(1 + 2 + "x"); Show(text == null);
        boxed += "!"; text += 3;
        Show(boxed); Show(text); Show(IsNull(3)); Show(IsNull((int?)null)); Show(IsNull("a"));
        Action act = null; Action hello = () => Console.Write("hi ");
        act += hello; act += Console.WriteLine; act = hello + act - hello;
        act(); Show(act == hello); Show(act != null);

        const decimal third = 1m / 3, price = 1.50m * 2.0m, sum = 0.00m + 5, exact = 6.0m / 3;
        Console.WriteLine($"{third} {price} {sum} {exact} {1.0m - 1.0m} {7.5m % 2} {0m * 1.00m}");
        Console.WriteLine($"{unchecked(int.MaxValue + 1)} {unchecked(ulong.MaxValue * ulong.MaxValue)} {1 << 33} {-8 >>> 28} {-7 % 3} {0.1f + 0.2f} {1 / 0.0}");
    }
}
