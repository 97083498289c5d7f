// The natural types of method groups, and delegates over boxed values.
using static System.Console;

var a = C.One;
var b = new C().Inst;
var c = "s".Ext;
WriteLine(a(1) + b() + c());
Delegate d = C.One;
object o = (Action)C.V;
var g = C.Gen<int>;
WriteLine(new[] { "1" }.Select(int.Parse).Sum());
C.Over(C.One);
var w = C.Opt;
WriteLine(w());
T Id<T>(T t) => t;
WriteLine(Id(C.One)(2));
WriteLine(Id(() => 3)());
Func<int, int> f1 = C.One, f2 = C.One;
WriteLine(f1 == f2);
Func<string> ts = 5.ToString;
int? ni = 3;
Func<string> ns = ni.ToString;
Func<Type> gt = 5.GetType;
WriteLine(ts() + ns() + gt());
class C
{
    public static int One(int x) => x;
    public int Inst() => 2;
    public static void V()
    {
    }

    public static T Gen<T>(T t) => t;
    public static int Opt(int x = 4) => x;
    public static void Over(Func<int, int> f) => WriteLine("f");
    public static void Over(Action<int> f) => WriteLine("a");
    public static void Over(Delegate f) => WriteLine("d");
}

static class E
{
    public static int Ext(this string s) => 3;
}
