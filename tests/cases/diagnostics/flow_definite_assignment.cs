#undef DEBUG
struct Point { public int X, Y; }
struct Empty { }
class Program
{
    static bool Try(out int value) { value = 1; return true; }
    bool Get(out int value) => Try(out value);
    static void Use(object value) { }

    static void Conditions(bool b, Program p, object o)
    {
        int a, c, d, e, f, g, h;
        if (b && Try(out a)) Use(a);
        if (b || Try(out c)) Use(c);
        if (!(b && Try(out d))) return;
        Use(d);
        if (p?.Get(out e) == true) Use(e);
        if (p?.Get(out f) ?? false) Use(f);
        if (p?.Get(out g) is true) Use(g);
        if (p?.Get(out h) != true) Use(h);
        if (o is not string text) { Use(text); return; }
        Use(text);
        if (o is int number || b) Use(number);
    }

    static void Structs()
    {
        Point whole, half;
        Empty nothing;
        (int, int) pair;
        whole.X = 1; whole.Y = 2;
        half.X = 1;
        pair.Item1 = pair.Item2 = 3;
        Use(whole); Use(half.X); Use(half.Y); Use(nothing); Use(pair);
    }

    static void Jumps(int n)
    {
        int a, b, c, d, e;
        while (true) { if (n > 0) { a = 1; break; } }
        Use(a);
        for (int i = 0; i < n; i++) b = i;
        Use(b);
        try { c = 1; Use(c); } catch { }
        Use(c);
        try { goto done; } finally { d = 1; }
    done:
        Use(d);
        if (n > 1) goto later;
        e = 1;
    back:
        Use(e);
        return;
    later:
        goto back;
    }

    static void Switches(int n, bool b)
    {
        int a, c, d;
        switch (n) { case 0: a = 1; break; case 1: goto case 0; default: a = 2; break; }
        switch (n) { case 0: c = 1; break; }
        switch (b) { case true: d = 1; break; case false: d = 2; break; }
        Use(a); Use(c); Use(d);
    }

    static void Functions()
    {
        int a, b, c;
        SetA();
        Use(a);
        ReadB();
        b = 1;
        ReadB();
        Action later = () => c = 1;
        later();
        Use(c);
        void SetA() => a = 1;
        void ReadB() => Use(b);
    }

    static void Outputs(bool b, out int a, out Point p)
    {
        Use(a);
        p.X = 1;
        if (b) return;
        p.Y = a = 2;
    }

    static void Main() { }
}

class Refinements
{
    static void Use(object value) { }

    static void Equalities(Dictionary<int, int> map, object o, bool b)
    {
        if (map?.TryGetValue(1, out var first) != null) Use(first);
        if (true == map?.TryGetValue(1, out var second)) Use(second);
        if (map?.Remove(1, out var third).ToString() == "True") Use(third);
        if (map?.TryGetValue(1, out var fourth) is null) Use(fourth);
        if (o is int number is false) return;
        int never;
        if (b && false) Use(never + number);
    }

    static void Omitted()
    {
        int parsed;
        System.Diagnostics.Debug.Assert(int.TryParse("1", out parsed));
        System.Diagnostics.Debug.Assert(parsed == 1);
        Use(parsed);
    }

    static void Scoped(bool b)
    {
        scoped Span<int> items;
        if (b) items = stackalloc int[1];
        Use(items.Length);
    }
}
