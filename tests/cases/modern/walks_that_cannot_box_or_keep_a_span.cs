// `foreach` over a ref struct through its interface, and over an inline array in an iterator or an async method.
using System.Collections;
using System.Runtime.CompilerServices;

foreach (int number in new Window())
    Console.WriteLine(number);
Walk(new Window());
Console.WriteLine(string.Join(" ", Items(new Holder())));
await Later();

static void Walk<T>(T source) where T : IEnumerable<int>, allows ref struct
{
    foreach (int number in source)
        Console.WriteLine(number);
}

static IEnumerable<int> Items(Holder holder)
{
    foreach (int number in new Three())
        yield return number;
    Holder first = holder;
    foreach (int number in holder.Numbers)
    {
        first.Numbers[2]++;
        holder = new Holder();
        yield return number;
    }
}

static async Task Later()
{
    Three local = default;
    foreach (int number in local)
    {
        await Task.Yield();
        local[1] = 4;
        Console.WriteLine(number);
    }
}

[InlineArray(3)]
struct Three { int _first; }

class Holder { public Three Numbers; }

ref struct Window : IEnumerable<int>, IEquatable<Window>
{
    public bool Equals(Window other) => true;
    IEnumerator<int> IEnumerable<int>.GetEnumerator() => Enumerable.Range(8, 2).GetEnumerator();
    IEnumerator IEnumerable.GetEnumerator() => throw new NotSupportedException();
}
