// Inline arrays as fields, as `in` parameters, as results and inside each other.
using System.Runtime.CompilerServices;
using static System.Console;

var h = new H();
h.Names[0] = "a";
h.Names[^1] = "z";
GC.Collect();
WriteLine(string.Join("|", h.Names[..].ToArray()));
Show(h.Names);
void Show(in Three<string> t)
{
    foreach (var s in t)
        Write(s ?? "-");
    WriteLine(t[2]);
}

Three<int> Make()
{
    Three<int> t = default;
    t[1] = 5;
    return t;
}

WriteLine(Make()[1]);
foreach (var x in Make())
    Write(x);
var copy = Make();
var other = copy;
other[1]++;
int[] all = [..other];
WriteLine(all.Sum() + copy[1]);
Three<Three<byte>> g = new();
g[1][2] = 7;
WriteLine(g[1][2] + Unsafe.SizeOf<Three<Three<byte>>>());
int Sum(ReadOnlySpan<int> s) => s[0] + s[1];
WriteLine(Sum(copy));
T First<T>(Span<T> s) => s[0];
try
{
    int i = 3;
    copy[i] = 1;
}
catch (IndexOutOfRangeException)
{
    WriteLine("range");
}

(copy[0], copy[1]) = (copy[1], copy[0]);
WriteLine(First<int>(copy));
class H
{
    public Three<string> Names;
}

[InlineArray(3)]
struct Three<T>
{
    private T first;
}
