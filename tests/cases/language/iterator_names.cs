// An iterator that is printed rather than enumerated shows the name of its state machine.
IEnumerable<int> First() { yield return 1; }
Func<int, int> same = x => x;
IEnumerable<T> Once<T>(T value) { yield return value; }

Console.WriteLine(First());
Console.WriteLine(Once(same(1)));
var box = new Box<string>(1);
Console.WriteLine(box.AfterFields());
Console.WriteLine(box.Property);
Console.WriteLine(box.Generic(2.0));
Console.WriteLine(box.Local());
Console.WriteLine(box.Later());
Console.WriteLine(Plain.Items());
Console.WriteLine(new Plain()[1]);
Console.WriteLine(new Pair(1, 2).Both());

record Pair(int Left, int Right)
{
    public IEnumerable<int> Both() { yield return Left; yield return Right; }
}

class Box<T>(int seed)
{
    public int Low = 1, High = 2;
    const int Limit = 1;
    public int Size { get; set; }
    public event Action Changed = () => { };
    class Inner { }
    public IEnumerable<int> AfterFields() { Changed(); yield return seed + Limit; }
    public IEnumerable<int> Property { get { yield break; } }
    public IEnumerable<U> Generic<U>(U value) { yield return value; }

    public IEnumerable<int> Local()
    {
        Action before = () => { };
        return Walk();
        IEnumerable<int> Walk() { yield return 2; }
    }

    public async IAsyncEnumerable<int> Later() { await Task.Yield(); yield break; }
}

class Plain
{
    static int start = 4;
    public static IEnumerable<int> Items() { yield return start; }
    public IEnumerable<int> this[int index] { get { yield return index; } }
}
