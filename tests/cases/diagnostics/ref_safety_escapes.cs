// Each line is one way in which a reference could outlive its variable, or a near miss that is allowed.
using System.Collections;
using System.Diagnostics.CodeAnalysis;
using System.Runtime.CompilerServices;
#pragma warning disable CS0168, CS0169, CS0219, CS0649, CS8321, CS9113, CS0414, CS9265

class Values
{
    static void Main() { }
    Span<int> A() => [1, 2];
    ReadOnlySpan<int> B() => [1, 2];
    ReadOnlySpan<string> C() => ["a"];
    ReadOnlySpan<int> D(int x) => [x];
    Span<int> E() => [];
    ReadOnlySpan<decimal> F() => [1m];
    ReadOnlySpan<DayOfWeek> G() => [DayOfWeek.Monday];
    Span<int> H(int[] a) => [.. a];
    Span<int> I() => (int[])[1, 2];
    Built J(int x) => [x];
    Built K() => [];
    Span<int> L() { Span<int> s = [1]; return s; }
    void M() { Span<int> outer = default; { outer = [1]; } }
    void N() { scoped Span<int> outer; { outer = [1]; } }
    void O() { scoped Span<int> outer; { outer = stackalloc int[1]; } }
    ReadOnlySpan<int> P(int x) => Pass(x, x);
    ReadOnlySpan<int> Q(int x) => Keep(x, x);
    ReadOnlySpan<int> R(params ReadOnlySpan<int> xs) => xs;
    static ReadOnlySpan<int> Pass(params ReadOnlySpan<int> xs) => default;
    static ReadOnlySpan<int> Keep([UnscopedRef] params ReadOnlySpan<int> xs) => xs;
    Span<int> S(bool b) { Span<int> s = stackalloc int[1]; return b ? s : default; }
    Span<int> T(int n) { Span<int> s = stackalloc int[1]; return n switch { 0 => default, _ => s }; }
    Span<int> U() { Span<int> s = stackalloc int[1]; return s[..1]; }
    Span<int> V() { Span<int> s = stackalloc int[1]; return s.Slice(1); }
    ReadOnlySpan<int> W() { Span<int> s = stackalloc int[1]; return s; }
    Box X() { Span<int> s = stackalloc int[1]; return s; }
    Span<int> Y() { Box b = new(stackalloc int[1]); return (Span<int>)b; }
    Box Z() { Box b = new(stackalloc int[1]); return b + default(Box); }
    Box Aa() { Box b = new(stackalloc int[1]); return -b; }
    Box Ab() { Box b = new(stackalloc int[1]); return b++; }
    Box Ad() { Box b = new(stackalloc int[1]); return b with { }; }
    Box Ae() { Span<int> s = stackalloc int[1]; return default(Box) with { Items = s }; }
    Box Af() { Span<int> s = stackalloc int[1]; return new Box { Items = s }; }
    Box Ag() { Span<int> s = stackalloc int[1]; return new Box { Auto = s }; }
    Box Ah() { Span<int> s = stackalloc int[1]; return new Box { [s] = 1 }; }
    Box Ai() { Span<int> s = stackalloc int[1]; return new Box { s }; }
    Outer Aj() { Span<int> s = stackalloc int[1]; return new Outer { Inner = { Items = s } }; }
    Span<int> Ak() { Box b = new(stackalloc int[1]); return b.Items; }
    Span<int> Al() { Box b = new(stackalloc int[1]); return b.Auto; }
    Span<int> Am() { Box b = new(stackalloc int[1]); var (x, y) = b; return x; }
    Span<int> An() { Box b = new(stackalloc int[1]); return b is { Items: var x } ? x : default; }
    Span<int> Ao() { Box b = new(stackalloc int[1]); return b is (var x, _) ? x : default; }
    Span<int> Ap() { Span<int> s = stackalloc int[1]; return s is [_, .. var x] ? x : default; }
    Span<int> Aq() { Box b = new(stackalloc int[1]); foreach (var x in b) return x; return default; }
    Span<int> Ar() { Span<int> s = stackalloc int[1]; Copy(s, out var x); return x; }
    Span<int> As() { Copy(default, out scoped var x); return x; }
    Span<int> At() { using Box b = new(stackalloc int[1]); return b.Items; }
    Span<int> Au(int x) => new Span<int>(ref x);
    ReadOnlySpan<int> Av() => new ReadOnlySpan<int>(5);
    ReadOnlySpan<int> Aw() => Optional();
    Span<int> Ax() { Four f = default; return f; }
    Span<int> Ay(ref Four f) => f[..2];
    Span<int> Az(Four f) => f[..2];
    Span<int> Ba() { Span<int> s = stackalloc int[1]; return s.Same(); }
    Span<int> Bb() { Span<int> s = stackalloc int[1]; return s.Itself; }
    Span<int> Bd() { Span<int> s = stackalloc int[1]; Span<int> t = s; return t = default; }
    Handler Bf() => $"{1}";
    Span<int> Bg() { Box b = new(stackalloc int[1]); var (x, y) = new Wrapper(b); return y; }
    Span<int> Bh() { Span<int> s = stackalloc int[1]; var (x, y) = (s, 1); return x; }
    Span<int> Bi() { Span<int> s = stackalloc int[1]; switch (s) { case var x: return x; } }
    Span<int> Bj() { Span<int> s = stackalloc int[1]; Span<int> Id(Span<int> v) => v; return Id(s); }
    Span<int> Bk(Func<Span<int>, Span<int>> f) { Span<int> s = stackalloc int[1]; return f(s); }
    T Bl<T>(scoped T t) where T : allows ref struct => t;
    Span<int> Bn() { Box b = new(stackalloc int[1]); return b[0]; }
    Span<int> Bo() { Box b = new(stackalloc int[1]); return b[^1]; }
    Span<int> Bp() { Plain p = default; return p.Exposed; }
    Span<int> Bq(ref Plain p) => p.Exposed;
    Span<int> Br() => default(Plain).Exposed;
    Span<int> Bs(bool b) => b ? stackalloc int[1] : default(Span<int>);
    Box Bt() { Box b = default; b += new Box(stackalloc int[1]); return b; }
    ReadOnlySpan<object> Bu() { ReadOnlySpan<string> s = ["a"]; return s; }
    Box Bv() { Span<int> s = stackalloc int[1]; return [s]; }
    static void Copy(Span<int> from, out Span<int> to) => to = from;
    static ReadOnlySpan<int> Optional(in int x = 1) => new(in x);
}

class Stores
{
    void A(ref Span<int> s) { s = stackalloc int[1]; }
    void B(out Span<int> s) { s = stackalloc int[1]; }
    void C(Span<int> s) { s = stackalloc int[1]; }
    void D(scoped Span<int> s) { s = stackalloc int[1]; }
    void E(ref Box b) { b.Items = stackalloc int[1]; }
    void F(ref Box b) { b.Auto = stackalloc int[1]; }
    void G(ref Box b) { Span<int> s = stackalloc int[1]; b.Add(s); }
    void H(ref Box b) { Span<int> s = stackalloc int[1]; b.Look(s); }
    void I(ref Box b) { Span<int> s = stackalloc int[1]; b[s] = 1; }
    void J(ref Box b) { Span<int> s = stackalloc int[1]; _ = b[s]; }
    void K(ref Box b) { Span<int> s = stackalloc int[1]; b[0] = s; }
    void L(ref Box b) { Span<int> s = stackalloc int[1]; b.Ignored = s; }
    void M(Holder h) { Span<int> s = stackalloc int[1]; h.Sink = s; }
    void N(Holder h) { Span<int> s = stackalloc int[1]; Holder.Static = s; }
    void O(ref Span<int> a) { Span<int> s = stackalloc int[1]; Swap(ref a, ref s); }
    void P(ref Span<int> a) { Span<int> s = stackalloc int[1]; (a, s) = (s, a); }
    void R(ref Span<int> a) { Box b = new(stackalloc int[1]); b.Deconstruct(out a, out _); }
    void S(ref Span<int> a, ref int x) { a = new Span<int>(ref x); }
    void T(out Span<int> a, ref int x) { a = new Span<int>(ref x); }
    void U(ref Span<int> a, [UnscopedRef] ref int x) { a = new Span<int>(ref x); }
    void V(ref Span<int> a) { int x = 0; U(ref a, ref x); }
    void W(ref Span<int> a) { int x = 0; S(ref a, ref x); }
    void X(ref Span<int> a) { int x = 0; T(out a, ref x); }
    void Y(ref Span<int> a) { Span<int> s = stackalloc int[1]; Same(ref a) = s; }
    void Z(ref Span<int> a, bool f) { Span<int> s = stackalloc int[1]; (f ? ref a : ref s) = s; }
    void Aa(ref Box b) { Span<int> s = stackalloc int[1]; b *= s; }
    void Ab(ref Box b) { Span<int> s = stackalloc int[1]; b.Put(s); }
    void Ac(ref Span<int> a) { Span<int> s = stackalloc int[1]; new Box(ref a, s); }
    void Ae(in Box b) { Span<int> s = stackalloc int[1]; b.Add(s); }
    void Af() { Span<int> s = stackalloc int[1]; Make().Add(s); }
    void Ag() { Span<int> s = stackalloc int[1]; { int x = 0; s = new Span<int>(ref x); } }
    void Ah() { int x = 0; Span<int> s = new(ref x); { int y = 0; s = new(ref y); } }
    void Ai() { scoped Span<int> s = default; for (int i = 0; ; ) s = new(ref i); }
    void Aj(int[] a) { scoped Span<int> s = default; while (int.TryParse("", out int i)) s = new(ref i); }
    void Ak(int[] a) { scoped ReadOnlySpan<int> s = default; foreach (int i in a) s = new(in i); }
    void Al(object o) { scoped Span<int> s = default; if (o is int i) s = new(ref i); }
    void Am(int n) { scoped Span<int> s = default; switch (n) { case 0: int i = 0; s = new(ref i); break; } }
    void An() { scoped Span<Exception> s = default; try { } catch (Exception e) { s = new(ref e); } }
    void Ao(ref Span<int> a) { Span<int> s = stackalloc int[1]; ref Span<int> r = ref a; r = s; }
    void Ap(ref Box b) { Span<int> s = stackalloc int[1]; b.Extended = s; }
    void Aq(ref Span<int> a) { Span<int> s = stackalloc int[1]; Scoped(ref a, s); }
    void Ar(ref Box b) { Span<int> s = stackalloc int[1]; b[^1] = s; }
    void As(ref Span<int> a) { Span<int> s = stackalloc int[1]; Action f = () => { }; Span<int> t = a; t = s; }
    void At<T>(ref T t, scoped Span<int> s) where T : ISink, allows ref struct { t.Take(s); }
    static void Swap(ref Span<int> a, ref Span<int> b) { }
    static void Scoped(ref Span<int> a, scoped Span<int> b) { }
    static ref Span<int> Same(ref Span<int> a) => ref a;
    static Box Make() => default;
}

class References
{
    static int shared;
    ref int A() { int x = 0; return ref x; }
    ref int B(int x) => ref x;
    ref int C(scoped ref int x) => ref x;
    ref int D(out int x) { x = 0; return ref x; }
    ref int E([UnscopedRef] out int x) { x = 0; return ref x; }
    ref int F(scoped ref Plain p) => ref p.Value;
    ref int G(Plain p) => ref p.Value;
    ref int H() { int x = 0; return ref Same(ref x); }
    ref int I() { Span<int> s = stackalloc int[1]; return ref s[0]; }
    ref int J() { Span<int> s = stackalloc int[1]; return ref s[^1]; }
    ref int K() { Span<int> s = stackalloc int[1]; foreach (ref int x in s) return ref x; throw null; }
    ref int L(Span<int> s) { foreach (ref int x in s) return ref x; throw null; }
    ref int M(bool b) { int x = 0; return ref b ? ref x : ref shared; }
    ref int N() { int x = 0; ref int r = ref x; return ref r; }
    ref int O() { scoped ref int r = ref shared; return ref r; }
    ref int P(Pointer p) => ref p.Target;
    ref int Q(scoped Pointer p) => ref p.Target;
    ref readonly int R() => ref Look(5);
    ref int S() { Four f = default; return ref f[0]; }
    ref int T(ref Four f) => ref f[0];
    ref int U() { Plain p = default; return ref p.Self(); }
    ref int V() { int x = 0; return ref E(out x); }
    ref int W() { int x = 0; return ref D(out x); }
    void X(ref int a) { int x = 0; a = ref x; }
    void Y(ref Pointer p, ref int x) { p.Target = ref x; }
    void Z(ref Span<int> a) { Span<int> s = stackalloc int[1]; ref Span<int> r = ref s; r = ref a; }
    void Aa(ref Span<int> a) { scoped Span<int> s = default; scoped ref Span<int> r = ref a; r = ref s; }
    Pointer Ab() { int x = 0; return new Pointer { Target = ref x }; }
    ref Span<int> Ac(ref Span<int> a) { Span<int> s = stackalloc int[1]; return ref Pick(ref a, s); }
    ref int Ae() { Plain p = default; return ref SamePlain(ref p).Value; }
    void Af() { ref int r = ref shared; { int x = 0; r = ref x; } }
    void Ag(scoped ref int a, ref int b) { b = ref a; }
    void Ah() { Getter g = (scoped ref int x) => ref x; }
    void Ai() { Func<Span<int>> f = () => stackalloc int[1]; }
    void Aj() { Filler f = (out Span<int> s, ref int x) => s = new(ref x); }
    ref int Am() { int x = 0; return ref x.Me(); }
    Span<int> An(ref Span<int> a) { int x = 0; return Wrap(ref a, ref x); }
    Span<int> Ao(ref Span<int> a) { int x = 0; return RefWrap(ref a, ref x); }
    static Span<int> Wrap(ref Span<int> a, ref int x) => a;
    static ref Span<int> RefWrap(ref Span<int> a, ref int x) => ref a;
    static ref int Same(ref int x) => ref x;
    static ref Plain SamePlain(ref Plain x) => ref x;
    static ref readonly int Look(in int x) => ref x;
    static ref Span<int> Pick(ref Span<int> a, Span<int> b) => ref a;
    delegate ref int Getter(scoped ref int x);
    delegate void Filler(out Span<int> s, ref int x);
}

ref struct Window
{
    Span<int> items;
    int own;
    Window(ref int item) => items = new(ref item);
    Window(int item) : this(ref item) { }
    Window(long item) : this(stackalloc int[1]) { }
    Window(Span<int> s) { items = s; }
    Window(scoped Span<int> s, int n) { items = s; }
    Window(ref int item, int n) : this(ref item) { }
    Window(byte b) { this = new Window(stackalloc int[1]); }
    Window(ref Window other) { other = this; }
    void A(ref int item) => items = new(ref item);
    void B() => items = new(ref own);
    Span<int> C() => new(ref own);
    [UnscopedRef] Span<int> D() => new(ref own);
    [UnscopedRef] void E() => items = new(ref own);
    ref Window F() => ref this;
    Span<int> Init { init => items = value; }
    ref int G() => ref own;
}

ref struct Primary(scoped Span<int> narrow, Span<int> wide, int number)
{
    Span<int> a = narrow;
    Span<int> b = wide;
    Span<int> c = new(ref number);
    Span<int> d = stackalloc int[1];
}

ref struct Box : IEnumerable
{
    public Span<int> Items;
    public Span<int> Auto { get; set; }
    public readonly Span<int> Ignored { get => default; set { } }
    public int Length => 1;
    public Box(Span<int> items) => Items = items;
    public Box(ref Span<int> a, Span<int> b) { }
    public int this[Span<int> key] { get => 0; set { } }
    public Span<int> this[int index] { get => Items; set { } }
    public void Add(Span<int> items) { }
    public readonly void Look(Span<int> items) { }
    public void Write(Handler handler) { }
    public void Deconstruct(out Span<int> a, out Span<int> b) => a = b = Items;
    public void Dispose() { }
    public Box GetEnumerator() => this;
    IEnumerator IEnumerable.GetEnumerator() => null;
    public bool MoveNext() => true;
    public Span<int> Current => Items;
    public void operator *=(Span<int> items) { }
    public static implicit operator Box(Span<int> items) => new(items);
    public static explicit operator Span<int>(Box box) => box.Items;
    public static Box operator +(Box a, Box b) => a;
    public static Box operator &(Box a, Box b) => a;
    public static Box operator -(Box a) => a;
    public static Box operator ++(Box a) => a;
    public static bool operator true(Box a) => true;
    public static bool operator false(Box a) => true;
}

ref struct Outer { public Box Inner; }
ref struct Wrapper(Box box) { }
ref struct Pointer { public ref int Target; }
interface ISink { void Take(Span<int> items); }
class Holder { public Span<int> Sink { set { } } public static Span<int> Static { set { } } }
[InlineArray(4)] struct Four { int first; }

struct Plain
{
    public int Value;
    [UnscopedRef] public Span<int> Exposed => new(ref Value);
    [UnscopedRef] public ref int Self() => ref Value;
}

[CollectionBuilder(typeof(Built), "Create")]
ref struct Built
{
    public static Built Create(ReadOnlySpan<int> items) => default;
    public IEnumerator<int> GetEnumerator() => null;
}

[InterpolatedStringHandler]
ref struct Handler(int literals, int holes)
{
    public void AppendFormatted(Span<int> value) { }
    public void AppendFormatted(int value) { }
}

static class Extensions
{
    public static Span<int> Same(this Span<int> s) => s;
    public static ref int Me(this ref int x) => ref x;
    public static void Put(this ref Box b, Span<int> s) { }
    public static void Deconstruct(this Wrapper w, out Span<int> a, out Span<int> b) => a = b = default;
    extension(Span<int> s) { public Span<int> Itself => s; }
    extension(ref Box b) { public Span<int> Extended { set { } } }
}
