// Extension operators that are generic, lifted, in place and short-circuiting.
using System.Numerics;
using static System.Console;

var a = new[]
{
    1,
    2
};
var c = a + a;
a *= 3;
WriteLine(string.Join(",", -c) + a[1]);
V v = new(1);
if (v)
    WriteLine("t");
WriteLine((v && v).X);
V? n = v;
WriteLine((n + n)?.X);
v++;
WriteLine(v.X);
WriteLine(v < v);
Func<int, int> inc = x => x + 1;
WriteLine(3 | inc | (x => x * 2));
WriteLine((inc >> inc)(1));
record struct V(int X);
static class E
{
    extension<T>(T[])
        where T : INumber<T>
    {
        public static T[] operator +(T[] a, T[] b) => [..a.Zip(b, (x, y) => x + y)];
        public static T[] operator -(T[] a) => [..a.Select(x => -x)];
    }

    extension<T>(T[] a)
        where T : INumber<T>
    {
        public void operator *=(T k)
        {
            for (int i = 0; i < a.Length; i++)
                a[i] *= k;
        }
    }

    extension(V)
    {
        public static bool operator true (V v) => v.X > 0;
        public static bool operator false (V v) => v.X <= 0;
        public static V operator &(V a, V b) => new(a.X + 10);
        public static V operator +(V a, V b) => new(a.X + b.X);
        public static V operator ++(V a) => new(a.X + 1);
        public static bool operator <(V a, V b) => true;
        public static bool operator>(V a, V b) => false;
    }

    extension<T, U>(T)
    {
        public static U operator |(T x, Func<T, U> f) => f(x);
    }

    extension<A, B, C>(Func<A, B>)
    {
        public static Func<A, C> operator >>(Func<A, B> f, Func<B, C> g) => x => g(f(x));
    }
}
