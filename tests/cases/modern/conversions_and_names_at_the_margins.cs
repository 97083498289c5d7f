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

// The least integers may be written in any base, and a string is compared with `null` at compile time.
const bool IsText = "a" != null;
Console.WriteLine($"{(-0x80000000).GetType()} {(-0x8000000000000000).GetType()} {IsText}");

// A query's keyword cannot start the arm of a conditional.
Console.WriteLine((from item in new object[] { 1, "a" } where item is int? select item).Count());

// An implied index or slice uses the member that takes just integers.
Console.WriteLine($"{new Wide()[^1]} {new Wide()[1..]} {new Wide() is [0, 1]}");

int[] cells = [1, 2];
Console.WriteLine($"{cells.AsMemory().Equals(cells.AsMemory())} {cells.AsMemory(1).Equals((object)cells.AsMemory())}");

class Narrow
{
    public int Length => 2;
    public int this[int index] => index;
    public string Slice(int start, int count) => "narrow";
}

class Wide : Narrow
{
    public int this[double index] => -1;
    public string Slice(long start, long count) => "wide";
}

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
