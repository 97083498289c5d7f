// What Roslyn makes of an empty positional pattern, an odd `bool`, a default handler and a struct set in parts.
using System.Runtime.CompilerServices;

Console.WriteLine(new Nothing() is () and (_, _) and var (_, _) and { Size: _ });
Console.WriteLine(new Nothing() is (_, 2));
byte two = 2;
switch (Unsafe.As<byte, bool>(ref two))
{
    case true: Console.WriteLine("true"); break;
    case false: Console.WriteLine("false"); break;
}

DefaultInterpolatedStringHandler text = new();
text.AppendFormatted(1);
Console.WriteLine(text.ToStringAndClear());
text.AppendLiteral("again");
Console.WriteLine(text.ToStringAndClear());

Pair pair = new(pair.Left = 1, pair.Right = pair.Left + 1);
Console.WriteLine(pair.Left + pair.Right);
IRunner runner = new Runner();
runner.Run("span".AsSpan());
Console.WriteLine($@"{2:0""
a""}");

class Nothing
{
    public int Size => throw new InvalidOperationException();
    public void Deconstruct() => Console.WriteLine("called");

    public void Deconstruct(out int first, out int second)
    {
        Console.WriteLine("called for two");
        (first, second) = (1, 2);
    }
}

struct Pair(int left, int right) { public int Left = left, Right = right; }

interface IRunner { void Run<T>(scoped T value) where T : allows ref struct; }

class Runner : IRunner { void IRunner.Run<T>(scoped T value) => Console.WriteLine(typeof(T).Name); }
