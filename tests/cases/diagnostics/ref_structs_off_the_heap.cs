// A ref struct never reaches the heap: not by boxing, a type argument, a capture or a suspension.
#pragma warning disable CS0168, CS0169, CS0219, CS0649, CS8321

ref struct Cursor : IShape { public void Move() { } public void Draw() { } }
ref struct Named { public override string ToString() => base.ToString(); public override int GetHashCode() => 1; }
interface IShape { void Draw(); }

class Program
{
    static void Main() { }
    void A(Cursor c) => c.ToString();
    void B(Cursor c) => c.GetHashCode();
    void C(Cursor c) => c.GetType();
    void D(Cursor c) => c.Equals(null);
    void E(Named n) { n.ToString(); n.GetHashCode(); }
    void F(Span<int> s) => s.GetType();
    void G<T>(T t) where T : allows ref struct => t.ToString();
    void H<T>(T t) where T : IShape, allows ref struct => t.Draw();
    object I(Cursor c) => c;
    IShape J(Cursor c) => c;
    object K(Cursor c) => (object)c;
    object L<T>(T t) where T : allows ref struct => t;
    Cursor M(object o) => (Cursor)o;
    Action N(Cursor c) => c.Move;
    Func<string> O(Cursor c) => c.ToString;
    Action P<T>(T t) where T : IShape, allows ref struct => t.Draw;
    Action Q(Cursor c) => () => c.Move();
    void R(Cursor c) { void Local() => c.Move(); }
    void S(Span<int> s) { var t = (s, 1); }
    void T(Span<int> s) { (Span<int>, int) t; }
    void U(Span<int> s) { _ = (s, 1) is (_, 1); }
    void W(Span<int> s) { var (a, b) = (s, 1); }
    void X(Span<int> s) { var a = new { s }; }
    void Y(Span<int> s) { var a = new[] { s }; }
    void Z() { Span<int>[] a; }
    void Aa() { List<Span<int>> a; }
    void Ab() { Cursor? a; }
    void Ac(Cursor c) => Id(c);
    string Ae(Cursor c) => "" + c;
    void Ah(Cursor c) { lock (c) { } }
    bool Ai(Cursor c) => c is IShape;
    object Aj(Cursor c) => c as object;
    bool Ak(object o) => o is Cursor c;
    async Task Al(Cursor c) { await Task.Yield(); }
    IEnumerable<int> Am(Cursor c) { yield return 1; c.Move(); }
    void An(Cursor c) => Console.WriteLine("{0}{1}{2}{3}", c, c, c, c);
    void Ao(Span<int> s) { _ = from x in new int[1] select s.Length; }
    void Aq(Span<int> s) { object o = (s, 1); }
    void As(Span<int> s) { ((var a, var b), var c) = ((s, 1), 2); }
    void Au(Span<int> s, Span<int> t) { (s, t) = (t, s); }
    void Av<T>(T t) where T : allows ref struct { var u = (t, 1); T[] a; }
    void Aw(Span<int> s, bool b) { var (x, y) = b ? (s, 1) : (s, 2); }
    void Ax(Span<int> s) { _ = (s, 1) switch { _ => 0 }; }
    void Ay(Span<int> s) { (ReadOnlySpan<int> a, long b) = (s, 1); }
    void Az(int[] s) { foreach (var (a, b) in new[] { (s.AsSpan(), 1) }) { } }
    bool Ba(Cursor c) => c == null;
    void Bb(Cursor c) { Func<Cursor> f = () => default; var g = (Cursor x) => x; }
    void Bc() { Span<Span<int>> s = default; _ = stackalloc Cursor[1]; }
    void Bd(Span<int> s) { _ = (s, 1); }
    static T Id<T>(T t) => t;
}
