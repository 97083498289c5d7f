// Operands that must wait out an `await`.
using static System.Console;

async Task<T> Y<T>(T t)
{
    await Task.Yield();
    return t;
}

var ss = new S[2];
ss[await Y(1)].X += await Y(2);
ss[0].Add(await Y(3));
int[, ] m =
{
    {
        await Y(1),
        2
    }
};
m[0, await Y(1)] *= await Y(4);
var d = new Dictionary<string, List<int>>
{
    [await Y("a")] = [await Y(1), ..await Y(new[] { 2 })],
    ["b"] = new()
    {
        await Y(5)
    }
};
(ss[0].X, var k) = (await Y(ss[0].X + 1), await Y(2));
int l = 1;
l += await Y(l = 5);
string s = null;
s ??= await Y("z");
WriteLine($"{ss[0].X} {ss[1].X} {m[0, 1]} {d["a"].Count} {l} {s}");
object o = 3;
WriteLine(o switch
{
    int i when await Y(i > 5) => "a",
    int j when await Y(j > 1) => await Y("b" + j),
    _ => "c"
});
WriteLine(s?[await Y(0)..await Y(1)]);
F(ref ss[0].X, await Y(2));
WriteLine(ss[0].X);
void F(ref int a, int b) => a += b;
WriteLine((await Y(1), 2) == (1, await Y(2)));
WriteLine(await Y<int?>(1) + await Y<int?>(2));
await G(new S());
async Task G<T>(T t)
    where T : I
{
    t.Add(await Y(2));
    t.P += await Y(3);
    WriteLine(t.P);
}

WriteLine(new R(1)with { A = await Y(3) });
interface I
{
    void Add(int x);
    int P { get; set; }
}

struct S : I
{
    public int X;
    public void Add(int x) => X += x;
    public int P { get => X; set => X = value; }
}

record R(int A);
