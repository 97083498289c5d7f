// What is known to be assigned after a test of `a?.b`, and after an expression that has an error.
class Program
{
    static void Main() { }
    bool Try(out int v) => (v = 1) > 0;
    int Num(out int v) => v = 1;
    int? Maybe(out int v) => v = 1;
    string Text(out int v) => "" + (v = 1);
    Money Cash(out int v) => new(v = 1);
    decimal Exact(out int v) => v = 1;
    Program Self(out int v) { v = 1; return this; }
    static void Use(int v) { }

    void A(Program p, int n) { if (n == p?.Num(out var x)) Use(x); else Use(x); }
    void B(Program p, int? n) { if (p?.Num(out var x) == n) Use(x); }
    void C(Program p, string s) { if (p?.Text(out var x) == s) Use(x); }
    void D(Program p) { if (p?.Text(out var x) == "a") Use(x); else Use(x); }
    void E(Program p) { if (p?.Num(out var x) == null) Use(x); }
    void F(Program p) { if (p?.Num(out var x) != null) Use(x); }
    void G(Program p) { if (null == p?.Self(out var x)) return; Use(x); }
    void H(Program p) { if (p?.Num(out var x) is null or 1) Use(x); }
    void I(Program p) { if (p?.Num(out var x) is null or 1) return; Use(x); }
    void J(Program p) { if (p?.Num(out var x) is not 1) Use(x); }
    void K(Program p) { if (p?.Num(out var x) is var y) Use(x); }
    void L(Program p) { if (p?.Self(out var x) is { }) Use(x); }
    void M(Program p) { if (p?.Num(out var x) > 0) Use(x); }
    void N(Program p, Money m) { if (p?.Cash(out var x) == m) Use(x); }
    void O(Program p, decimal d) { if (p?.Exact(out var x) == d) Use(x); }
    void P(Program p, long n) { if (p?.Num(out var x) != n) return; Use(x); }
    void Q(Program p) { if ((long?)p?.Num(out var x) is 1) Use(x); }
    void R(Program p) { if (-p?.Num(out var x) == 1) Use(x); }
    void S(Program p) { if (p?.Try(out var x) ?? false) Use(x); }
    void T(Program p) { if ((object)p?.Num(out var x) is int) Use(x); }
    void U(Program p, int n) { if (p?.Maybe(out var x) == n) Use(x); }
    void V(Program p) { if (p?.Self(out _)?.Num(out var x) == 1) Use(x); }
    void W(Program p) { if (p?.Num(out var x) == Num(out var y)) { Use(x); Use(y); } else Use(y); }
    void X(Program p) { int x; if (p?.Num(out x) == x) { } }
    void Y(Program p, Program q) { if (p?.Num(out var x) == q?.Num(out var y)) { Use(x); Use(y); } }
    void Z(Program p) { if ((p != null && p.Try(out var x)) is true and var b) Use(x); }
    void Aa(Program p) { if ((p != null && p.Try(out var x)) is not false) Use(x); }
    void Ab(Program p) { if ((p != null && p.Try(out var x)) is true or false) Use(x); }
    void Ac(Program p) { if ((p?.Num(out var x)).HasValue) Use(x); }
    void Ad(Program p) { if ((Money?)p?.Num(out var x) is { }) Use(x); }
    void Ae(Program p) { if (p?.Num(out var x) as object is int) Use(x); }
    void Af(Program p) { Use(p?.Num(out var x) ?? throw null); Use(x); }
    void Ag(Program p) { if (p?.Cash(out var x) != null) Use(x); }
    void Ah(Program p) { if (p?.Num(out var x) == default) Use(x); }
    void Ai(Program p, DayOfWeek d) { if ((DayOfWeek?)p?.Num(out var x) == d) Use(x); }

    string Ba(object o) => o is string s ? s : missing;
    string Bb(object o) => o is not string s ? missing : s;
    void Bf(object o) { if (missing && o is string s) Use(s.Length); }
    int Bg(object o) => o switch { string s => s.Length, int i when i > 0 => i, _ => missing };
    void Bh(object o) { var v = o is string s ? s : 1; }
    void Bi(object o) { Missing(o is string s ? s : null); }
    void Bj(object o) { Use(o is string s ? s : null, 2); }
    void Bk(object o) { if (!(o is string s && missing)) return; Use(s.Length); }
    void Bl(object o) { if (missing is string s) Use(s.Length); }
}

record struct Money(int Cents)
{
    public static implicit operator Money(int cents) => new(cents);
}
