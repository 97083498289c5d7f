// Every way out of an iterator runs each pending finally once, and locals survive each yield.
static IEnumerable<int> Nested(int failAt)
{
    int kept;
    try
    {
        kept = 1;
        using var outer = new Note("outer");
        for (int i = 0; i < 3; i++)
        {
            try
            {
                lock (outer) { yield return i; }
                try { if (i == failAt) throw new Exception("body"); kept *= 2; }
                catch (ArgumentException) { yield break; }
                if (i == 1) continue;
                yield return Value(i + 10, failAt);
                if (i == 2) goto done;
            }
            finally { Console.Write($"f{i}:{kept} "); if (failAt == 7) throw new Exception("finally"); }
        }
        yield return -1;
    }
    finally { Console.Write("last "); }
done:
    yield return kept;
}
static int Value(int n, int failAt) => n == failAt ? throw new Exception("value") : n;

foreach (int failAt in new[] { -1, 1, 10, 7 })
{
    foreach (int take in new[] { 0, 1, 2, 99 })
    {
        var e = Nested(failAt).GetEnumerator();
        try { for (int n = 0; n < take && e.MoveNext(); n++) Console.Write(e.Current + " "); e.Dispose(); }
        catch (Exception x) { Console.Write($"[{x.Message}] "); }
        e.Dispose();
        Console.WriteLine(e.MoveNext());
    }
}

static System.Collections.IEnumerator Untyped(int n, string s)
{
    (int, string) pair = default;
    pair.Item1 = n;
    yield return pair;
    Set(out pair.Item2, s);
    switch (n) { case 1: int shared = 5; yield return shared; goto case 2; case 2: shared = n++; yield return n; yield return shared; break; }
    { ReadOnlySpan<char> span = s; n = span.Length; }
    yield return pair with { Item1 = n };
    foreach (var c in new[,] { { 'a', 'b' } }) yield return c;
}
static void Set<T>(out T target, T value) => target = value;
for (var e = Untyped(1, "str"); e.MoveNext();) Console.Write(e.Current + " ");

static IEnumerable<int> Countdown(int from) { while (from > 0) yield return from--; }
var shared = Countdown(2);
Console.WriteLine(string.Join(" ", from a in shared from b in shared select a * 10 + b));
try { shared.GetEnumerator().Reset(); } catch (NotSupportedException) { Console.WriteLine("no reset"); }

class Note(string name) : IDisposable { public void Dispose() => Console.Write($"~{name} "); }
