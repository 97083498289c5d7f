class Program { static void Main() { } }
namespace N0 { class C { } using System; }
namespace N2 { struct S { public S() { } ~S() { } } }
namespace N3 { struct S { public readonly int X { get; set; } public int Y { readonly get; readonly set; } } }
namespace N4 { struct S { public int Y { readonly get => 1; } } }
namespace N5 { struct S { public readonly int Y { readonly get => 1; set { } } } }
namespace N6 { struct S { public int Y { get; readonly init; } } }
namespace N7 { struct S { public static int Y { readonly get => 1; set { } } } }
namespace N8 { struct S { int x; void M() { x++; } readonly void F() { M(); } } }
namespace N9 { record struct S(int X) { public S(string s) : this() { } } }
namespace N10 { record R(int X) { public int X { get; } } }
namespace N11 { record R(int X) { public string ToString() => ""; } }
namespace N12 { record R(int X) { bool PrintMembers(System.Text.StringBuilder b) => true; } }
namespace N13 { record R(int X) { R(R o) { } } }
namespace N14 { record R(int X); record Q : R(1); }
namespace N15 { interface I<out T> { class D { } } }
namespace N16 { interface I { void F(); } class C : I { [System.Diagnostics.Conditional("A")] public void F() { } } }
namespace N17 { interface I { void F(int[] a); } class C : I { void I.F(params int[] a) { } } }
namespace N18 { interface I { void F(); } class C : I { int I.F() => 1; } }
namespace N19 { interface I { int X { get; } } class C : I { long I.X => 1; } }
namespace N20 { class A<T> { public virtual void F(T a) { } public virtual void F(int a) { } } class B : A<int> { public override void F(int a) { } } }
namespace N21 { class A { public virtual int X { get; set; } } class B : A { public override int X { get; } } }
namespace N22 { class A { public virtual void F() { } } class B : A { public virtual override void F() { } } }
namespace N23 { static class A { public int this[int i] => 1; } }
namespace N24 { static class A { extension(int x) { public int F(int x) => 1; } } }
namespace N25 { static class A { extension(ref string x) { public int P => 1; } } }
namespace N26 { class extension { } }
namespace N27 { partial class A { partial void F(); partial void F(); } }
namespace N28 { partial class A { partial void F(); partial void F() { } partial void F() { } } }
namespace N29 { partial class A { partial void F(int[] a); partial void F(params int[] a) { } } }
namespace N30 { partial class A { virtual partial void F(); } }
namespace N31 { partial class A { public partial int X { get; set; } public partial int X { get => 1; } } }
namespace N32 { partial class A { public partial int X { get; } public partial long X { get => 1; } } }
namespace N33 { partial interface I<in T> { } partial interface I<T> { } }
namespace N34 { class A { public static A() { } } }
namespace N35 { interface I { int X { get; set; } } class A : I { public int X { get; private set; } } }
namespace N36 { class A<T> { int F(T a) => (int)a; T G() => (T)1; T H(object o) => o as T; } }
namespace N37 { class A { async Task F() { return 1; } async Task<int> G() { await Task.Yield(); } Task H() { } } }
namespace N38 { class A { void F(int a = 1, int b) { } void G(params int[] a, int b) { } void H(DateTime d = DateTime.Now) { } void I(List<int> l = new List<int>()) { } } }
namespace N39 { class A : System.Collections.IEnumerable { IEnumerator<int> GetEnumerator() => null; System.Collections.IEnumerator System.Collections.IEnumerable.GetEnumerator() => null; void F() { foreach (var x in this) { } } } }
