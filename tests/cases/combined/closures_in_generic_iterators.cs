// Closures, local functions and iterators nested in each other, inside generic classes, structs and methods.
var bag = new Bag<string>(["a", "b", "c"]);
foreach (var f in bag.Pairs(7).ToList()) Console.WriteLine(f());
Console.WriteLine(bag.Visits);
var twice = bag.Pairs('x');
Console.WriteLine(twice.Count() + twice.Count());
Console.WriteLine(new Outer<int>.Inner<string>().Deep(1, "s", 2.5));
Console.WriteLine(string.Join(" ", new Derived().Names().Select(f => f())));
Console.WriteLine(new Derived(4).Later());

int total = 0;
void Add(int n) { total += n; if (n > 0) Down(n); }
void Down(int n) { int step = 1; void Go() => Add(n - step); Go(); }
Add(4);
Console.WriteLine(total);

var actions = new List<Func<string>>();
for (int i = 0; i < 3; i++)
{
    int outer = i * 10;
    foreach (var c in "xy")
    {
        T Pick<T>(T a, T b) => (outer + i) % 20 == 3 ? a : b;
        Func<string, string, string> pick = Pick;
        actions.Add(() => $"{i}{c}{outer++}{pick("L", "R")}{Pick(1, 2)}");
    }
}
Console.WriteLine(string.Join(",", actions.Select(a => a())));

var queue = new Queue<int>([1, 2, 3]);
var seen = new List<Func<int>>();
while (queue.TryDequeue(out var item)) seen.Add(() => item);
for (int k = 0; k < 2; k++)
{
    try { throw new Exception("e" + k); }
    catch (Exception e) when (((Func<bool>)(() => e.Message.Length == 2))()) { seen.Add(() => e.Message[1] - '0'); }
}
int round = 0;
again:
{
    int fresh = round * 100;
    seen.Add(() => fresh);
    if (++round < 3) goto again;
}
Console.WriteLine(string.Join(",", seen.Select(f => f())));

IEnumerable<int> Walk(int depth)
{
    int mine = depth + total;
    IEnumerable<int> Children() { if (depth > 0) foreach (var n in Walk(depth - 1)) yield return n + mine; }
    try { yield return mine; foreach (var n in Children()) yield return n; }
    finally { Console.Write($"[{depth}]"); }
}
Console.WriteLine(string.Join(",", Walk(2)));
Console.WriteLine(Walk(3).Skip(2).First());
var walker = Walk(1).GetEnumerator();
walker.MoveNext();
walker.Dispose();
Console.WriteLine(walker.MoveNext());

Func<int> Same() => () => 1;
Console.WriteLine(ReferenceEquals(Same(), Same()));
Func<Type> Kind<T>() => () => typeof(T);
Console.WriteLine(Kind<int>()().Name + Kind<string>()().Name);

struct Bag<T>(T[] items)
{
    public int Visits;

    public IEnumerable<Func<string>> Pairs<U>(U tag)
    {
        int count = 0;
        foreach (var item in items)
        {
            Visits++;
            int visits = Visits;
            string Show<V>(V extra) => $"{item}/{tag}/{extra}/{visits}/{count}";
            count++;
            yield return () => Show(typeof(U).Name) + Show(default(T) is null);
        }
    }
}

class Outer<A>
{
    public class Inner<B>
    {
        readonly string name = "inner";

        public string Deep<C>(A a, B b, C c) where C : IComparable<C>
        {
            string First<D>(D d) where D : IEnumerable<C>
            {
                Func<int, Func<string>> make = n => () => $"{name} {a} {b} {d.Max().CompareTo(c)} {n}";
                return make(3)();
            }
            return First(new[] { c, c });
        }
    }
}

class Base(Func<int> later)
{
    public Func<int> Later = later;
    protected virtual string Name() => "base";
}

class Derived : Base
{
    public Derived(int seed = 0) : base(() => seed * 2) { seed++; }
    protected override string Name() => "derived";

    public IEnumerable<Func<string>> Names()
    {
        yield return base.Name;
        yield return Name;
        string suffix = "!";
        yield return () => base.Name() + Name() + suffix;
    }
}
