// Members that would keep a ref struct where it cannot be.
#pragma warning disable CS0168, CS0169, CS0219, CS0649, CS8321, CS9113
class Fields { Span<int> a; Span<int> B { get; set; } ref int c; static void Main() { } }
struct Plain { Span<int> a; }
record Rec(Span<int> A);
ref struct Captures(Span<int> s) { int M() => s.Length; }
class Generic<T> where T : allows ref struct { T a; static T b; T[] c; }
interface IDefault { void M() { } }
ref struct UsesDefault : IDefault { }
ref struct Self { int v; Action M() => () => v++; IEnumerable<int> I() { yield return v; } async Task A() { await Task.Yield(); } }
class Iter { IEnumerable<Span<int>> I() { yield return default; } }
