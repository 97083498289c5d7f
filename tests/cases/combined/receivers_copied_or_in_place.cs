// When a struct receiver is the variable itself, when it is a copy, and how often a target's operands are evaluated.
var box = new Box();
box.Fixed.Bump(); box.Loose.Bump(); box.Property.Bump(); box.Ref.Bump(); box.RefReadonly.Bump(); Box.Shared.Bump();
Console.WriteLine($"{box.Fixed.N} {box.Loose.N} {box.Property.N} {Box.Shared.N}");

static int ByIn(in Counter c) { c.Bump(); return c.N; }
var local = new Counter();
ByIn(local); ((Counter)local).Bump(); (true ? local : local).Bump();
bool yes = box != null;
(yes ? ref local : ref box.Loose).Bump();
(local = local).Bump();
Console.WriteLine(local.N + " " + local.Peek() + " " + local + local + local.N);

static void Generic<T>(T[] items, ref T item) where T : ICounter
{
    items[0].Bump(); items[0]?.Bump(); items[0].N += 10; items[0].N++;
    T first = item;
    item.Add(Swap(ref item, items[0]));
    Console.WriteLine($"{items[0].N} {first.N} {item.N}");
}
static int Swap<T>(ref T item, T other) { item = other; return 100; }
Generic(new Counter[1], ref local);
ICounter reference = new Tally();
Generic(new ICounter[] { new Tally() }, ref reference);

static T Say<T>(T value) { Console.Write($"({value})"); return value; }
var grid = new int[2, 2] { { 1, 2 }, { 3, 4 } };
grid[Say(1), Say(0)] *= Say(5);
byte[] bytes = [250];
Console.WriteLine(bytes[Say(0L)]++ + " " + (bytes[Say(0u)] += 10) + " " + grid[1, 0]);
object[] covariant = new string[] { "a" };
covariant[Say(0)] += "b";
int?[] maybe = [null];
Console.WriteLine((maybe[Say(0)] ??= Say(3)) + (maybe[0] ??= Say(4)) + "" + covariant[0] + maybe[0]++ + ++maybe[0]);
box[second: Say("s"), first: Say(1)] += Say(2);
var list = new List<int> { 1, 2, 3 };
list[^Say(1)] <<= 33;
(list[0], list[1], local.N) = (list[1], list[0], list[2]);
Console.WriteLine(string.Join(",", list) + " " + local.N);
int order = 1;
order += order++ + (order = 10);
static string Named(int a, int b) => $"{a} {b}";
Console.WriteLine(Named(b: order, a: order++));

interface ICounter { int N { get; set; } void Bump(); void Add(int n); }

struct Counter : ICounter
{
    public int N { get; set; }
    public void Bump() => N++;
    public void Add(int n) => N += n;
    public readonly int Peek() { Bump(); return N; }
    public override string ToString() => "c" + N++;
}

class Tally : ICounter
{
    public int N { get; set; }
    public void Bump() => N++;
    public void Add(int n) => N += n;
}

class Box
{
    public static readonly Counter Shared;
    public readonly Counter Fixed;
    public Counter Loose;
    static Box() { Shared.Bump(); }
    public Box() { Fixed.Bump(); Action later = () => Fixed.Bump(); later(); }
    public Counter Property { get; set; }
    public ref Counter Ref => ref Loose;
    public ref readonly Counter RefReadonly => ref Loose;
    public int this[int first, string second] { get => first; set => Console.WriteLine($"{first}{second}{value}"); }
}
