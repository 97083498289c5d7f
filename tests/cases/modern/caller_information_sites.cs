// Caller information in constructors, indexers, operators, initialisers and queries.
using System.Runtime.CompilerServices;
using static System.Console;

int x = 1;
C.M(x + 1 > 0);
(x * 2).E();
new C(x);
_ = new C(1)[x];
var f = () => C.N();
f();
new D();
C.M(c: (x == 1));
C.O();
C.L();
_ = C.F;
_ = new C(0) + 1;
var q =
    from i in new C(0)select i;
static class X
{
    public static void E<T>(this T t, [CallerArgumentExpression(nameof(t))] string s = "") => WriteLine(s);
}

class C
{
    public static int F = N();
    public static void M(bool c, [CallerArgumentExpression("c")] string s = null) => WriteLine(s);
    public C(int a, [CallerArgumentExpression("a")] string s = null, [CallerMemberName] string m = null, [CallerLineNumber] long l = 0) => WriteLine(s + m + l);
    public int this[int i, [CallerMemberName] string m = ""]
    {
        get
        {
            WriteLine(m);
            return 0;
        }
    }

    public static int N([CallerMemberName] string m = "")
    {
        WriteLine(m);
        return 0;
    }

    public static void O([CallerLineNumber] object l = null, [CallerLineNumber] decimal? d = 0) => WriteLine(l + " " + d);
    public static void L()
    {
        void In() => N();
        In();
    }

    public static int operator +(C c, int i) => N();
    public int Select(Func<int, int> f, [CallerMemberName] string m = "")
    {
        WriteLine(m);
        return 0;
    }
}

class D : B
{
}

class B
{
    public B([CallerMemberName] string m = "none") => WriteLine(m);
}
