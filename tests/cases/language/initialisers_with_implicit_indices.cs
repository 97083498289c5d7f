// An object initialiser keeps an element's offset, but evaluates the object again for each use.
Show(new Shelf { Row = { [^1] = 1 } });
Show(new Shelf { Row = { [Position()] = 1 } });
Show(new Shelf { Numbers = { [^1] = 1 } });
Show(new Shelf { [Position()] = { [^Number()] = 1, [0] = 2 } });
Show(new Shelf { [^Number()] = { } });
Show(new Shelf { [Position()] = { Next = { [Number()] = { } } } });
Show(new Shelf { [Number()..^Number()] = { [0] = 1, [1] = 2 } });
Show(new Shelf { [Number()..^Number()] = { } });
Console.WriteLine(new Cells { [^1] = 7 }.Last);
Console.WriteLine(new List<int>([1, 2]) { [^1] = 5 }[1]);

static void Show(Shelf shelf) => Console.WriteLine(".");
static Index Position() => Log.Say("position", ^2);
static int Number() => Log.Say("number", 1);

static class Log
{
    public static T Say<T>(string text, T value)
    {
        Console.Write(text + " ");
        return value;
    }
}

struct Cells
{
    public int Last;
    public int Length => 3;
    public int this[int index] { get => Last; set => Last = index * value; }
}

class Row
{
    public int Length => Log.Say("length", 4);
    public Shelf Next => Log.Say("next", new Shelf());
    public int this[int index] { get => 0; set => Log.Say($"set{index}", 0); }
}

class Shelf
{
    public int Count => Log.Say("count", 4);
    public Row Row => Log.Say("row", new Row());
    public int[] Numbers => Log.Say("numbers", new int[2]);
    public Row this[int index] => Log.Say($"get{index}", new Row());
    public Row Slice(int start, int count) => Log.Say($"slice{start},{count}", new Row());
}
