class Program { static void Main() { } }
namespace N0 { public class C { public int X { get; set } } }
namespace N1 { public class C { public int X; { get; set; } } }
namespace N2 { public class C { public void F { } } }
namespace N3 { public class C { public void F(int x[]) { } } }
namespace N4 { public class C { public static implicit operator int(C a, C b) => 1; } }
namespace N5 { public class C { public static implicit operator checked int(C a) => 1; } }
namespace N6 { public class C { public static C operator checked %(C a, C b) => a; } }
namespace N7 { public class C { public static C operator +(C a, C b = null) => a; } }
namespace N8 { public class C { public static C operator +(params C[] a) => null; } }
namespace N9 { public class C { public int this[int value] { set { } } } }
namespace N10 { public class C { public void F(readonly int x) { } } }
namespace N11 { public class C { public void F([System.Runtime.CompilerServices.CallerLineNumber] int x) { } } }
namespace N12 { public class C { public void F([System.Runtime.CompilerServices.CallerLineNumber] string x = "") { } } }
namespace N13 { public class C { public void F([System.Runtime.CompilerServices.CallerMemberName] int x = 1) { } } }
namespace N14 { public class C { public void F([System.Runtime.CompilerServices.CallerFilePath] string x) { } } }
namespace N15 { public class C { public void F([ParamArray] int[] x) { } } }
namespace N16 { public class C { [System.Diagnostics.Conditional("A")] public int F() => 1; } }
namespace N17 { public class C { [System.Diagnostics.Conditional("A")] public void F(out int x) { x = 1; } } }
namespace N18 { public class C { [System.Diagnostics.Conditional("A")] class D { } } }
namespace N19 { public class C { [System.Diagnostics.Conditional("A")] public override string ToString() => ""; } }
namespace N20 { public class C { interface I { [System.Diagnostics.Conditional("A")] void F(); } } }
namespace N21 { public class C { [AttributeUsage(AttributeTargets.All)] class D { } } }
namespace N22 { public class C { abstract class A : Attribute { } [A] int F() => 1; } }
namespace N23 { public class C { class A : Attribute { public A(decimal x) { } } [A(1)] int F() => 1; } }
namespace N24 { public class C { class A : Attribute { public decimal X { get; set; } } [A(X = 1)] int F() => 1; } }
namespace N25 { public class C { class A : Attribute { public int X { get; set; } } [A(X = 1, X = 2)] int F() => 1; } }
namespace N26 { public class C { class A : Attribute { public A(int y) { } public int X { get; set; } } [A(X = 1, 2)] int F() => 1; } }
namespace N27 { public class C { class A<T> : Attribute { } class D<T> { [A<T>] int F() => 1; } } }
namespace N28 { public class C { [Flags] int F() => 1; } }
namespace N29 { public class C { [System.Runtime.CompilerServices.Extension] int F() => 1; } }
namespace N30 { public class C { [Obsolete] public override string ToString() => ""; } }
namespace N31 { public class C { class A { [Obsolete] public virtual void F() { } } class B : A { public override void F() { } } } }
namespace N32 { public class C { file class D { } } }
namespace N33 { public class C { partial void F(); } }
namespace N34 { public class C { public partial enum E { } } }
namespace N35 { public class C { public required int X { get; set; } T F<T>() where T : new() => new T(); object G() => F<C>(); } }
namespace N36 { public class C { public required List<int> X { get; set; } object F() => new C { X = { 1 } }; } }
namespace N37 { public class C { public int X { get; init; set; } } }
namespace N38 { public class C { void F<T>() where T : unmanaged, new() { } } }
namespace N39 { public class C { void F<T>() where T : class, allows ref struct { } } }
namespace N40 { public class C { void F<T>() where T : allows ref struct, IDisposable { } } }
namespace N41 { public class C { ref int F() { return 1; } } }
namespace N42 { public class C { int x; int F() { return ref x; } } }
namespace N43 { public class C { ref int F(ref int x) { yield return 1; } } }
namespace N44 { public class C { async Task F() { Span<int> s = default; await Task.Yield(); s[0] = 1; } } }
namespace N45 { public class C { const int A = B, B = A; } }
namespace N46 { public class C { public override void Finalize() { } } }
namespace N47 { public class C { void F() { base.Finalize(); Finalize(); } } }
