// A delegate's target must keep each promise that `scoped` makes to the caller.
using System.Diagnostics.CodeAnalysis;

delegate Span<int> Picker(scoped Span<int> s);
delegate Span<int> Passer(Span<int> s);
delegate void Taker(scoped Span<int> s);
delegate ref int Getter(out int x);

static class Program
{
    static Span<int> Pass(Span<int> s) => s;
    static Span<int> Drop(scoped Span<int> s) => default;
    static void Take(Span<int> s) { }
    static ref int Expose([UnscopedRef] out int x) { x = 0; return ref x; }
    static Span<int> Second(this string text, Span<int> s) => s;

    static void Main()
    {
        Picker a = Pass;
        Picker b = Drop;
        Passer c = Drop;
        Taker d = Take;
        Getter e = Expose;
        Picker f = (Span<int> s) => s;
        Picker g = s => s;
        Picker h = (scoped s) => s;
        Picker i = (scoped Span<int> s) => default;
        Picker j = new Picker(Pass);
        Picker l = "".Second;
        Picker m = (Picker)Pass;
        Picker n = delegate (Span<int> s) { return s; };
        Picker o = delegate { return default; };
        Taker p = s => { };
        var q = Drop;
        var r = (scoped Span<int> s) => new Span<int>();
    }

    static Span<int> Natural() { var f = Drop; return f(stackalloc int[1]); }
    static Span<int> Lambda() { var f = (scoped Span<int> s) => new Span<int>(); return f(stackalloc int[1]); }
}
