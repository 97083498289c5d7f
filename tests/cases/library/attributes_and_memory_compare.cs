// Attributes compare by their fields, memory by its place, and a trace shows lines only when asked.
using System.Diagnostics;

Console.WriteLine(new Tag("a", [1, 2]).Equals(new Tag("a", [1, 2])));
Console.WriteLine(new Tag("a", [1, 2]).Equals(new Tag("a", [1, 3])));
Console.WriteLine(new Tag("a", []) { Weight = 1 }.Equals(new Tag("a", [])));
Console.WriteLine(new Tag("a", [1]).GetHashCode() == new Tag("a", [1]).GetHashCode());

int[] items = [1, 2, 3];
Console.WriteLine(items.AsMemory(1).Equals(items.AsMemory(1, 2)));
Console.WriteLine(items.AsMemory().Equals(items.ToArray().AsMemory()));
Console.WriteLine(((object)items.AsMemory()).Equals((ReadOnlyMemory<int>)items));

string trace = new StackTrace().ToString();
Console.WriteLine(trace.Contains(":line") || trace.Contains("StackTrace"));

class Weighted : Attribute
{
    public double Weight { get; set; }
}

class Tag(string name, int[] numbers) : Weighted
{
    public string Name => name;

    public int[] Numbers => numbers;
}
