// Operands evaluated before an await keep their values, and variables keep their identity.
static async Task<T> Later<T>(T value) { await Task.Yield(); Console.Write($"<{value}>"); return value; }
static T Now<T>(T value) { Console.Write($"({value})"); return value; }
static void Three(int a, ref int b, int c) { b += a + c; }

int x = 1;
Console.WriteLine(x + await Later(x = 5) + x);
int[] cells = [1, 2, 3];
var original = cells;
cells[Now(1)] += await Later((cells = [7, 8, 9]).Length);
Three(Now(1), ref cells[Now(2)], await Later(10));
Console.WriteLine(string.Join(",", original) + " " + string.Join(",", cells));

var holder = new Holder();
holder.Point.Move(await Later(2));
holder.Point.X += await Later(3);
holder[Now(0)] += await Later(4);
var points = new Point[1];
points[0].Move(await Later(6));
Console.WriteLine($"{holder.Point.X} {holder[0]} {points[0].X,3} {await Later(1.5):F2}|");

Console.WriteLine(Now(false) && await Later(true) || await Later(false) ? await Later("a") : Now("b"));
string none = null;
Console.WriteLine(none?.Insert(await Later(0), "x") ?? "ab"?.Insert(await Later(1), "-"));
none ??= await Later("set");
var made = new Holder { Point = { X = await Later(8) }, List = { Now(1), await Later(2) } };
int[] spread = [Now(0), .. await Later(Enumerable.Range(1, 2).Count()) > 1 ? made.List : [], await Later(3)];
Console.WriteLine(none + made.Point.X + string.Concat(spread));
(x, holder.Point.X) = (await Later(20), await Later(30));
Console.WriteLine((x, holder.Point.X, await Later(40)));

foreach (object shape in new object[] { (1, "a"), (2, "b"), new[] { 1, 2, 3 }, "text", 4.5 })
{
    Console.WriteLine(shape switch
    {
        (int n, string s) when await Later(n > 1) => s + await Later(n),
        (int n, _) => "pair " + n,
        int[] and [var first, .. var rest] when await Later(rest.Length) == 2 => $"{first}+{rest[^1]}",
        string { Length: var length } s => s[..await Later(length - 1)],
        _ => await Later("other"),
    });
}

var pending = new Queue<int>([1, 2]);
while (pending.TryDequeue(out var next)) { await Task.Yield(); Console.Write(next); }
{ Span<int> local = stackalloc int[2]; local[1] = 4; ref int second = ref local[1]; Console.Write(second); }
await Task.Yield();
Func<int, Task<int>> add = async n => x += await Later(n);
Console.WriteLine(await add(await add(1)));
var mover = new Point();
Console.WriteLine(await mover.MoveLater() + " " + mover.X);
Console.WriteLine(await Generic(new Point()));
static async ValueTask<string> Generic<T>(T item) where T : IMovable { item.Move(await Later(2)); item.Move(1); return item.ToString(); }

interface IMovable { void Move(int by); }

struct Point : IMovable
{
    public int X;
    public void Move(int by) => X += by;
    public async Task<int> MoveLater() { X++; await Task.Yield(); X++; return X; }
    public override string ToString() => "P" + X;
}

class Holder
{
    public Point Point;
    public List<int> List = [];
    int stored = 100;
    public int this[int i] { get => stored; set => stored = value; }
}
