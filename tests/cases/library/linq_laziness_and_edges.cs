// What LINQ evaluates and when, what it disposes, and its answers at the edges.
var seen = new List<int>();
int[] five = { 1, 2, 3, 4, 5 };

Traced("last", () => five.Select(Note).Last());
Traced("at", () => five.ToList().Select(Note).ElementAt(2));
Traced("skip", () => five.Select(Note).Skip(3).Sum());
Traced("count", () => five.Select(Note).Count());
Traced("any", () => five.Select(Note).Any());
Traced("take", () => Open(5).Take(2).Count());
Traced("take none", () => Open(5).Take(0).Count());
Traced("first", () => Open(5).Where(n => n > 1).Select(n => n * 10).First());
Traced("zip", () => Open(2).Zip(Open(5)).Count());
Traced("concat", () => Open(1).Concat(Open(3)).Skip(1).First());
Traced("keys", () => five.OrderBy(n => Note(n % 2)).ThenByDescending(n => Note(n * 10)).ToList()[0]);
Traced("single", () => Open(5).Single());
Traced("join", () => Open(0).Join(Open(2), a => a, b => b, (a, b) => a).Count());

Show(Open(5).Take(1..^1));
Show(Open(5).Take(^3..4));
Show(five.Take(^9..2).Concat(five.TakeLast(2)).Concat(five.SkipLast(4)));
Show(five.Skip(1).Take(3).Skip(1).Take(9).Reverse());
Show(Open(5).Chunk(2).Select(chunk => chunk.Sum()));
Show(Enumerable.Sequence(10, 1, -4).Concat(Enumerable.InfiniteSequence(0, 5).Take(2)));
Show(Enumerable.Range(0, 20_000).Aggregate(Enumerable.Empty<int>(), (all, n) => all.Append(n)).TakeLast(1));
Show(new[] { "b", null, "a", null }.GroupBy(s => s).Select(g => $"{g.Key}:{g.Count()}"));
Show(five.LeftJoin(new[] { 2, 2, 9 }, a => a, b => b, (a, b) => $"{a}/{b}"));
Show(five.RightJoin(new[] { 2, 9 }, a => a, b => b, (a, b) => $"{a}/{b}"));
Show(five.AggregateBy(n => n % 2, 0, (sum, n) => sum + n));
Show(new[] { 1.0, double.NaN }.Select(x => x).Order());
Console.WriteLine($"{new[] { 1.0, double.NaN }.Min()} {new[] { double.NaN, 1.0 }.Max()} {new int?[] { null, 3, 1 }.Min()} {new int?[0].Average()}|");
Console.WriteLine($"{new string[0].Max() == null} {new[] { "a", "b" }.MinBy(s => (int?)null)} {five.ElementAtOrDefault(^6)} {five.ElementAt(^1)}");
Traced("overflow", () => new[] { int.MaxValue, 1 }.Sum());
Traced("empty", () => new int[0].Max());
Traced("null", () => ((int[])null).Where(n => true).Count());
Traced("range", () => Enumerable.Range(0, -1).Count());
Traced("modified", () =>
{
    var list = five.ToList();
    return list.Where(n => n > 0).All(n => list.Remove(n));
});
Show(five.AsParallel().AsOrdered().Where(n => n > 1).Select(n => n * n).OrderByDescending(n => n).ToList());

int Note(int n)
{
    seen.Add(n);
    return n;
}

IEnumerable<int> Open(int count)
{
    try
    {
        for (int n = 1; n <= count; n++)
            yield return Note(n);
    }
    finally
    {
        Note(-count);
    }
}

void Traced(string name, Func<object> run)
{
    seen.Clear();
    object result;
    try
    {
        result = run();
    }
    catch (Exception e)
    {
        result = e.GetType().Name + ": " + e.Message;
    }
    Console.WriteLine($"{name}: {result} after [{string.Join(" ", seen)}]");
}

static void Show<T>(IEnumerable<T> items) => Console.WriteLine(string.Join(" ", items));
