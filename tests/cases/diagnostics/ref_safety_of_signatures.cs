// An override, an implementation or a delegate's target must keep each promise that `scoped` makes to the caller.
using System.Diagnostics.CodeAnalysis;
#pragma warning disable CS0168, CS0169, CS0219, CS0649, CS8321

abstract class Source
{
    public abstract Span<int> A(scoped Span<int> s);
    public abstract Span<int> B(Span<int> s);
    public abstract void C(scoped Span<int> s);
    public abstract void D(scoped Span<int> s, ref Span<int> t);
    public abstract ref int E(scoped ref int x);
    public abstract int F(scoped ref int x);
    public abstract ref int G(out int x);
    public abstract ref int H([UnscopedRef] out int x);
    public abstract void I(ref int x, ref Span<int> t);
    public abstract Span<int> J(params Span<int> s);
    public abstract Span<int> K(params Span<int> s);
    public abstract void L(scoped ref Span<int> s);
    public abstract void M(scoped Span<int> s, out Span<int> t);
    public abstract Span<int> this[scoped Span<int> s] { get; set; }
    public abstract T N<T>(scoped T t) where T : allows ref struct;
    public abstract Span<int> O(scoped in int x);
    public abstract Span<int> P(scoped Span<int> s, scoped Span<int> t);
    public abstract void Q(ref Span<int> t);
    static void Main() { }
}

abstract class Derived : Source
{
    public abstract override Span<int> A(Span<int> s);
    public abstract override Span<int> B(scoped Span<int> s);
    public abstract override void C(Span<int> s);
    public abstract override void D(Span<int> s, ref Span<int> t);
    public abstract override ref int E(ref int x);
    public abstract override int F(ref int x);
    public abstract override ref int G([UnscopedRef] out int x);
    public abstract override ref int H(out int x);
    public abstract override void I([UnscopedRef] ref int x, ref Span<int> t);
    public abstract override Span<int> J(Span<int> s);
    public abstract override Span<int> K([UnscopedRef] params Span<int> s);
    public abstract override void L(ref Span<int> s);
    public abstract override void M(Span<int> s, out Span<int> t);
    public abstract override Span<int> this[Span<int> s] { get; set; }
    public abstract override T N<T>(T t);
    public abstract override Span<int> O(in int x);
    public abstract override Span<int> P(Span<int> s, Span<int> t);
    public abstract override void Q([UnscopedRef] ref Span<int> t);
}

interface IPick { Span<int> Pick(scoped Span<int> s); }
interface ITake { void Take(scoped Span<int> s); }
interface IMake { static abstract Span<int> Make(scoped Span<int> s); }
interface IHold { ref int Get(); ref int Value { get; } }
interface IExpose { [UnscopedRef] ref int Get(); }

class Implicit : IPick { public Span<int> Pick(Span<int> s) => s; }
class Explicit : IPick { Span<int> IPick.Pick(Span<int> s) => s; }
class Parent { public Span<int> Pick(Span<int> s) => s; }
class Inherited : Parent, IPick { }
class Static : IMake { public static Span<int> Make(Span<int> s) => s; }
class Harmless : ITake { public void Take(Span<int> s) { } }
ref struct Keeper : ITake { Span<int> kept; public void Take(Span<int> s) => kept = s; }
struct Holder : IHold { int v; [UnscopedRef] public ref int Get() => ref v; [UnscopedRef] public ref int Value => ref v; }
struct Named : IHold { int v; [UnscopedRef] ref int IHold.Get() => ref v; ref int IHold.Value { [UnscopedRef] get => ref v; } }
struct Exposer : IExpose { int v; [UnscopedRef] public ref int Get() => ref v; }

partial class Parts
{
    private partial Span<int> A(scoped Span<int> s);
    private partial Span<int> A(Span<int> s) => s;
    private partial void B(Span<int> s);
    private partial void B(scoped Span<int> s) { }
}

class Misplaced
{
    [UnscopedRef] ref int A() => throw null;
    void B([UnscopedRef] int x) { }
    void C([UnscopedRef] scoped ref int x) { }
    void D(scoped int x) { }
    void F([UnscopedRef] Span<int> x) { }
    struct Inner
    {
        [UnscopedRef] static void A() { }
        [UnscopedRef] Inner(int x) { }
        [UnscopedRef] int P { init { } }
    }
}
