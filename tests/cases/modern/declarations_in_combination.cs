// Declarations whose metadata is easy to get wrong: bridges, partial members, records in generic hierarchies,
// names found through bases and aliases, and extension blocks with constraints.
global using Pair = (int Left, int Right);
using System.Runtime.CompilerServices;
using Shapes.Inner;
using static Shapes.Tree<string>;

ISortable sortable = new Numbers { 3, 1, 2 };
sortable.Sort();
Console.WriteLine(string.Join(",", (Numbers)sortable) + " " + sortable.ConvertAll(n => n * 0.5)[0]);
Console.WriteLine(Named<Derived>() + " " + ((IReader)new Derived()).Read(4) + " " + ((IGrid)new Grid())[2]);
Console.WriteLine(new Parts(2) { Width = 5 }.Describe());
Parts parts = new(1);
parts.Changed += () => { };

Box<Pair> box = new Labelled<Pair>((1, 2), "pair");
Console.WriteLine($"{box with { Item = (3, 4) }} {box == new Labelled<Pair>((1, 2), "pair")} {box.Item.Right}");
var (size, name) = new Square(3);
Console.WriteLine($"{size} {name} {new Square(3) with { Size = 4 }} {new Point(1, 2) with { Y = 5 }}");

Node node = new Oak.Node { Value = "leaf" };
Console.WriteLine(node.Value + " " + node.GetType().Name + " " + new Local().GetType().Name.EndsWith("Local"));
Finder finder = new Eager();
Console.WriteLine($"{finder.Find<int>(null)}|{finder.Find<string>(null)}|{finder.Self.GetType().Name} {new Eager().Self.Only}");
Console.WriteLine($"{new[] { 4, 9 }.Largest} {List<int>.Of(7)[0]} {(new[] { 1 } + 2).Length}");

static string Named<T>() where T : INamed => T.Name;

interface ISortable { void Sort(); List<U> ConvertAll<U>(Converter<int, U> converter); }
class Numbers : List<int>, ISortable;

interface INamed { static abstract string Name { get; } }
interface IReader { int Read(in int value); }
class Base { public static string Name => "base"; public int Read(in int value) => value + 1; }
class Derived : Base, INamed, IReader;

interface IGrid { int this[int index] { get; } }
class Grid : IGrid { [IndexerName("Cell")] public int this[int index] => index * 2; }

partial class Parts
{
    public partial Parts(int depth);
    public partial int Width { get; set; }
    public partial event Action Changed;
    partial void Trace(string text);
    private partial string Format<T>(T value, string unit = "cm");
    public string Describe()
    {
        Trace(Format(0 / Width.CompareTo(5)));
        return Format(Width * depth);
    }
}

partial class Parts
{
    readonly int depth;
    public partial Parts(int depth) => this.depth = depth;
    public partial int Width { get; set => field = value + 0; }
    public partial event Action Changed { add => Console.WriteLine("added"); remove { } }
    private partial string Format<T>(T value, string unit) => value + unit;
}

record Box<T>(T Item);
sealed record Labelled<T>(T Item, string Label) : Box<T>(Item);
abstract record Shape { public abstract string Name { get; init; } public sealed override string ToString() => Name + "!"; }
record Square(int Size, string Name = "square") : Shape;
readonly record struct Point(int X, int Y);

class Finder
{
    public virtual string Find<T>(T? value) where T : struct => "base";
    public virtual string Find<T>(T? value) where T : class => "base";
    public virtual Finder Self => this;
}

class Eager : Finder
{
    public string Only => "only";
    public override string Find<T>(T? value) => "value " + value.HasValue;
    public override string Find<T>(T? value) where T : class => "reference";
    public override Eager Self => this;
}

file class Local;

static class Extras
{
    extension<T>(T[] items) where T : IComparable<T>
    {
        public T Largest => items.Max();
        public static T[] operator +(T[] left, T right) => [.. left, right];
    }

    extension<T>(List<T>)
    {
        public static List<T> Of(T item) => [item];
    }
}

namespace Shapes
{
    class Tree<T> { public class Node { public T Value; } }

    namespace Inner
    {
        class Oak : Tree<string>;
    }
}
