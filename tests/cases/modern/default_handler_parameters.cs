// The library's own handler as the type of a parameter and of a local.
using System.Runtime.CompilerServices;
using static System.Console;

static string F(ref DefaultInterpolatedStringHandler h) => h.ToStringAndClear();
static string G(DefaultInterpolatedStringHandler h) => h.ToString();
int x = 3;
WriteLine(F($"a{x, 4:D2}b") + G($"{x}" + $"c{x}"));
DefaultInterpolatedStringHandler d = $"q{x}";
WriteLine(d.ToStringAndClear());
