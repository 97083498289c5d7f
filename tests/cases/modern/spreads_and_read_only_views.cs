// When and how a spread is read, and what a collection expression of a read-only interface allows.
using System.Collections;

List<int> list = [1, 2];
int[] array = [3, 4];
Span<int> span = [5, 6];

Show<int[]>([.. list, Grow(), .. array]);
Show<int[]>([.. list, .. array, Grow()]);
Show<int[]>([0, .. list, Grow(), .. array]);
Show<int[]>([.. span, .. (ReadOnlySpan<int>)array, .. new Queue<int>(array), 7]);
Show<int[]>([.. span, .. (ReadOnlySpan<int>)array, .. new Queue<int>(array)]);
Show<List<int>>([.. span, .. array, .. list]);
Show<List<int>>([.. list.Where(n => n > 1), Grow(), .. list]);
Show<long[]>([.. array, .. list]);
Show<object[]>([.. new[] { "a" }, .. new object[] { 1 }, null]);
Show<object[]>([.. new[] { "a", "b" }]);
Show<char[]>([.. "text"]);
Show<int[]>([.. span]);
Console.WriteLine(((List<int>)[.. array, .. array, 1]).Capacity);

Show<int[]>([.. new Loud()]);
Show<List<int>>([.. new Loud()]);
Show<int[]>([0, .. new Loud()]);
Show<int[]>([.. new Loud(), .. array.Select(n => n)]);
Show<HashSet<int>>([.. new Loud()]);
Show<int[]>([await Task.FromResult(8), .. list, await Task.FromResult(9)]);

IReadOnlyList<string> names = ["a", .. new[] { "b" }];
Console.WriteLine($"{names.Count} {names[1]} {names is string[]} {names is List<string>} {names.Last()} {names}");
var generic = (IList<string>)names;
var plain = (IList)names;
Console.WriteLine($"{generic.IsReadOnly} {plain.IsFixedSize} {generic.IndexOf("b")} {plain.Contains(1)} {plain[0]}");
Console.WriteLine(string.Join(",", new List<string>(names)));
Try(() => generic.Add("c"));
Try(() => generic.Remove("a"));
Try(() => plain[0] = "c");
Try(() => plain.Clear());
Try(() => _ = names[2]);
Try(() => _ = (int[])[.. (int[])null]);
Try(() => _ = (int[])[.. (List<int>)null]);
Try(() => _ = (int[])[1, .. (int[])null]);
Console.WriteLine(Gathered(1, 2) is int[]);

int Grow()
{
    list.Add(list.Count + 1);
    return -1;
}

static IEnumerable<int> Gathered(params IEnumerable<int> items) => items;

static void Show<T>(T items) where T : IEnumerable => Console.WriteLine(string.Join(" ", items.Cast<object>()));

static void Try(Action action)
{
    try { action(); }
    catch (Exception exception) { Console.WriteLine(exception.GetType().Name); }
}

class Loud : ICollection<int>
{
    public int Count => Say("count", 1);
    public bool IsReadOnly => true;
    public void CopyTo(int[] array, int index) => array[index] = Say("copy", 7);
    public IEnumerator<int> GetEnumerator() => new List<int> { Say("enumerate", 7) }.GetEnumerator();
    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
    public void Add(int item) { }
    public void Clear() { }
    public bool Contains(int item) => false;
    public bool Remove(int item) => false;

    static int Say(string what, int result)
    {
        Console.Write(what + " ");
        return result;
    }
}
