using First;
using Second;
using Mark = First.MarkAttribute;

foreach (string word in new OptionalEnumerator())
    Console.WriteLine(word);

Console.WriteLine(new Counted().Reads + " " + new Doubled().Value);
Console.WriteLine(new Defaulted().Count());
new HeirOfPalette().Paint();
Console.WriteLine((new Callable() == null) + " " + (new Callable() != null));
Console.WriteLine(IsNothing("") + " " + IsNothing<string>(null));

Console.WriteLine(string.Join(",", from n in Digits where n > 6 select n * 2));
Console.WriteLine(string.Join(",", from long n in Digits select n + 1));

Halves.Show(second: 2, first: 1);
Console.WriteLine(new HasFinalizer().Finalize);

static bool IsNothing<T>(T value) where T : class => value is default(T);

class Words
{
    public IEnumerator<string> GetEnumerator() { yield return "base"; }
}

class OptionalEnumerator : Words
{
    public IEnumerator<int> GetEnumerator(int start = 0) { yield return start; }
}

class Stepped
{
    public Stepped()
    {
        Value++;
        Value += 2;
    }

    public virtual int Value { get; }
}

class Counted : Stepped
{
    public int Reads;

    public override int Value => ++Reads;
}

class Doubled
{
    public Doubled()
    {
        Value = 3;
        Value += 1;
    }

    public int Value => field * 2;
}

abstract class Variadic
{
    public abstract int Count(params int[] items);
}

class Defaulted : Variadic
{
    public override int Count(int[] items = null) => items?.Length ?? -1;
}

class Colour
{
    public static void Mix() => Console.WriteLine("mixed");
}

class Palette
{
    public Colour Colour { private get; set; }
}

class HeirOfPalette : Palette
{
    public void Paint() => Colour.Mix();
}

struct Callable
{
    public static implicit operator Delegate(Callable value) => null;
}

[Mark]
static class Digits
{
    public static IEnumerable<int> Where(Func<int, bool> test) => Enumerable.Range(0, 10).Where(test);

    public static IEnumerable<T> Cast<T>() => [default];
}

static partial class Halves
{
    public static partial void Show(int first, int second);

    public static partial void Show(int second, int other) => Console.WriteLine(second + " " + other);
}

class HasField
{
    public int Finalize = 4;
}

class HasFinalizer : HasField
{
    ~HasFinalizer() { }
}

namespace First
{
    class MarkAttribute : Attribute;
}

namespace Second
{
    class MarkAttribute : Attribute;
}
