// What the language itself offers, and enums and types at run time.
using static Bench;

int[] ints = Sample.Ints(200);
string[] words = Sample.Words(200);
Shape[] shapes = Sample.Of<Shape>(200, random => random.Next(3) switch
{
    0 => new Circle(random.Next(9)),
    1 => new Square(random.Next(9)),
    _ => new Box(random.Next(9), random.Next(9)),
});
object[] objects = [.. ints.Select(object (number) => (number % 4) switch { 0 => number, 1 => $"{number}", 2 => number * 0.5, _ => shapes[0] })];
Point[] points = [.. ints.Select(number => new Point(number % 10, number % 7))];
Colour[] colours = Sample.Of(200, random => (Colour)random.Next(6));
Access[] rights = Sample.Of(200, random => (Access)random.Next(1, 16));
string[] colourNames = [.. colours.Select(colour => colour.ToString())];
int[,] grid = new int[40, 40];
var source = new Source();
long raised = 0;
source.Changed += amount => raised += amount;
source.Changed += amount => raised -= 1;
var lazy = new Lazy<string>(() => "ready");
var weak = new WeakReference<string[]>(words);

Each(shapes, "virtual calls", shape => shape.Area());
Each(shapes, "type patterns", shape => shape switch { Circle { Radius: > 4 } => 1, Square(var side) => side, Box => 3, _ => 0 });
Each(objects, "casts and unboxing", item => item is int number ? number : item is IComparable ? 1 : item as Shape is null ? 2 : 3);
Each(ints, "boxing", number => Escape((object)number));
Each(words, "a switch on strings", word => word switch { "the" => 1, "of" => 2, "and" => 3, "between" => 4, "morning" => 5, "River" => 6, "which" => 7, _ => 0 });
Each(ints, "list patterns", number => (ReadOnlySpan<int>)[number % 3, number % 5, 1] switch { [0, .., 1] => 1, [_, > 2, _] => 2, _ => 3 });
Each(shapes, "equality of records", shape => Flag(shape == shapes[5]));
Each(points, "records of structs, `with` and hashing", point => Flag((point with { X = 3 }).GetHashCode() == point.GetHashCode()));
Each(shapes, "ToString of a record", shape => shape.ToString().Length);
Each(ints, "Equals of a plain struct", number => Flag(new Plain(number, 1).Equals(new Plain(5, 1))));
Each(ints, "anonymous types", number => Flag(new { number, Odd = number % 2 }.Equals(new { number = 5, Odd = 1 })));
Each(ints, "tuples", number => (number % 9, number % 4).CompareTo((4, 2)) + Flag((number, 1) == (7, 1)));
Each(ints, "nullable values", number => ((number % 3 == 0 ? null : (int?)number) + 1 ?? -1));
Each(ints, "closures", number => Apply(other => other + number, 3));
Each(shapes, "delegates of virtual methods", shape => Escape(new Func<int>(shape.Area)));
Each(ints, "params and collection expressions", number => Total([number, .. ints.AsSpan(0, 3), 4]));
Time("events", () =>
{
    raised = 0;
    foreach (int number in ints)
        source.Raise(number);
    return raised;
});
Each(ints, "adding and removing handlers", number =>
{
    Action<int> handler = _ => raised++;
    source.Changed += handler;
    source.Changed -= handler;
    return number;
});
Time("iterators", () =>
{
    long total = 0;
    foreach (int number in Evens(1000))
        total += number;
    return total;
});
Time("nested iterators", () => Walk(7).Count());
Time("recursion", () => Fibonacci(20));
Time("checked arithmetic", () =>
{
    long total = 0;
    foreach (int number in ints)
        total = checked(total + number * 3L - 1);
    return total;
});
Time("rectangular arrays", () =>
{
    for (int y = 1; y < grid.GetLength(0); y++)
    {
        for (int x = 1; x < grid.GetLength(1); x++)
            grid[y, x] = (grid[y - 1, x] + grid[y, x - 1] + 1) % 1000;
    }
    return grid[39, 39];
});
Time("allocating a tree", () => Node.Grow(9).Size());
Each(ints, "allocating arrays", number => Escape(new long[number % 64]));
Each(ints, "using and finally", number =>
{
    using var resource = new Resource();
    return number;
});
Each(ints[..10], "throwing and catching", number =>
{
    try
    {
        return Fail(3);
    }
    catch (InvalidOperationException error) when (number >= 0)
    {
        return error.Message.Length;
    }
});

Each(ints, "new T(), a class", number => Escape(Make<Resource>()));
Each(ints, "new T(), a struct", number => Make<Point>().X + number);
Each(ints, "Activator.CreateInstance", number => Escape(Activator.CreateInstance(typeof(Resource))!));
Each(objects, "GetType and Name", item => item.GetType() == typeof(string) ? 1 : item.GetType().Name.Length);
Each(ints, "Convert.ChangeType", number => (long)Convert.ChangeType(number, typeof(long)));
Each(ints, "Lazy", number => lazy.Value.Length);
Each(ints, "WeakReference", number => Flag(weak.TryGetTarget(out _)));
Each(colours, "enum, ToString", colour => colour.ToString().Length);
Each(colours, "enum, interpolated", colour => $"a {colour} one".Length);
Each(rights, "enum, ToString of flags", access => access.ToString().Length);
Each(rights, "enum, HasFlag", access => Flag(access.HasFlag(Access.Write)));
Each(colourNames, "enum, Parse", name => (int)Enum.Parse<Colour>(name));
Each(colourNames, "enum, TryParse ignoring case", name => Flag(Enum.TryParse(name, true, out Colour _)));
Each(colours, "enum, IsDefined and GetName", colour => Flag(Enum.IsDefined(colour + 2)) + Enum.GetName(colour)!.Length);
Each(colours, "enum, GetValues", colour => (int)Enum.GetValues<Colour>()[(int)colour]);
Each(colours, "enum, Equals and CompareTo", colour => Flag(colour.Equals(Colour.Red)) + Math.Sign(colour.CompareTo(Colour.Green)));

Run(args);

static long Escape(object item) => Flag((Source.Latest = item) != null);
static long Apply(Func<int, int> function, int argument) => function(function(argument));
static long Total(params int[] items) => items[0] + items[^1];
static int Fibonacci(int n) => n < 2 ? n : Fibonacci(n - 1) + Fibonacci(n - 2);
static long Fail(int depth) => depth == 0 ? throw new InvalidOperationException("failed") : 1 + Fail(depth - 1);
static T Make<T>() where T : new() => new();

static IEnumerable<int> Evens(int count)
{
    for (int i = 0; i < count; i++)
        yield return 2 * i;
}

static IEnumerable<int> Walk(int depth)
{
    yield return depth;
    for (int child = 0; child < 2 && depth > 0; child++)
    {
        foreach (int below in Walk(depth - 1))
            yield return below;
    }
}

abstract record Shape
{
    public abstract int Area();
}

record Circle(int Radius) : Shape
{
    public override int Area() => 3 * Radius * Radius;
}

record Square(int Side) : Shape
{
    public override int Area() => Side * Side;
}

record Box(int Width, int Height) : Shape
{
    public override int Area() => Width * Height;
}

record struct Point(int X, int Y);

struct Plain(int first, int second)
{
    public int First = first, Second = second;
}

enum Colour { Red, Orange, Yellow, Green, Blue, Violet }

[Flags]
enum Access { None = 0, Read = 1, Write = 2, Execute = 4, Delete = 8 }

class Source
{
    public static object? Latest;

    public event Action<int>? Changed;

    public void Raise(int amount) => Changed?.Invoke(amount);
}

class Resource : IDisposable
{
    static int s_disposed;

    public void Dispose() => s_disposed++;
}

class Node(Node? left, Node? right)
{
    public static Node Grow(int depth) => depth == 0 ? new Node(null, null) : new Node(Grow(depth - 1), Grow(depth - 1));

    public int Size() => 1 + (left?.Size() ?? 0) + (right?.Size() ?? 0);
}
