// Static abstract operators, conversions, properties and events.
using System.Numerics;
using static System.Console;

WriteLine(Sum<M>(1, 2).V);
G<M>();
WriteLine(Avg(new[] { 1.5, 2 }));
WriteLine(P<int>("3") + P<decimal>("1.5"));
Lift<M>(new M(1), null);
T Sum<T>(params T[] a)
    where T : I<T>
{
    T s = T.Zero;
    foreach (var x in a)
        s += x;
    s++;
    return checked(s + s);
}

void G<T>()
    where T : I<T>
{
    Func<string> f = T.Name;
    T t = 5;
    int i = (int)t;
    T.E += () =>
    {
    };
    T.P = 3;
    T.P++;
    WriteLine(f() + i + T.P + (t ? 1 : 0) + (t == t) + (t && t));
}

T Avg<T>(T[] a)
    where T : INumber<T> => a.Aggregate(T.Zero, (x, y) => x + y) / T.CreateChecked(a.Length);
T P<T>(string s)
    where T : IParsable<T> => T.Parse(s, null);
void Lift<T>(T? a, T? b)
    where T : struct, I<T>
{
    WriteLine(a + a);
    WriteLine(a + b);
    int? k = (int? )a;
    WriteLine(k);
    WriteLine(a == b);
}

interface I<T>
    where T : I<T>
{
    static abstract T Zero { get; }
    static abstract int P { get; set; }

    static abstract event Action E;
    static virtual string Name() => typeof(T).Name;
    static abstract T operator +(T a, T b);
    static virtual T operator checked +(T a, T b)
    {
        Write("c");
        return a + b;
    }

    static abstract T operator ++(T a);
    static abstract implicit operator T(int i);
    static abstract explicit operator int (T t);
    static abstract bool operator true (T t);
    static abstract bool operator false (T t);
    static virtual T operator &(T a, T b) => b;
    static abstract bool operator ==(T a, T b);
    static abstract bool operator !=(T a, T b);
}

record struct M(int V) : I<M>
{
    public static M Zero => default;
    public static int P { get; set; }

    static event Action I<M>.E
    {
        add => Write("add");
        remove
        {
        }
    }

    static M I<M>.operator +(M a, M b) => new(a.V + b.V);
    public static M operator ++(M a) => new(a.V + 1);
    public static implicit operator M(int i) => new(i);
    static explicit I<M>.operator int (M m) => m.V;
    public static bool operator true (M m) => true;
    public static bool operator false (M m) => false;
}
