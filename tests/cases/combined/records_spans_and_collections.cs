// Synthesized members, spans and collection expressions, in generic code and under a full evaluation stack.
var a = new Leaf<int?>(1, null) { Tags = ["x"] };
Node b = a with { };
Console.WriteLine($"{a == b} {a.Equals((Node)new Node(1))} {new Node(1) != a} {a.GetHashCode() == b.GetHashCode()} {a with { Value = 2, Tags = null }}");
Console.WriteLine($"{new Empty()} {new Outer(new(1.5, DayOfWeek.Monday), double.NaN) == new Outer(new(1.5, DayOfWeek.Monday), double.NaN)} {new Inner(0.5, 0)}");
Console.WriteLine(new Inner(2, DayOfWeek.Friday).GetHashCode() + " " + new Pair(3, -4L).GetHashCode());
var anonymous = new { Id = 1, Inner = new { Text = (string)null, Day = DayOfWeek.Friday }, Empty = new { } };
Console.WriteLine($"{anonymous with { Id = 2 }} {anonymous.Equals(anonymous with { })} {anonymous.Equals(null)}");
var wide = (1, 2, 3, 4, 5, 6, 7, 8, Nine: "9", 10, 11, 12, 13, 14, 15L);
wide.Nine += "!"; wide.Item15++;
Console.WriteLine(wide + " " + (wide == (1, 2, 3, 4, 5, 6, 7, 8, "9!", 10, 11, 12, 13, 14, 16)));

static IEnumerable<int> Lazy(int n) { try { for (int i = 0; i < n; i++) yield return i; } finally { Console.Write("~"); } }
static int Sum(int first, params ReadOnlySpan<int> rest) { foreach (int n in rest) first += n; return first; }
int[] source = [1, 2, 3];
source[Sum(0, [.. Lazy(2)])] += Sum(source[0], [.. Lazy(3), .. source.AsSpan(1)]) + (source.Length > 1 ? Sum(0, [.. Lazy(4)]) : 0);
List<List<long>> nested = [[.. source], [], [.. Lazy(2), Sum(1, 2, 3)]];
HashSet<object> set = [.. "aba", .. nested[2], null];
Console.WriteLine($"{string.Join("|", nested.Select(l => string.Join(",", l)))} {set.Count} {new Holder([.. Lazy(2)]).Count}");

Span<int> previous = stackalloc int[1];
for (int i = 1; i <= 3; i++)
{
    Span<int> fresh = stackalloc int[2];
    fresh[0] += previous[0] + i;
    previous[0] = -1;
    previous = fresh;
}
static int Depth(int n) { Span<long> own = stackalloc long[4] { n, 0, 0, n }; if (n > 0) own[1] = Depth(n - 1); return (int)(own[0] + own[1] + own[2] + own[3]); }
static int Zeroed<T>() where T : unmanaged { Span<T> items = stackalloc T[3]; return items.Length + items[2].GetHashCode(); }
static int Dirty() { Span<byte> bytes = stackalloc byte[33]; int before = bytes[32]; bytes.Fill(9); return before; }
Console.WriteLine($"{previous[0]} {Depth(3)} {Zeroed<Pair>()} {Dirty() + Dirty()} {Sum(1, stackalloc[] { 2, 3 })} {(stackalloc char[0]).Length}");
static ReadOnlySpan<byte> Table() => [1, 2, 3];
static Span<int> Writable() => new[] { 1, 2 };
Writable()[0] = 5;
Console.WriteLine($"{Table()[^1]} {Writable()[0]} {"hé"u8.Length} {"text".AsSpan(1),5}|{new Span<char>(['a'])}|{null}|{(int?)null,2}|{1m / 4:0.0}|{-0.50m}");

record Node(int Id) { protected int Hidden = 3; public virtual string Kind => "node"; }
sealed record Leaf<T>(int Id, T Value) : Node(Id) { public List<string> Tags; public override string Kind => "leaf"; }
record Empty;
record struct Inner(double X, DayOfWeek Day);
record struct Pair(int A, long B);
record Outer(Inner Inner, double Y);
class Holder(List<int> items) : List<int>([.. items, .. items.Select(n => n)]);
