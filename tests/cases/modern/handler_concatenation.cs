// A sum of interpolated strings goes to one handler.
using System.Runtime.CompilerServices;
using static System.Console;

int x = 1;
M($"a{x}" + $"b" + ($"c{(x > 0 ? "p" : null)}"));
void M(H h)
{
}

[InterpolatedStringHandler]
struct H(int a, int b)
{
    public void AppendLiteral(string s) => WriteLine($"L{s}{a}{b}");
    public void AppendFormatted(int i) => WriteLine(i);
    public void AppendFormatted(string s) => WriteLine("S" + s);
}
