// A handler may take what a string cannot format.
using System.Runtime.CompilerServices;
using static System.Console;

Span<int> s = [1, 2];
M($"a{s}{() => 1}");
void M(H h)
{
}

[InterpolatedStringHandler]
struct H(int a, int b)
{
    public void AppendLiteral(string s) => WriteLine($"L{s}{a}{b}");
    public void AppendFormatted(Span<int> i) => WriteLine(i.Length);
    public void AppendFormatted(Func<int> s) => WriteLine(s());
}
