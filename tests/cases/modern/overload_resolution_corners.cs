// Each line prints which overload was chosen.
using System.Runtime.CompilerServices;

class Base
{
    public virtual string Virtual(int x) => "Base.Virtual(int)";
    public virtual string Named(int first = 1, int second = 2) => $"Base {first} {second}";
    public string Hidden(int x) => "Base.Hidden(int)";
    public virtual string Packed(params int[] xs) => "Base.Packed";
    public virtual Base Self => this;
    public virtual Base Copy() => new Base();
}

class Derived : Base
{
    public override string Virtual(int x) => "Derived.Virtual(int)";
    public string Virtual(double x) => "Derived.Virtual(double)";
    public override string Named(int second = 10, int first = 20) => $"Derived {second} {first}";
    public string Hidden(object x) => "Derived.Hidden(object)";
    public override string Packed(int[] xs) => "Derived.Packed " + xs.Length;
    public override Derived Self => this;
    public override Derived Copy() => new Derived();
    public string Own => "own";
}

class Box<T>
{
    public string Put(T x) => "T";
    public string Put(int x) => "int";
    public string Deep(List<T> x) => "List<T>";
    public string Deep<U>(U x) => "U";
    public static string Swap<U>(T a, U b, int depth) =>
        depth == 0 ? typeof(T).Name + typeof(U).Name : Box<U>.Swap(b, a, depth - 1);
}

interface IPlain { string Say(int x); }
interface IFancy : IPlain { string Say(long x); }
class Speaker : IFancy
{
    public string Say(int x) => "int";
    public string Say(long x) => "long";
}

enum Level { Low, High }

static class Extensions
{
    public static string Kind(this object x) => "object";
    public static string Kind<T>(this IEnumerable<T> x) => "sequence";
    public static string Kind(this string x) => "string";
    public static string Hidden(this Base x, string s) => "extension";
    public static void Bump(this ref int x) => x++;
    public static string Sliced<T>(this ReadOnlySpan<T> x) => "span " + x.Length;
}

static class Program
{
    static string N(byte x) => "byte";
    static string N(short x) => "short";
    static string N(uint x) => "uint";
    static string N(long x) => "long";
    static string N(double x) => "double";
    static string N(decimal x) => "decimal";
    static string R(object x) => "object";
    static string R(string x) => "string";
    static string R(int? x) => "int?";
    static string E(Level x) => "enum";
    static string E(object x) => "object";
    static string P(object x) => "one";
    static string P(params object[] xs) => "params " + (xs?.Length ?? -1);
    static string P(int x, int y = 0) => "optional";
    static string P<T>(T x, T y, T z) => "generic " + typeof(T).Name;
    static string S(params int[] xs) => "array";
    static string S(params ReadOnlySpan<int> xs) => "span";
    static string Q(params IEnumerable<int> xs) => "sequence " + xs.Count();
    static string V(int x) => "value";
    static string V(in int x) => "in";
    static string F(Action f) => "action";
    static string F(Func<int> f) => "int";
    static string F(Func<double> f) => "double";
    static string F(Func<Task> f) => "task";
    static string F(Func<Task<int>> f) => "task of int";
    static string G(Func<int, int> f) => "int";
    static string G(Func<string, int> f) => "string";
    static string D(Delegate d) => "delegate";
    static string D(Func<long, long> d) => "func";
    static string C(List<int> x) => "list of int";
    static string C(List<byte> x) => "list of byte";
    static string A(IEnumerable<int> x) => "sequence";
    static string A(ReadOnlySpan<int> x) => "span";
    static string T((int, long) x) => "int, long";
    static string T((long, long) x) => "long, long";
    static string W(string x) => "string";
    static string W(FormattableString x) => "formattable";
    [OverloadResolutionPriority(1)] static string O(long x) => "preferred";
    static string O(int x) => "exact";
    static string Name<X>(X a, X b) => typeof(X).Name;
    static string Chain<X, Y, Z>(X x, Func<X, Y> f, Func<Y, Z> g) => $"{typeof(X).Name} {typeof(Y).Name} {typeof(Z).Name}";
    static string Backwards<X, Y>(Func<X, Y> f, X x) => typeof(Y).Name;
    static string Upper<X>(Action<X> a, Action<X> b) => typeof(X).Name;
    static string Items<X>(params X[] xs) => typeof(X).Name + xs.Length;
    static string Only<X>(X x) where X : struct => "struct";
    static string Only(object x) => "object";
    static int Trace(int x) { Console.Write(x + " "); return x; }
    static string Order(int a, int b, int c = 9, params int[] rest) => $"{a}{b}{c}{rest.Length}";
    static string Defaults(decimal m = 1.5m, Level l = Level.High, int? n = 3, DateTime d = default, string s = null, long w = 2, Level? k = 0) =>
        $"{m} {l} {n} {d.Year} {s is null} {w} {k}";
    static string Who([CallerMemberName] string m = "", [CallerLineNumber] long l = 0) => m + l;
    static string Text(bool b, [CallerArgumentExpression(nameof(b))] string t = null) => t;
    static string Field = Who();
    static int Seven() => 7;
    static void Nothing() { }

    static void Main()
    {
        void Show(params string[] all) => Console.WriteLine(string.Join(" | ", all));
        int i = 1; sbyte sb = 1; ushort us = 1; float f = 1;
        Show(N(1), N(300), N(70000), N(-70000), N(i), N(sb), N(us), N('c'), N(f), N(1m));
        Show(R("a"), R(1), R(1L), R((short)1), E(0), E(1), E(0.0));
        Show(P("a"), P(), P(1), P(1, 2), P(1, 2, 3), P(1, 2L, 3), P(1, "a", 3), P(new string[2]), P(new int[2]), P(null));
        Show(S(), S(1, 2), S(new int[1]), S([1]), Q(1, 2, 3), V(i), V(in i), V(2));
        Show(F(() => 1), F(() => 1.0), F(() => 1f), F(() => Seven()), F(() => Nothing()), F(() => { }), F(Seven), F(Nothing));
        Show(F(async () => { await Task.Yield(); }), F(async () => { await Task.Yield(); return 1; }), F(() => Task.FromResult(1)));
        Show(G(x => x.Length), G(x => x * 2), D((long x) => x), D((int x) => x), D(x => x));
        Show(C([1]), C([(byte)1]), A(new int[1]), A(new List<int>()), A([1]), T((1, 2)), T((1L, 2)), W($"{i}"), O(1));
        var d = new Derived();
        Base b = d;
        Show(d.Virtual(1), b.Virtual(1), d.Named(), b.Named(), d.Named(first: 5), b.Named(first: 5));
        Show(d.Hidden(1), b.Hidden("s"), d.Packed(1, 2), d.Self.Own, d.Copy().Own, b.Copy().GetType().Name);
        Show(new Box<int>().Put(1), new Box<long>().Put(1), new Box<int>().Deep(new List<int>()), Box<int>.Swap(1, "a", 3));
        IFancy fancy = new Speaker();
        Show(fancy.Say(1), 1.Kind(), "a".Kind(), new[] { 1 }.Kind(), new[] { 1, 2 }.Sliced());
        i.Bump();
        Show(Name(1, 2.0), Name(d, b), Name("a", null), Name((int?)1, 2), Name(new[] { d }, new[] { b }), Name((1L, "a"), (2, null)));
        Show(Chain("1", int.Parse, x => x / 2.0), Chain(i, x => x.ToString(), s => s.ToCharArray()), Backwards(x => x > 0, 1));
        Show(Upper((Action<object>)(_ => { }), (Action<string>)(_ => { })), Items(1, 2), Items(new[] { "a" }), Items<object>(), Only(1), Only("a"));
        Show(Order(b: Trace(1), a: Trace(2)), Order(Trace(3), c: Trace(4), b: Trace(5)), Order(a: 1, 2, 3, 4, 5), Order(1, 2, rest: 7));
        Show(Defaults(), Who(), Field, Text(i > 1 && true), Text((i > 1)), Text((bool)(object)true));
    }
}
