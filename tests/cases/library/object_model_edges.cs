// Types, enums, arrays, tuples and the core collections at their limits.
using System.Runtime.CompilerServices;

int[] numbers = { 3, 1, 2 };
Show(() => typeof(Dictionary<string, int[]>));
Show(() => typeof(List<>));
Show(() => typeof(List<int>).FullName);
Show(() => typeof(List<int>.Enumerator));
Show(() => typeof(int[,][]).Name);
Show(() => typeof(int?).Name);
Show(() => typeof(Rights).BaseType);
Show(() => typeof(int[]).BaseType);
Show(() => typeof(Point).Namespace);
Show(() => typeof(nint).IsPrimitive);
Show(() => typeof(IList<int>).IsAssignableFrom(typeof(int[])));
Show(() => typeof(List<int>).GetGenericTypeDefinition() == typeof(List<>));
Show(() => Nullable.GetUnderlyingType(typeof(int?)));
Show(() => Activator.CreateInstance(typeof(Point)));
Show(() => new Point { X = 1, Name = "a" }.Equals(new Point { X = 1, Name = new string('a', 1) }));
Show(() => (Rights)7);
Show(() => (Rights)9);
Show(() => (Rights)0);
Show(() => (Small)(-3));
Show(() => Small.Low.ToString("X"));
Show(() => Enum.GetNames<Small>());
Show(() => Enum.Parse<Rights>("read, Write", true));
Show(() => Enum.Parse<Rights>("read"));
Show(() => Enum.Parse<Small>("200"));
Show(() => Enum.Parse<Small>(" -1 "));
Show(() => Enum.Parse<Small>(""));
Show(() => Enum.IsDefined(typeof(Small), 1));
Show(() => Enum.GetName(typeof(Rights), 2));
Show(() => Small.Low.CompareTo(Small.High));
Show(() => Small.Low.GetHashCode());
Show(() => Rights.Read.HasFlag(Small.Low));
Show(() => Enum.GetValues(typeof(int)));
Show(() => Do(() => Array.Copy(numbers, new int[2], 3)));
Show(() => Do(() => Array.Copy(numbers, 1, new int[9], 0, 3)));
Show(() => Do(() => Array.Copy(numbers, new int[2], -1)));
Show(() => Do(() => Array.Copy(numbers, new string[3], 3)));
Show(() => Do(() => Array.Copy(numbers, new double[3], 3)));
Show(() => Do(() => Array.Copy(numbers, new uint[3], 3)));
Show(() => Do(() => Array.Clear(numbers, 2, 2)));
Show(() => Do(() => Array.Sort(new object[] { new(), new() })));
Show(() => Do(() => Array.Sort(numbers, 2, 2)));
Show(() => Do(() => Array.Reverse(numbers, -1, 2)));
Show(() => Do(() => numbers.SetValue("a", 0)));
Show(() => numbers.GetLength(1));
Show(() => new int[2, 3].GetValue(1));
Show(() => new int[2, 3, 4].GetUpperBound(2));
Show(() => Array.IndexOf(numbers, 2, 4));
Show(() => Array.BinarySearch(new[] { 1, 3 }, 2));
Show(() => numbers[2..1]);
Show(() => numbers.AsSpan(1).ToString());
Show(() => new ArraySegment<int>(numbers, 1, 2).Sum());
Show(() => numbers.AsMemory(1).Span[0]);
foreach (int size in new[] { 3, 16, 17, 100 })
{
    var random = new Random(size);
    int[] keys = Enumerable.Range(0, size).Select(_ => random.Next(5)).ToArray(), items = Enumerable.Range(0, size).ToArray();
    var list = items.ToList();
    list.Sort((a, b) => keys[b] - keys[a]);
    Array.Sort(keys, items);
    Console.WriteLine(string.Join(" ", items) + " / " + string.Join(" ", list));
}
Show(() => new List<int> { 1 }.GetRange(1, 1));
Show(() => Do(() => new List<int>().Insert(1, 0)));
Show(() => Do(() => new List<int>().RemoveRange(-1, 0)));
Show(() => new List<int>(-1));
Show(() => new List<int> { 1, 2, 3, 4, 5 }.Capacity);
Show(() => new List<int>().FindLastIndex(n => true));
Show(() => new Dictionary<string, int>()["k"]);
Show(() => new Dictionary<string, int>()[null]);
Show(() => new Dictionary<int, int> { { 1, 1 }, { 1, 2 } });
Show(() => new SortedDictionary<int, int> { { 1, 1 }, { 1, 2 } });
Show(() => new SortedList<int, int> { { 1, 1 }, { 1, 2 } });
Show(() => new System.Collections.DictionaryEntry(1, 2));
Show(() => (1, "a", (object)null, 4, 5, 6, 7, 8, 9));
Show(() => Tuple.Create(1, 'b'));
Show(() => (1, "b").CompareTo((1, "C")));
Show(() => ((ITuple)(1, 2, 3, 4, 5, 6, 7, 8)).Length);
Show(() => 1..^2);
Show(() => new Index(-1));
Show(() => new Lazy<int>(() => 1));
Show(() => new ObjectDisposedException("file").Message);
Show(() => new Exception("a", new FormatException()).ToString());
Show(() => new ArgumentOutOfRangeException().Message);
Show(() => new SwitchExpressionException(3).Message);
Show(() => Do(() => ArgumentOutOfRangeException.ThrowIfLessThan(1, 2)));
Show(() => Do(() => ArgumentException.ThrowIfNullOrWhiteSpace(" ")));

static string Do(Action action)
{
    action();
    return "done";
}

static void Show(Func<object> compute, [CallerArgumentExpression("compute")] string text = null)
{
    Console.Write(text[6..] + " => ");
    try
    {
        object value = compute();
        Console.WriteLine(value is Array array ? $"[{string.Join("|", array.Cast<object>())}]" : value ?? "null");
    }
    catch (Exception e)
    {
        Console.WriteLine($"{e.GetType().Name}: {e.Message}");
    }
}

[Flags]
enum Rights { Read = 1, Write = 2, Both = 3, Run = 4 }

enum Small : sbyte { Low = -1, High = 1 }

struct Point
{
    public int X;
    public string Name;
}
