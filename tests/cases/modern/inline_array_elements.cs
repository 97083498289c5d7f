// An inline array is indexed, sliced and walked in place.
using System.Runtime.CompilerServices;
using static System.Console;

var b = new Buf<int>();
for (int i = 0; i < 4; i++)
    b[i] = i * i;
b[^1]++;
foreach (var x in b)
    Write(x);
Span<int> s = b;
s[0] = 7;
ReadOnlySpan<int> r = b[1..];
WriteLine(b[0] + " " + r.Length);
foreach (ref var x in b)
    x++;
WriteLine(b[2]);
[InlineArray(4)]
struct Buf<T>
{
    T e;
}
