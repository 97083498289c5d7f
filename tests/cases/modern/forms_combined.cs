using System.Collections;
using System.Runtime.CompilerServices;

static async Task<T> Later<T>(T value) { await Task.Yield(); return value; }

var cells = new int[3];
var counter = new Counter();
(cells[await Later(1)], counter.Value, var rest) = (await Later(5), await Later(6), await Later((7, "x")));
Console.WriteLine($"{cells[1]} {await Later(counter.Value),3} {rest}");
List<long> gathered = [await Later(1), .. await Later(cells), .. from c in cells where c > 0 select c * 2];
Console.WriteLine(string.Join(",", gathered[(await Later(1))..^(await Later(1))]));
Console.WriteLine(await 3 + await new Ready<int>(4));

var actions = new List<Func<string>>();
foreach (var (key, (low, high)) in new Dictionary<string, Range> { ["a"] = 1..2, ["b"] = ^3.. })
    actions.Add(() => $"{key}:{low}-{high}");
Console.WriteLine(string.Join(" ", actions.Select(action => action())));

Console.WriteLine(Shapes(1.5, "t"));
Console.WriteLine(string.Join(" ", Fibonacci().Take(7)));

var window = new Window([1, 2, 3, 4]);
window[^1]++;
window[^2] = window[^1] * 2;
ref int slot = ref cells[^1];
slot = 9;
Span<int> span = cells;
(span[0], span[^1]) = (span[^1], span[0]);
Console.WriteLine($"{window[3]} {window[2]} {window.Reads} {span[0]} {cells?[^1]} {cells?[1..].Length}");

var sum = from a in new Maybe<int>(2) from b in new Maybe<int>(3) let c = a * b select a + b + c;
Console.WriteLine(sum.Value);
var nested =
    from word in new[] { "ab", "c", "ab" }
    join n in new[] { 1, 2 } on word.Length equals n
    let letters = from letter in word select (letter, n)
    from pair in letters
    group pair.letter by new { word, pair.n } into g
    orderby g.Key.n
    select new { g.Key, Text = new string([.. g]) };
Console.WriteLine(string.Join(" ", nested));

HashSet<int> set = [1, 1, .. cells];
Counter[][] jagged = [[], [counter with { Value = 1 }, default]];
IReadOnlyList<int?> optional = [1, null, .. cells];
ArrayList loose = [1, "two"];
Console.WriteLine($"{set.Count} {jagged[1][0].Value} {optional[^4] is null} {loose[^1]} {Total(1, 2)} {Total()}");
const string Name = "n", Constant = $"<{Name}>";
Console.WriteLine($@"{Constant}\{(cells.Length > 2 ? $"{1.5:F2}" : "")}" + $"{default}{null}{"ab".AsSpan(1),3}");

static string Shapes<T, U>(T first, U second)
{
    var pair = new { first, Inner = new { second }, Nothing = new { } };
    Func<object> make = () => pair with { first = default };
    return $"{pair} {make()}";
}

static IEnumerable<int> Fibonacci()
{
    for (var (a, b) = (0, 1); ; (a, b) = (b, a + b)) yield return a;
}

static int Total(params List<int> items) => items.Sum();

struct Counter { public int Value; }

struct Window(int[] items)
{
    public int Reads;
    public int Count { get { Reads++; return items.Length; } }
    public int this[int index] { get => items[index]; set => items[index] = value; }
}

record Maybe<T>(T Value)
{
    public Maybe<U> Select<U>(Func<T, U> map) => new(map(Value));
    public Maybe<V> SelectMany<U, V>(Func<T, Maybe<U>> next, Func<T, U, V> join) => new(join(Value, next(Value).Value));
}

readonly struct Ready<T>(T value) : INotifyCompletion
{
    public Ready<T> GetAwaiter() => this;
    public bool IsCompleted => true;
    public T GetResult() => value;
    public void OnCompleted(Action next) => next();
}

static class Extensions
{
    public static Ready<int> GetAwaiter(this int value) => new(value * 10);
    public static void Deconstruct(this Range range, out Index start, out Index end) => (start, end) = (range.Start, range.End);
}
