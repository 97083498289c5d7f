// Faults in calls, members, conversions, object creation and scopes.
#pragma warning disable CS0219, CS0649
using System.Text;
class Animal { protected int age; protected Animal() {} private Animal(int x) {} public virtual void Speak() {} public event Action Fed; public static int Count; public class Leg {} public int WriteOnly { set {} } public int Priv { private get; set; } public void Feed() => Fed(); }
abstract class Shape { public abstract int Area(); }
class Dog : Animal { void M(Animal other) { other.age = 1; var a = new Animal(); base.Speak(); var b = base; } }
class Sq : Shape { public override int Area() => base.Area(); }
struct P { public int X; public int Y { get; set; } public readonly void Bad() { X = 1; Y = 2; } public void L() { Func<int> f = () => X; } }
interface IA { int V { get; } void M(); } interface IB { int V { get; } void M(); } interface IC : IA, IB {}
delegate void D(ref int x);
enum Color { Red, Green }
class Amb { public static implicit operator int(Amb a) => 1; public static implicit operator uint(Amb a) => 1; }
static class Ext { public static int Twice(this int x) => x * 2; public static void Gen<T>(this IList<T> l) where T : struct {} }
class Program
{
    static readonly P ro; readonly P iro; const int K = 1;
    static void Opt(int a, int b = 2, params string[] rest) {}
    static void Out(out int a) { a = 1; }
    static void In(in P p) { p.X = 1; p = default; Out(out p.X); }
    static T Id<T>(T a, T b) => a;
    static void Cons<T>(T a) where T : class {}
    static void Over(int a) {} static void Over(string a) {}
    static int Num() => 1;
    void Inst() { iro.X = 1; Out(out iro.X); this = null; }
    static void Calls()
    {
        Opt();
        Opt(1, a: 2);
        Opt(b: 1, 2);
        Opt(a: 1, a: 2);
        Opt(1, 2, 3);
        Opt(1, 2, "a", 4.0);
        Out(1);
        Out(out 1);
        long l; Out(out l);
        Out(out long m);
        Out(ref l);
        Id(1, "a");
        Id<int, int>(1, 2);
        Id(null, null);
        Cons(1);
        Cons<int>(1);
        Over(1.0);
        Over(null, 1);
        Over();
        Over<int>(1);
        Over(default);
        Over(Num);
        Over(() => 1);
        Console.WriteLine(null);
        Console.WriteLine(Num);
        Console.WriteLine(Over(1));
        Console.Writeline("x");
        console.WriteLine("x");
        "a".Twice();
        1.Twice(2);
        1L.Twice();
        new List<string>().Gen();
        new List<int>().Select(x => x.Foo);
        new List<int>().Where(x => x + 1);
        new List<int>().Where((x, y, z) => true);
        new List<int>().Sum(x => "a");
        new List<int>().Select(x => { });
        new List<int>().Select(Over);
        new List<int>().OrderBy();
        new List<int>().ForEach(x => x + 1);
        new List<int>().Add("a");
        new List<int>().Count();
        "abc".Length();
        "abc".Substring("a");
        "abc".Split(1, 2, 3, 4, 5);
        int n = new int[0].Count;
        n = new int[0].Count + 1;
        Num.ToString();
        Over(1).ToString();
        null.ToString();
        n();
        K();
        Animal();
        System();
        (1)(2);
        Math.Max(1, "2");
        Math.Round(1);
        Math.Sqrt(1m);
        int.Parse(5);
        new Animal.Leg().Foo();
    }
    static void Members(Animal a, IC c, P[] ps, List<P> lp, object o)
    {
        a.Fed = null;
        a.Fed();
        _ = a.Count;
        _ = a.Leg;
        _ = a.WriteOnly;
        _ = a.Priv;
        _ = a.age;
        _ = Animal.WriteOnly;
        Animal.Speak();
        _ = c.V;
        c.M();
        ro.X = 1;
        ro.Y = 1;
        ro = default;
        Out(out ro.X);
        K = 2;
        K++;
        Num() = 1;
        Num = 1;
        lp[0].X = 1;
        lp[0].Y++;
        ((P)o).X = 1;
        foreach (var p in ps) { p.X = 1; Out(out p.X); }
        _ = Color.Blue;
        _ = Color;
        _ = System;
        _ = System.Foo;
        _ = null;
        _ = ps[1, 2];
        _ = ps["a"];
        _ = ps[1.5];
        _ = lp["a"];
        _ = lp[1, 2];
        _ = o[0];
        _ = Num[0];
        _ = a.get_WriteOnly();
        _ = ps.Length<int>;
        ps.Length = 3;
        _ = 1?.ToString();
        _ = nameof(1);
        _ = nameof(a.Nope);
        _ = sizeof(P);
        var t = (a: 1, b: 2); _ = t.c; _ = t.Item3;
        var an = new { A = 1 }; an.A = 2;
    }
    static void Conv<T>(T t, object o, long l, int? ni)
    {
        int a = l; int b = ni; byte c = 256; char d = 65; uint e = -1; ulong f = -1L; float g = 1.0; decimal h = 1.5;
        string s = o; string s2 = 'c'; char ch = "c"; bool bo = 1; Color col = 1; int i2 = Color.Red;
        T t2 = o; T t3 = 1; int i3 = (int)t; var s3 = (string)1; var b3 = (byte)300; var i4 = (int)1e20; var i5 = (int)1e20m;
        long amb = new Amb();
        int[] arr = new long[1]; object[] oa = new int[1]; List<object> lo = new List<string>();
        (int, int) tp = (1, "a"); (int, int) tq = (1, 2, 3); (int, string) tr = (1, null, 3);
        int nn = null; var nv = (int)null;
        Action act = Num; Func<string> fs = Num; Action<long> al = Over; D dd = Over;
        Action a2 = x => { }; Func<int, int> f2 = (string x) => 1; Func<int> f3 = () => "a"; Func<int> f4 = () => { return; }; Action a3 = () => { return 1; };
        D d2 = x => { }; Action<int> a4 = (ref int x) => { }; Func<int> f5 = async () => 1;
        var v1 = x => x; var v2 = Over; var v3 = default; var v4 = new(); var v5 = []; var v6 = (1, null); var v7 = true ? 1 : "a"; var v8 = null;
        object o2 = x => x; Delegate d3 = Over; int i6 = [1]; int[] i7 = ["a"]; int i8 = true ? 1 : "a";
        int i9 = (int)Num; string s4 = () => 1;
        if (a = 1) { }
        int self = self + 1; var self2 = self2;
    }
    static void New<T>()
    {
        new Shape(); new IA(); new Ext(); new T(); new Animal(1); new Animal(); new Sq(1); new P(1); new Color(1); new Action(); new Action(1); new Action(Num, Num);
        new P { Z = 1 }; new P { X = 1, X = 2 }; new P { 1 }; new Dog { Count = 1 }; new Dog { Speak = 1 }; new List<int> { "a" }; new List<int> { { 1, 2 } }; new Dog { age = 1 };
        new Dictionary<int, int> { 1 }; new Stack<int> { 1 }; new List<int> { Capacity = 1, 2 };
        _ = new int[2] { 1 }; _ = new int[-1]; _ = new[] { 1, "a" }; _ = new int[,] { 1, 2 }; _ = new int[,] { { 1 }, { 1, 2 } }; int[][] j = { { 1 } }; List<int> li = { 1 };
        int n = 1; _ = new int[n] { 1 }; _ = new int[1.5]; _ = new[] { 1, null }; var z = { 1 }; int[] k = new(); _ = new[] { };
        _ = new StringBuilder(1, 2, 3); _ = new string(); _ = new DateTime(1, 2);
    }
    static void Scopes(int p, ref int r, Span<int> sp)
    {
        int p = 1;
        { int q = 1; } int q = 2;
        int loc = 0; Action a = static () => loc++; Action b = () => r++; Action c = () => sp[0]++;
        static void F() { loc++; }
        Action<int, int> d = (x, x) => { };
        ref int rr = loc; int v = ref loc; ref long rl = ref loc; ref int r5 = ref 5; loc = ref r;
        Out(out var ov); Out(out var ov);
        F();
    }
    static void Main() {}
}
