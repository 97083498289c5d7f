// `[IndexerName]` renames the accessors, and overrides and implementations still find them.
using System.Runtime.CompilerServices;

Table table = new Tripled();
table[1] = 5;
Console.WriteLine(table[2] + " " + table["key"]);
INamed named = new Plain();
IPlain plain = new Named();
INamed inherited = new Heir();
INamed hidden = new Hidden();
Console.WriteLine($"{named[1]} {plain[1]} {inherited[1]} {hidden[1]}");
Grid<int> grid = new Numbers();
Console.WriteLine(grid[7]);

class Table
{
    [IndexerName("Cell")]
    public virtual int this[int index] { get => index; set => Console.WriteLine("table"); }

    [IndexerName("Cell")]
    public virtual int this[string key] => 0;
}

class Doubled : Table
{
    public override int this[int index] => 2 * index;
}

class Tripled : Doubled
{
    public override int this[int index] { set => Console.WriteLine("tripled"); }
    public override int this[string key] => key.Length;
}

abstract class Grid<T> { [IndexerName("At")] public abstract T this[T key] { get; } }

class Numbers : Grid<int> { public override int this[int key] => -key; }

interface INamed { [IndexerName("Entry")] int this[int index] { get; } }

interface IPlain { int this[int index] { get; } }

class Plain : INamed { public int this[int index] => 1; }

class Named : IPlain { [IndexerName("Other")] public int this[int index] => 2; }

class Heir : Named, INamed;

class Hidden : INamed { int INamed.this[int index] => 4; }
