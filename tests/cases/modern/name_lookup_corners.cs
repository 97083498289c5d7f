// Names that could mean several things.
using System.Numerics;
using System.Text;
using static System.Math;
using static Tools;
using Pair = (int Left, int Right);
using Names = System.Collections.Generic.List<string>;

static class Tools
{
    public const int Limit = Other.Step * 2;
    public static int Max(string a, string b) => Math.Max(a.Length, b.Length);
    public static T Twice<T>(T x) where T : INumber<T> => x + x;
    public static TOut Pipe<TIn, TOut>(this TIn x, Func<TIn, TOut> f) => f(x);
    public static int Count(this Bag bag, int extra) => bag.Count + extra;
    public static void Add(this Stack<int> stack, int x) => stack.Push(x);
    public static void Add<T>(this List<(T, T)> list, T a, T b) => list.Add((a, b));
    public enum Mode { Off, On }

    extension<T>(IEnumerable<T> items)
    {
        public bool IsEmpty => !items.Any();
        public static IEnumerable<T> None => [];
        public static IEnumerable<T> Of(T item) => [item];
        public IEnumerable<U> Map<U>(Func<T, U> f) => items.Select(f);
    }

    extension(StringBuilder text)
    {
        public char Last { get => text[^1]; set => text[^1] = value; }
    }

    extension(ref int number)
    {
        public void Clear() => number = 0;
    }
}

static class Other { public const int Step = (int)Sizes.Large + 1; }
enum Sizes : long { Small = Large - 2, Large = 4, Huge }
class Bag { public int Count => 2; public Func<int, int> Scale = x => x * 3; public event Func<int> Asked; public int Ask() => Asked?.Invoke() ?? -1; }

class Outer<T>
{
    static int made;
    protected static string Secret => typeof(T).Name;
    public class Inner<U> { public string Both => Secret + typeof(U).Name + ++made; }
    public class Heir : Outer<string> { public string Which => Secret; }
}

interface IZero<T> where T : IZero<T>
{
    static abstract T Zero { get; }
    static virtual string Describe() => "default";
    static abstract implicit operator long(T value);
}

struct Count : IZero<Count>
{
    public static Count Zero => new();
    public static implicit operator long(Count value) => 42;
}

class Top { public int Value = 1; public virtual string Name() => "top"; public virtual int Size { get; protected set; } = 1; public virtual string this[int i] => "top"; }
class Middle : Top { public new string Value() => "method"; public override string Name() => "middle"; public override int Size => base.Size + 10; }
class Bottom : Middle
{
    public override string Name() => "bottom";
    public override string this[int i] => "bottom " + base[i];
    public string All() { Size = 5; Func<string> direct = base.Name, late = () => base.Name(); return Value() + Size + direct() + late() + this[0]; }
    public int Lazy { get => field == 0 ? field = 9 : field; }
}

struct Cell
{
    public int Value = 7;
    public int Fixed { get; }
    public Cell() { }
    public Cell(int x) : this() { Fixed = x; Fixed++; }
    public void Bump() => Value++;
}

static class Program
{
    static readonly Cell frozen = new(1);
    static int x = 100;
    static bool parsed = int.TryParse("12", out var twelve) && twelve == 12;
    static void Show(params object[] all) => Console.WriteLine(string.Join(" ", all));
    static string Generic<T>() where T : IZero<T> { long n = T.Zero; Func<string> f = T.Describe; return T.Describe() + n + f(); }
    static T Sum<T>(params T[] xs) where T : INumber<T> => xs.Aggregate(T.Zero, (a, b) => a + b * T.CreateChecked(2));
    static ref int Pick(int[] xs, bool last) => ref last ? ref xs[^1] : ref xs[0];
    delegate ref int Picker(int[] xs);

    static async Task Main()
    {
        Pair pair = (1, 2); Names names = ["a", "bcd"];
        Show(Max(1, 2), Max("a", "bc"), Limit, (long)Sizes.Small, Sizes.Huge, Twice(2.5), Mode.On, pair.Right, PI > 3, parsed);
        var bag = new Bag();
        Show(bag.Count, bag.Count(1), bag.Scale(2), bag.Ask(), 3.Pipe(n => n + 0.5).Pipe(Floor).Pipe(d => $"<{d}>"));
        bag.Asked += () => 8;
        Show(bag.Ask(), new Stack<int> { 1, 2 }.Peek(), new List<(char, char)> { { 'a', 'b' }, ('c', 'd') }[1]);
        var text = new StringBuilder("ab"); text.Last = 'z'; text.Last++; int n0 = 4; n0.Clear();
        Show(names.IsEmpty, IEnumerable<int>.None.IsEmpty, List<int>.Of(1).Map(i => i + 0.5).First(), text, n0);
        Show(new Outer<int>.Inner<bool>().Both, new Outer<int>.Heir().Which, new Outer<int>.Heir.Inner<char>().Both, Generic<Count>(), Sum(1, 2), Sum(1.5m));
        var bottom = new Bottom();
        Show(bottom.All(), bottom.Value, bottom.Lazy, ((Top)bottom).Name());
        frozen.Bump();
        foreach (var cell in new[] { frozen }) { cell.Bump(); Show(frozen.Value, frozen.Fixed, cell.Value, default(Cell).Value, new Cell().Value); }
        { int x = 1; Func<int, int> shadow = x => x + Program.x; Func<int, int, int> drop = (_, _) => x; Func<int, int> one = _ => _; Show(shadow(2), drop(0, 0), one(3)); }
        const int Radix = 10;
        Show(Digits(12345), Digits(8, radix: 2), Echo("e"), new[] { 1 }.Select(Echo).Single());
        static int Digits(int n, int radix = Radix) => n < radix ? 1 : 1 + Digits(n / radix, radix);
        T Echo<T>(T value) { U Inner<U>(U u) => u; return Inner(value); }
        int[] xs = { 1, 2 }; Pick(xs, true) += 5; Picker first = a => ref a[0]; first(xs)++; ref int r = ref xs[0]; r = ref xs[1]; r *= 2;
        Bag nobody = null; nobody?.Scale = null; bag?.Scale = v => -v; nobody?.Asked += () => 1;
        Show(xs[0], xs[1], bag.Scale(1), nobody?.Scale(1) ?? 0, names?[1]?.Length.CompareTo(2));
        var groups = names.SelectMany(s => s, (s, c) => (s, c)).GroupBy(p => p.s.Length, p => p.c, (k, cs) => new { k, Text = string.Concat(cs) });
        Show(groups.ToDictionary(g => g.k, g => g.Text).OrderByDescending(p => p.Key).Zip(xs, (p, i) => p.Value + i).Last(), xs.Sum(a => xs.Max(b => xs.Average(c => a * b * c))));
        Func<int, Func<int, Func<int, long>>> curried = a => b => c => a * b * c;
        var results = await Task.WhenAll(xs.Select(async i => { await Task.Yield(); return i > 2 ? "big" : null; }));
        Show(curried(2)(3)(4), results[1], await Task.Run(async () => await Task.FromResult(1)), await Task.Run(() => 2), Array.ConvertAll(xs, Convert.ToString)[0]);
        var untypedList = new[] { (int a) => a, a => -a }; var typed = object (bool b) => b ? 1 : "no"; var write = (string s) => Console.WriteLine(s);
        write($"{untypedList[1](2)} {typed(false)} {nameof(Outer<>.Heir)} {nameof(bag.Scale)} {nameof(Digits)} {sizeof(Sizes)} {xs.Contains(2)} {xs.Reverse().First()}");
    }
}
