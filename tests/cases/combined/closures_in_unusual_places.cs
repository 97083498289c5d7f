// Closures in initialisers, accessors, interfaces, filters, guards, queries and constructors of every kind.
IProducer<string> producer = new Words();
Console.WriteLine(string.Join(",", producer.Twice()) + producer.Count() + IProducer<string>.Name());
Console.WriteLine(new Fields<int>(3).Describe() + new Fields<string>().Describe() + Fields<char>.Shared());
var primary = new Primary(5, "p");
primary.Bump(); primary.Bump();
Console.WriteLine(primary.Initial() + " " + primary.Now + " " + string.Join("", primary.Letters));
Console.WriteLine(new Scaled(2).Apply(21) + " " + string.Join(",", new Scaled(3) + 2));

var later = new List<Func<object>>();
foreach (object item in new object[] { 1, "two", 3.0, (4, 5) })
{
    switch (item)
    {
        case int n when Keep(() => n++): later.Add(() => n); break;
        case string s when Keep(() => s.Length) && s == "no": break;
        case string s: var upper = s.ToUpper(); later.Add(() => s + upper); break;
        default: later.Add(item switch { double d => () => d / 2, (int a, int b) => () => a * b, _ => null }); break;
    }
}
bool Keep(Func<object> f) { later.Add(f); return true; }
for (int i = 0; Next(i, out int square); i++, later.Add(() => i)) later.Add(() => square);
static bool Next(int i, out int square) => (square = i * i) < 5;
int turns = 0;
do { int inner = turns; later.Add(() => inner); } while (++turns is var seen and < 2 && Keep(() => -seen));
Console.WriteLine(string.Join(" ", later.Select(f => f())));

int offset = 10;
var query = from a in new[] { 1, 2 } let f = (Func<int>)(() => a + offset) from b in new[] { a, f() } select new { a, b, F = f() };
offset = 100;
Console.WriteLine(string.Join(" ", query));

static int Counters()
{
    int outer = 0, total = 0;
    int[] cells = new int[4];
    for (int i = 0; i < 3; i++)
    {
        int inner = i;
        void Step() { inner++; outer++; Deeper(2); }
        void Deeper(int n) { int own = n; void Leaf() => total += own * inner + outer; if (n > 0) Deeper(n - 1); Leaf(); }
        ref int Pick(bool first, ref int other) => ref first ? ref other : ref cells[inner];
        Step();
        Pick(i == 1, ref outer) += 100;
    }
    return outer * 10000 + total + cells.Sum();
}
Console.WriteLine(Counters());
Func<int, int> factorial = null;
factorial = n => n < 2 ? 1 : n * factorial(n - 1);
var withDefaults = (int a, int b = 2, params int[] rest) => a + b + rest.Length + offset;
Swapper swap = (ref int a, out int b) => { b = a; a = offset; };
int left = 1;
swap(ref left, out int right);
Console.WriteLine($"{factorial(5)} {withDefaults(1)} {withDefaults(1, 1, 1, 1)} {left} {right}");
Func<string> boxed = left.ToString, extension = "ext".Shout, constrained = Bind(new Scaled(7));
static Func<string> Bind<T>(T value) => value.ToString;
left++;
Console.WriteLine(boxed() + extension() + constrained() + Parser<int>()("12", null));
static Func<string, IFormatProvider, T> Parser<T>() where T : IParsable<T> => T.Parse;

delegate void Swapper(ref int a, out int b);

static class Extensions { public static string Shout(this string s) => s + "!"; }

interface IProducer<out T>
{
    T Make();
    IEnumerable<T> Twice() { yield return Make(); yield return Make(); }
    int Count() { int n = 0; Array.ForEach([1, 2], x => n += x + Make().ToString().Length); return n; }
    static string Name() => ((Func<string>)(() => typeof(T).Name))();
}

class Words : IProducer<string> { int made; public string Make() => "w" + made++; }

class Fields<T>
{
    public static readonly Func<string> Shared = () => typeof(T).Name;
    readonly Func<int> parsed = int.TryParse("7", out int n) ? () => n++ : null;
    readonly Func<string> extra;
    public Fields() : this(Make(out int size), () => size) { extra += () => "size" + size; size = 9; }
    public Fields(int size) : this(size, () => size + 1) { }
    Fields(int size, Func<int> f) { extra = () => $"{size}{f()}"; }
    static int Make(out int size) => size = 4;
    public string Describe() => $"{parsed()}{parsed()}{extra()} ";
}

class Primary(int count, string word)
{
    public Func<int> Initial { get; } = () => word.Length;
    public int Now => count;
    public void Bump() { Action a = () => count++; a(); }
    public IEnumerable<int> Letters { get { for (int i = 0; i < count; i += 3) yield return i; } }
}

readonly record struct Scaled(int By)
{
    public int Apply(int x) { int by = By; int Times() => by * x; return Times(); }
    public static IEnumerable<int> operator +(Scaled s, int n) { while (n-- > 0) yield return s.By * n; }
}
