// The mistakes that people make with the library.
#pragma warning disable CS0219, CS0649, CS0169, CS9113
using System.Text;
using static System.Math;
class Account { public decimal Balance { get; private set; } public string Name { get; } public required int Id { get; init; } public static Account Make() => null; public int Total() => 1; int secret; void Hide() {} public Account() {} public Account(string n, int k) {} public int this[string k] => 1; }
record Pt(int X, int Y);
struct S { public int V; }
class G<T> { public static T Make() => default; public void M<U>() where U : T {} }
class B { public B(int x) {} } class C1 : B { int f; public C1() : base(f) {} public C1(int a) : base(this.f) {} public C1(long a) : base("a") {} public C1(char c) : this(c) {} public C1(string s) {} public C1(double d) : base(1, 2) {} }
class Prim(int p) { static int Q() => p; Prim() : this(1) { _ = p; } }
class Program
{
    int field = 1; static int sf = field; int other = Helper(); int third = this.field;
    int Helper() => 1;
    static void Take(List<int> xs) {} static void Arr(int[] a) {} static void Str(string s) {} static void Two(int a, string b) {} static void Ref(ref int a) {}
    static async Task<int> GetAsync() { await Task.Yield(); return 1; }
    static void Main(string[] args)
    {
        var list = new List<int>(); var dict = new Dictionary<string, int>(); var acc = Account.Make(); string s = "";
        int a1 = GetAsync();
        Take(list.Where(x => x > 1));
        List<int> l2 = list.Select(x => x);
        Arr(list);
        Str(1); Str('c'); Two("a", 1); Two(1);
        5.Select(x => x);
        acc.Select(x => x);
        acc.Where(x => true);
        acc.ToList();
        acc.Sum();
        args.Sum();
        s.Contains(1);
        list.Contains("a");
        list.Length.ToString(); args.Count.ToString(); s.length.ToString(); s.Count.ToString();
        for (int i = 0; i < args.Count; i++) {}
        for (int i = 0; i < list.Count(); i++) {}
        Console.WriteLine(args.Length());
        Console.WriteLine(acc.Total);
        Console.WriteLine("a" + acc.Total);
        Console.WriteLine($"{acc.Total}");
        int t = acc.Total;
        string line = Console.ReadLine;
        char k = Console.ReadKey();
        int n = Console.ReadLine();
        Console.ReadLine = "a";
        Console.WriteLine = "a";
        Console.Write();
        acc.Balance = 1; acc.Name = ""; acc.Id = 1; acc.secret = 1; acc.Hide(); acc["a"] = 1; _ = acc[1];
        Account.Total(); acc.Make(); Account.Balance = 1;
        _ = new Account(); _ = new Account("a"); _ = new Account(1, "a") { Id = 1 }; _ = new Account { Id = 1, Name = "a", Balance = 2 };
        _ = new Pt(); _ = new Pt(1); _ = new Pt(1, 2) { Z = 1 }; new Pt(1, 2).X = 1;
        _ = G.Make(); _ = G<int, int>.Make(); new G<string>().M<int>(); new G<string>().M(); _ = List<int>(); _ = new List(); _ = Pt(1, 2);
        dict.Add("a"); dict.Add(1, "a"); dict["a"] = "b"; _ = dict[0]; dict.TryGetValue("a", v); dict.TryGetValue("a", n); dict.Keys[0] = ""; dict.TryGetValue("a", out string sv);
        foreach (var kv in dict) kv.Value = 1;
        list.Sort((a, b) => a > b); list.Find(x => x = 1); list.RemoveAll(x => { x++; }); list.Select(x => x.Length).ToList(); list.Aggregate(0, (a, b) => a + "s");
        list.GroupBy(x => x).Select(g => g.Key.Foo).Bar(); list.Select(x => undefined); list.ToDictionary(x => x, y);
        float f = Sqrt(2); int p = Pow(2, 3); float h = 1 / 2.0; int r = Round(2.5); decimal m = 1.0 * 2; int len = s; int c = s[0] + 1L; byte bb = n + 1; _ = Abs("a"); _ = Max(1, 2, 3); _ = Round(n, 2);
        s[0] = 'a'; s.ToUpper = 1; s = s.ToUpper; s = s[0]; s = args; s = new StringBuilder(); s = s.Reverse(); s = s.Split(' '); char[] cs = s; s.Replace('a', "b"); s.Trim("a", 1);
        int[] arr = new int[3]; arr.Add(1); arr(0); int[,] grid = new int[2, 2]; grid[0][1] = 1; _ = grid.GetLength; _ = arr[0, 0]; arr = list; arr = 1; int e = arr;
        Ref(n); Ref(ref 1); Ref(ref list[0]); Ref(out n); Ref(ref s);
        int.Parse(); int.TryParse(s); n.Parse(s); s.IsNullOrEmpty(); string.Length.ToString(); n.Length.ToString(); Int.Parse(s); Convert.ToInt(s); DateTime.Now(); Random.Next(); Math.PI();
        object o = 1; o.Foo(); _ = (string)n; _ = (int)s; _ = (bool)n; _ = (Pt)acc; _ = (int)null; _ = (S)acc; _ = (List<string>)list;
        var w = Console.WriteLine(); var q; Helper(); field = 2; _ = Program.field;
        Func<int> ff = () => { if (n > 0) return 1; return "a"; }; Action ac = Main;
        S? ns = null; _ = ns.V; ns.Value.V = 1; int iv = ns?.V; bool bv = s?.StartsWith("a");
    }
}
