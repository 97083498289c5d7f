using System.Collections;
using System.Runtime.CompilerServices;

static T Log<T>(T value) { Console.Write($"{value} "); return value; }

int[] cells = [0, 0, 0];
(cells[Log(0)], (cells[Log(1)], cells[Log(2)])) = (Log(10), new Pair(Log(20), Log(30)));
Console.WriteLine(string.Join(",", cells));

(long wide, double real) = new Pair(1, 2);
(string none, byte small) = (null, 200);
(int first, int second) = (default, default);
var (_, (inner, _)) = (Log("a"), (Log("b"), Log("c")));
Console.WriteLine($"{wide} {real} {none is null} {small} {first} {second} {inner}");
Console.WriteLine((first, second) = (second + 1, first + 2));
var (a1, _, _, _, _, _, _, a8, a9) = Nine();
Console.WriteLine(a1 + a8 + a9);

var tape = new Tape();
Console.WriteLine(tape[^Log(1)]);
tape[^2] += 5;
Console.WriteLine(tape[Log(1)..^Log(2)]);
Console.WriteLine(tape[..Log(3)]);
Range middle = 1..^1;
Index last = ^1;
Console.WriteLine($"{tape[middle]} {tape[last]} {"hello"[middle]} {cells[middle][0]} {cells[last]}");
int? maybe = null, two = 2;
Console.WriteLine($"[{^maybe}] [{^two}] [{two..}] [{maybe..two}]");

var point = new { X = 1, Y = "y", cells.Length };
Console.WriteLine(point with { Length = Log(7), X = Log(8) });
Console.WriteLine(point.Equals(new { X = 1, Y = "y", Length = 3 }));

Bag bag = [1, .. cells, 2];
Built<long> built = [.. bag, 3];
IList<object> mixed = [.. "ab", 1, null];
Console.WriteLine($"{string.Join(",", built)} {mixed.Count}");

FormattableString text = $"{{{1,3:X2}}} {"s"}";
Console.WriteLine(text.Format + " " + text.ArgumentCount);

var query =
    from n in cells
    let half = n / 2
    from c in "xy"
    join m in new[] { 5, 15, 15 } on half equals m into matches
    where c != 'y' || n > 10
    orderby matches.Count() descending, c, n descending
    group (c, half) by n into g
    select $"{g.Key}:{string.Concat(g)}";
Console.WriteLine(string.Join(" ", query));
Console.WriteLine(string.Concat(from string s in new object[] { "p", "q" } from int k in cells select s + k));

static (int, int, int, int, int, int, int, int, int) Nine() => (1, 2, 3, 4, 5, 6, 7, 8, 9);

record Pair(int Left, int Right);

class Tape
{
    public int Length { get { Console.Write("length "); return 10; } }
    public int this[int index] { get => index; set => Console.WriteLine($"[{index}] = {value}"); }
    public string Slice(int start, int count) => $"{start}+{count}";
}

class Bag : IEnumerable<int>
{
    readonly List<int> items = [];
    public void Add(int item) => items.Add(-item);
    public IEnumerator<int> GetEnumerator() => items.GetEnumerator();
    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
}

[CollectionBuilder(typeof(Built), nameof(Built.Create))]
class Built<T>(T[] items) : IEnumerable<T>
{
    public IEnumerator<T> GetEnumerator() => ((IEnumerable<T>)items).GetEnumerator();
    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
}

static class Built
{
    public static Built<T> Create<T>(ReadOnlySpan<T> items) => new(items.ToArray());
}
