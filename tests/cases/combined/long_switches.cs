// Past a few arms, ranges are found by binary search, and types and guards are tried in runs.
var asked = new List<int>();
Show(Enumerable.Range(-1, 64).Select(Ranges));
Show(Enumerable.Range(-1, 26).Select(n => n / 2.0).Append(double.NaN).Select(Reals));
Show(Enumerable.Range(0, 14).Select(Guards));
Show(Enumerable.Range(0, 14).Select(Interleaved));
Show(Enumerable.Range(0, 24).Select(n => (n / 2, n % 2) is (1 or 3 or 4 or 9, 0) or (not (2 or 3 or 7), 1) ? 1 : 0));
object[] objects = [new A(), new B(), new C(), new D(), new E(), new F(), new G(), 1, "s", new int[0], null];
Show(objects.Select(Types));
foreach (var shape in objects.OfType<A>())
    shape.Size = 1;
Show(objects.Select(Types));
Show(asked);

static int Ranges(int x) => x switch
{
    >= 40 and < 44 => 0, 3 or 50 => 1, > 0 and <= 6 => 2, >= 10 and <= 16 and not 13 => 3, > 58 => 4, >= 20 and <= 26 => 5,
    >= 24 and < 30 when x % 2 == 0 => 6, (> 30 and < 33) or (> 34 and < 37) => 7, < 12 => 8, >= 42 and <= 52 => 9, _ => -1,
};

static int Reals(double x) => x switch
{
    < 0 => 0, <= 1 => 1, < 2.5 => 2, > 11 => 3, >= 10 => 4, < 4 => 5, <= 4 => 6, < 6 => 7, > 8.5 => 8, < 7 => 9, >= 7 => 10, _ => -1,
};

bool Is(int x, int wanted)
{
    asked.Add(wanted);
    return x == wanted;
}

int Guards(int x) => x switch
{
    _ when Is(x, 5) => 0, var y when Is(y, 1) => 1, _ when Is(x, 9) => 2, _ when Is(x, 2) => 3, _ when Is(x, 8) => 4, _ when Is(x, 3) => 5,
    _ when Is(x, 7) => 6, _ when Is(x, 4) => 7, _ when Is(x, 6) => 8, _ when Is(x, 0) => 9, _ when Is(x, 10) => 10, 11 => 11, _ => -1,
};

int Interleaved(int x) => x switch
{
    0 or 12 => 0, _ when Is(x, 2) => 1, 1 => 2, _ when Is(x, 4) => 3, 2 or 3 => 4, _ when Is(x, 6) => 5, _ when Is(x, 7) => 6, 5 => 7,
    _ when Is(x, 8) => 8, _ when Is(x, 8) => 9, _ when Is(x, 9) => 10, _ when Is(x, 9) => 11, _ when Is(x, 1) => 12, _ when Is(x, 10) => 13,
    11 => 14, _ => -1,
};

static int Types(object o) => o switch
{
    B { Size: 2 } => 0, C { Size: 1 } => 1, D d when d.Size > 0 => 2, E or F { Size: 0 } => 3, int => 4, B { Size: 1 } => 5, G { Size: 3 } => 13,
    C => 7, string { Length: 2 } => 8, IMarked => 6, A { Size: 0 } => 9, G => 10, int[] => 11, null => 12, _ => -1,
};

static void Show(IEnumerable<int> results) => Console.WriteLine(string.Join(" ", results));

interface IMarked { }
class A { public int Size; }
class B : A { }
class C : B { }
class D : B, IMarked { }
class E : A { }
class F : A, IMarked { }
class G : A { }
