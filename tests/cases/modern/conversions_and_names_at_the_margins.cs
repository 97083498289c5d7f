#pragma warning disable CS8981, CS9198
using System.Collections;
using shade = System.ConsoleColor;

// A collection expression does not convert to a type that it cannot make or fill.
Console.WriteLine(Take.Filled([1]) + " " + Take.Made([1]));

// A lambda may promise not to write what its delegate passes by `ref`.
Bump bump = (in int value) => value + 1;
int number = 1;
Console.WriteLine(bump(ref number));

// A variable that is named as an alias of its type stands for either.
shade shade = shade.Red;
Console.WriteLine(shade.Blue + " " + shade.ToString());

// A type that is named as a constraint's keyword wins.
Console.WriteLine(Label(new unmanaged()));
static string Label<T>(T item) where T : unmanaged => item.Label;

delegate int Bump(ref int value);

class unmanaged { public string Label => "a class"; }

class Unfillable : IEnumerable<int>
{
    public IEnumerator<int> GetEnumerator() => throw new NotSupportedException();
    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
}

class Unmakeable : List<int> { Unmakeable() { } }

static class Take
{
    public static string Filled(Unfillable items) => "unfillable";
    public static string Filled(int[] items) => "array";
    public static string Made(Unmakeable items) => "unmakeable";
    public static string Made(int[] items) => "array";
}
