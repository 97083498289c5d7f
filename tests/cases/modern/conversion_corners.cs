// Conversions whose steps are easy to get wrong.
struct Metres
{
    public double Value;
    public static implicit operator Metres(double v) => new Metres { Value = v };
    public static explicit operator int(Metres m) => (int)m.Value;
    public static explicit operator checked int(Metres m) => -1;
    public override string ToString() => Value + "m";
}

class Word
{
    public string Text;
    public static implicit operator Word(string s) => new Word { Text = s ?? "none" };
    public static implicit operator Word(byte b) => new Word { Text = "byte" };
    public static implicit operator Word(long b) => new Word { Text = "long" };
    public static implicit operator Word((byte, string) t) => new Word { Text = "tuple" };
    public static implicit operator string(Word w) => w.Text;
}

class Truth
{
    public static bool operator true(Truth t) => true;
    public static bool operator false(Truth t) => false;
}

enum Small : byte { A = 1, B = A + 1, C = B << 2, D }
interface IShape { int Sides { get; } }
struct Square : IShape { public int Sides => 4; public override string ToString() => "square"; }
class Colour { public static Colour Red = new(); public string Name => "red"; public static string Pick() => "static"; public string Pick(int x) => "instance"; }
class Paint
{
    public Colour Colour = Colour.Red;
    public string Both() => Colour.Name + Colour.Pick() + Colour.Pick(1);
    public static string OnlyType() => Colour.Red.Name;
}

class Counter(int start, string label)
{
    readonly int first = start++;
    public string Label { get; } = label;
    public int Next() => start++ + first;
}

class Nest
{
    public List<int> Items { get; } = new();
    public Nest Inner;
    public Metres Size;
    public Dictionary<string, List<int>> Map = new() { ["a"] = new() };
    public int[] Cells = new int[3];
}

static class Program
{
    const long Big = int.MaxValue + 1L;
    const decimal Price = (decimal)0.1 + (decimal)1e10 + (decimal)0.3f;
    delegate void Change(ref int x);

    static void Show(params object[] all) => Console.WriteLine(string.Join(" ", all.Select(x => x ?? "null")));
    static U Through<T, U>(T x) where T : U => x;
    static T Back<T>(object x) => (T)x;
    static int Sides<T>(T x) where T : IShape => ((IShape)x).Sides + x.Sides;
    static string Text<T>(T x) => x?.ToString();
    static string Key() { Console.Write("key "); return "a"; }
    static void Increment(ref int x) => x++;
    static string Shout(this string s) => s + "!";

    static void Main()
    {
        int? none = null, some = 3;
        Metres m = 2; Metres? lifted = some, empty = none, wrapped = 4f;
        Show(m, lifted, empty, wrapped, (int)m, checked((int)m), (long)m, (byte)m, (int?)empty, (long?)lifted, (int)lifted);
        Word a = "a", b = 1, c = 1000, d = (string)null, e = (1, null), n = null;
        Show((string)a, b.Text, c.Text, d.Text, e.Text, n);
        Show(new Truth() ? "yes" : "no", Small.C, (int)Small.D, (Small)2.9, (decimal)Small.B, (Small)2m, (Small?)some, (long?)(Small?)Small.A, (char)65.5);
        Show(Big, Price, unchecked((byte)-1), unchecked((int)Big), (int)-2.7m, (float)0.1m, (double)0.1f, (ulong)1e19, (nint)5 + 1, (decimal)(nint)some);
        decimal money = 7.9m; double real = -3.5; long wide = 1L << 40;
        Show((int)money, (char)(money + 60), (double?)money, (decimal?)some, (decimal)real, (sbyte)real, (int)wide, (uint)(int)real, (float)wide);
        try { Show(checked((int)wide)); } catch (OverflowException) { Show("overflow"); }
        try { Show((int)none); } catch (InvalidOperationException) { Show("no value"); }
        Show(Through<int, IComparable>(1), Through<string, object>("s"), Through<Square, Square>(default), Back<int?>(null), Back<Small>((byte)1), Sides(new Square()));
        Show((int?)(object)5, (Square)(IShape)new Square(), (Small)(Enum)Small.B, (IComparable)some, (ValueType)none, Text(1), Text<string>(null));
        (int, string) pair = (1, "a"); (long x, object y) wider = pair; (double, string)? maybe = pair; var narrow = ((byte, string))wider;
        (byte, Metres, Word) literal = (1, 2, "w"); var nine = (1, 2, 3, 4, 5, 6, 7, h: 8, 9);
        nine.h++; (long, long, long, long, long, long, long, long, double) longer = nine;
        Show(wider.x, maybe, narrow, literal.Item2, nine.Item8, nine.Item9, longer);
        string[] words = { "a", "b" }; ReadOnlySpan<object> objects = words; Span<string> span = words; ReadOnlySpan<object> viewed = span; ReadOnlySpan<char> chars = "abc";
        IEnumerable<object> sequence = words; IList<object> list = words; Func<string, object> variant = (Func<object, string>)(o => "v");
        Show(objects.Length, viewed[1], chars.Length, sequence.Count(), ((string[])list)[0], variant(""));
        bool flag = words.Length > 1; uint unsigned = 5;
        long target = flag ? 1 : 2u; byte narrowed = flag switch { true => 1, _ => 2 }; int? optional = flag ? null : 1; object mixed = flag ? 1 : "a";
        Show(target, narrowed, optional, mixed, (flag ? 0 : unsigned).GetType(), (flag ? 1 : 2.0).GetType(), (flag ? 'a' : 0).GetType());
        var natural = (int x, int y = 2) => x * y; var packed = (params int[] xs) => xs.Length; var byRef = Increment; Change change = (ref x) => x *= 2;
        int cell = 1; byRef(ref cell); change(ref cell);
        Func<string> closed = "hey".Shout, boxed = new Square().ToString, rewrapped = new Func<string>(closed); Delegate untyped = () => 1; Action<int> ignoring = delegate { };
        Show(natural(4), packed(1, 2, 3), cell, closed(), boxed(), rewrapped(), untyped.GetType().Name, ignoring is not null);
        var counter = new Counter(5, "c");
        Show(new Paint().Both(), Paint.OnlyType(), counter.Next(), counter.Next(), counter.Label);
        var nest = new Nest { Items = { 1, 2 }, Inner = new() { Items = { 3 } }, Size = { Value = 2 }, Map = { [Key()] = { 4, 5 } }, Cells = { [1] = 7, [^1] = 8 } };
        Show(nest.Items.Count, nest.Inner?.Items[0], nest.Inner?.Inner?.Size, nest.Size, nest.Map["a"].Count, nest.Cells[1], nest.Cells[2L], nameof(nest.Inner.Size), typeof(List<>).Name);
    }
}
