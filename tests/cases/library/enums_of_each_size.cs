// Each method of an enum gives the same whether or not the value is boxed first.
Show(Tiny.Low, Tiny.High, (Tiny)5);
Show(Wide.First, Wide.First | Wide.Last, Wide.Both | Wide.Last, (Wide)64, default);
Show(Short.Least, Short.Again, (Short)(-1));
Show(DayOfWeek.Sunday, DayOfWeek.Saturday, (DayOfWeek)7, (DayOfWeek)(-1));
Show(default(Empty));

foreach (string text in new[] { "High", " high ", "Low,High", "Low,", ",", "", "-128", "128", "+1", "1x", "-", "1, Low", "Été", "éTÉ" })
    Console.WriteLine($"'{text}': {Answer(() => Enum.Parse<Tiny>(text))} {Answer(() => Enum.Parse(typeof(Tiny), text, true))} {Enum.TryParse(text, out Wide wide)} {wide}");

Console.WriteLine(Answer(() => Tiny.Low.HasFlag(Wide.First)));
Console.WriteLine(Answer(() => Tiny.Low.HasFlag(null!)));
Console.WriteLine(Answer(() => Tiny.Low.CompareTo(-128)));
Console.WriteLine((Tiny.Low.CompareTo(null), Tiny.Low.Equals((sbyte)-128), Wide.Both.HasFlag(Wide.First), Wide.First.HasFlag(Wide.Both)));
Console.WriteLine((Enum.GetName(typeof(Tiny), 128), Enum.GetName(typeof(Tiny), -128L), Enum.GetName(typeof(Wide), long.MinValue), Enum.ToObject(typeof(Tiny), 383)));

static void Show<T>(params T[] values) where T : struct, Enum
{
    Console.WriteLine($"{typeof(T).Name}: {string.Join(" ", Enum.GetValues<T>())}");
    foreach (T value in values)
    {
        Enum box = value;
        Console.WriteLine($"  {value.ToString()} {value.GetHashCode()} {value.CompareTo(values[0])} {value.Equals(values[0])} {value.HasFlag(values[0])} {Enum.IsDefined(value)}");
        Console.WriteLine($"  {box.ToString()} {box.GetHashCode()} {box.CompareTo(values[0])} {box.Equals(values[0])} {box.HasFlag(values[0])} {box:D} {box:X} {box:F}");
        Console.WriteLine($"  {Comparer<T>.Default.Compare(value, values[0])} {Enum.Parse<T>(value.ToString()).Equals(value)}");
    }
}

static string Answer(Func<object> ask)
{
    try
    {
        return ask().ToString()!;
    }
    catch (Exception error)
    {
        return $"[{error.Message}]";
    }
}

enum Tiny : sbyte { Low = -128, Été = 3, High = 127 }

[Flags]
enum Wide : ulong { First = 1, Second = 2, Both = 3, Last = 1UL << 63 }

enum Short : short { Least = short.MinValue, Again = 9 }

enum Empty { }
