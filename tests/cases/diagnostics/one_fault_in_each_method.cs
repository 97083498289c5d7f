class Program
{
    static void Main(string[] args) { }

    static void M0(string[] args, int n, string s, int[] a, List<int> l, object o, bool b, double d)
    {
        Console.WriteLine(,"a");
    }

    static void M1(string[] args, int n, string s, int[] a, List<int> l, object o, bool b, double d)
    {
        Console.WriteLine($"{}");
    }

    static void M2(string[] args, int n, string s, int[] a, List<int> l, object o, bool b, double d)
    {
        Console.WriteLine($"{b ? 1 : 2}");
    }

    static void M3(string[] args, int n, string s, int[] a, List<int> l, object o, bool b, double d)
    {
        Console.WriteLine("{n}"$);
    }

    static void M4(string[] args, int n, string s, int[] a, List<int> l, object o, bool b, double d)
    {
        foreach (x in a) { }
    }

    static void M5(string[] args, int n, string s, int[] a, List<int> l, object o, bool b, double d)
    {
        foreach (int x a) { }
    }

    static void M6(string[] args, int n, string s, int[] a, List<int> l, object o, bool b, double d)
    {
        switch n { case 1: break; }
    }

    static void M7(string[] args, int n, string s, int[] a, List<int> l, object o, bool b, double d)
    {
        try { }
    }

    static void M8(string[] args, int n, string s, int[] a, List<int> l, object o, bool b, double d)
    {
        try { } catch () { }
    }

    static void M9(string[] args, int n, string s, int[] a, List<int> l, object o, bool b, double d)
    {
        try { } catch (Exception) when (true) { }
    }

    static void M10(string[] args, int n, string s, int[] a, List<int> l, object o, bool b, double d)
    {
        try { } catch (Exception) when (false) { }
    }

    static void M11(string[] args, int n, string s, int[] a, List<int> l, object o, bool b, double d)
    {
        try { } catch (Exception) when (false) { } finally { }
    }

    static void M12(string[] args, int n, string s, int[] a, List<int> l, object o, bool b, double d)
    {
        int[] z = new int[];
    }

    static void M13(string[] args, int n, string s, int[] a, List<int> l, object o, bool b, double d)
    {
        int[3] z = new int[3];
    }

    static void M14(string[] args, int n, string s, int[] a, List<int> l, object o, bool b, double d)
    {
        int[][] z = new int[2][3];
    }

    static void M15(string[] args, int n, string s, int[] a, List<int> l, object o, bool b, double d)
    {
        var z = new List<int>;
    }

    static void M16(string[] args, int n, string s, int[] a, List<int> l, object o, bool b, double d)
    {
        var z = new List<>();
    }

    static void M17(string[] args, int n, string s, int[] a, List<int> l, object o, bool b, double d)
    {
        var z = new Dictionary<string, int> { { } };
    }

    static void M18(string[] args, int n, string s, int[] a, List<int> l, object o, bool b, double d)
    {
        int e = n ** 2;
    }

    static void M19(string[] args, int n, string s, int[] a, List<int> l, object o, bool b, double d)
    {
        void F() ; { }
    }

    static void M20(string[] args, int n, string s, int[] a, List<int> l, object o, bool b, double d)
    {
        #include <x>
    }

    static void M21(string[] args, int n, string s, int[] a, List<int> l, object o, bool b, double d)
    {
        var q = from x in a;
    }

    static void M22(string[] args, int n, string s, int[] a, List<int> l, object o, bool b, double d)
    {
        var q = from x in a from y in 3 select x;
    }

    static void M23(string[] args, int n, string s, int[] a, List<int> l, object o, bool b, double d)
    {
        foreach ((n, n) in new[] { (1, 2) }) { }
    }

    static void M24(string[] args, int n, string s, int[] a, List<int> l, object o, bool b, double d)
    {
        if (s is string?) { }
    }

    static void M25(string[] args, int n, string s, int[] a, List<int> l, object o, bool b, double d)
    {
        var t = o as string?;
    }

    static void M26(string[] args, int n, string s, int[] a, List<int> l, object o, bool b, double d)
    {
        var t = typeof(string?);
    }

    static void M27(string[] args, int n, string s, int[] a, List<int> l, object o, bool b, double d)
    {
        if (o is Math) { }
    }

    static void M28(string[] args, int n, string s, int[] a, List<int> l, object o, bool b, double d)
    {
        if (n is not 1 or 2) { }
    }

    static void M29(string[] args, int n, string s, int[] a, List<int> l, object o, bool b, double d)
    {
        if (a is [.., 1, ..]) { }
    }

    static void M30(string[] args, int n, string s, int[] a, List<int> l, object o, bool b, double d)
    {
        IDisposable z = null; using (z) { z = null; }
    }

    static void M31(string[] args, int n, string s, int[] a, List<int> l, object o, bool b, double d)
    {
        scoped int e = 1;
    }

    static void M32(string[] args, int n, string s, int[] a, List<int> l, object o, bool b, double d)
    {
        try { } catch { Span<int> e = stackalloc int[1]; }
    }

    static void M33(string[] args, int n, string s, int[] a, List<int> l, object o, bool b, double d)
    {
        var e = new void[1];
    }

    static void M34(string[] args, int n, string s, int[] a, List<int> l, object o, bool b, double d)
    {
        var e = new string?("a");
    }

    static void M35(string[] args, int n, string s, int[] a, List<int> l, object o, bool b, double d)
    {
        var e = (int)-n; var f = (Int32)-n;
    }

    static void M36(string[] args, int n, string s, int[] a, List<int> l, object o, bool b, double d)
    {
        var e = n!!;
    }

    static void M37(string[] args, int n, string s, int[] a, List<int> l, object o, bool b, double d)
    {
        T G<T>(Func<T> f) { return f?.Invoke(); }
    }

    static void M38(string[] args, int n, string s, int[] a, List<int> l, object o, bool b, double d)
    {
        var e = throw new Exception();
    }

    static void M39(string[] args, int n, string s, int[] a, List<int> l, object o, bool b, double d)
    {
        long e = (long)n | n; e = e << 32 | n; ulong u = (ulong)(long)n | (ulong)n;
    }

    static void M40(string[] args, int n, string s, int[] a, List<int> l, object o, bool b, double d)
    {
        goto case 1;
    }

    static void M41(string[] args, int n, string s, int[] a, List<int> l, object o, bool b, double d)
    {
        switch (n) { case 1: goto case 1L; }
    }

    static void M42(string[] args, int n, string s, int[] a, List<int> l, object o, bool b, double d)
    {
        switch (d) { case 1: goto case 2; }
    }

    static void M43(string[] args, int n, string s, int[] a, List<int> l, object o, bool b, double d)
    {
        IAsyncEnumerable<int> F() { yield return 1; }
    }

    static void M44(string[] args, int n, string s, int[] a, List<int> l, object o, bool b, double d)
    {
        async Task<int> F() { return Task.FromResult(1); }
    }

    static void M45(string[] args, int n, string s, int[] a, List<int> l, object o, bool b, double d)
    {
        async Task F() { await 1; await null; await F; }
    }

    static void M46(string[] args, int n, string s, int[] a, List<int> l, object o, bool b, double d)
    {
        async Task F() { int await = 1; }
    }

    static void M47(string[] args, int n, string s, int[] a, List<int> l, object o, bool b, double d)
    {
        async Task F() { await using var x = s; }
    }

    static void M48(string[] args, int n, string s, int[] a, List<int> l, object o, bool b, double d)
    {
        [Obsolete] int e = 1;
    }

    static void M49(string[] args, int n, string s, int[] a, List<int> l, object o, bool b, double d)
    {
        var t = n switch { 1 => "a", 2 => 3, _ => null };
    }
}
