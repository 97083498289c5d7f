// The operators that work on many elements at once, at lengths around their blocks, and what they make of a list that changes.
var random = new Random(18);
int[] lengths = [0, 1, 2, 7, 23, 24, 32, 33, 64, 100, 1023, 1024, 1025, 2100];

Digest("sums", length =>
{
    int[] ints = Make(length, () => random.Next(-900_000, 900_000));
    long[] longs = Make(length, () => random.NextInt64() >> random.Next(12, 63) ^ -random.Next(2));
    float[] floats = Make(length, () => random.NextSingle() * 1e6f);
    return (ints.Sum(), ints.Skip(1).Sum(), longs.ToList().Sum(), floats.Sum(), ints.Average(), longs.Average(), floats.Average());
});
Digest("overflow of ints", length => Make(length, () => int.MaxValue / 1024 + random.Next(2)).Sum());
Digest("overflow of longs", length => Make(length, () => long.MinValue / 1024 - random.Next(2)).Sum());
Digest("extremes", length =>
{
    long[] longs = Make(length, () => random.NextInt64() - random.NextInt64());
    return (Ends(longs, n => (int)n), Ends(longs, n => n), Ends(longs, n => (uint)n), Ends(longs, n => (byte)n), Ends(longs, n => (short)n));
});
Digest("extremes of reals", length => Make(length, Real) is var reals ? (reals.Min(), reals.Max(), reals.Max(x => -x)) : default);
Digest("sorts", length =>
{
    long[] longs = Make(length, () => random.NextInt64() - random.NextInt64());
    return Sorted(longs, n => (sbyte)n) + Sorted(longs, n => (byte)n) + Sorted(longs, n => (short)n) + Sorted(longs, n => (char)(n & 0x70FF))
        + Sorted(longs, n => (uint)n) + Sorted(longs, n => (ulong)n) + Sorted(longs, n => n / 7.0) + Sorted(longs, n => n % 9 / 2f)
        + Sorted(longs, n => Real()) + Sorted(longs, n => (Level)n) + Sorted(longs, n => (DayOfWeek)n) + Sorted(longs, n => n > 0);
});
Digest("orderings", length =>
{
    long[] longs = Make(length, () => random.NextInt64() - random.NextInt64() >> random.Next(64));
    double[] reals = Make(length, Real);
    IEnumerable<int> places = Enumerable.Range(0, length);
    IOrderedEnumerable<int>[] orderings =
    [
        places.OrderBy(i => longs[i]),
        places.OrderByDescending(i => (ulong)longs[i]).ThenBy(i => -i),
        places.OrderBy(i => reals[i]).ThenByDescending(i => (Level)longs[i]),
        places.OrderByDescending(i => longs[i] % 2 == 0).ThenBy(i => $"{longs[i] % 5}", StringComparer.Ordinal).ThenBy(i => (float)reals[i]),
        places.OrderBy(i => longs[i] % 50 / 2m).ThenBy(i => new DateTime(Math.Abs(longs[i] % 3), (DateTimeKind)(i % 3))),
    ];
    return string.Concat(orderings.Select(ordering =>
        Text(ordering) + Text(ordering.Take(5)) + Text(ordering.Skip(3).Take(9).ToList())
        + (ordering.ElementAtOrDefault(length / 3), ordering.FirstOrDefault(), ordering.LastOrDefault())));
});
Digest("copies", length =>
{
    int[] ints = Make(length, () => random.Next(50));
    List<int> list = [.. ints];
    list.AddRange(list.Skip(1));
    list.InsertRange(0, ints.Take(3));
    IEnumerable<int> chain = Enumerable.Range(int.MaxValue - length + 1, length).Concat(Enumerable.Repeat(7, length)).Append(1);
    return Text(list) + Text(chain.Concat(list.Skip(2).Take(40).Reverse()).ToArray()) + Text(ints.Chunk(7).SelectMany(chunk => chunk).ToList())
        + Text(ints.Distinct().ToArray()) + (list.Skip(3).Take(length).SequenceEqual(ints), new List<int>(Enumerable.Range(0, length)).Capacity);
});

IEnumerable<int> sieve = Enumerable.Range(2, 3000);
for (int i = 2; i < 1500; i++)
{
    int divisor = i;
    sieve = sieve.Where(number => number == divisor || number % divisor != 0).Select(number => number);
}
Console.WriteLine($"a query of many stages: {sieve.Sum()}");

(string Name, Func<List<int>, Func<int, int>, object> Ask)[] questions =
[
    ("Any", (list, f) => list.Any(x => f(x) < 0)),
    ("All", (list, f) => list.All(x => f(x) > 0)),
    ("Count", (list, f) => list.Count(x => f(x) > 0)),
    ("LongCount", (list, f) => list.LongCount(x => f(x) > 0)),
    ("First", (list, f) => list.First(x => f(x) > 2)),
    ("Single", (list, f) => list.Single(x => f(x) == 2)),
    ("Aggregate", (list, f) => list.Aggregate((sum, x) => sum + f(x))),
    ("Aggregate with a seed", (list, f) => list.Aggregate(0, (sum, x) => sum + f(x))),
    ("Sum", (list, f) => list.Sum(f)),
    ("Average", (list, f) => list.Average(f)),
    ("Max", (list, f) => list.Max(f)),
    ("MinBy", (list, f) => list.MinBy(f)),
    ("ToDictionary", (list, f) => list.ToDictionary(f).Count),
    ("ToLookup", (list, f) => list.ToLookup(f).Count),
    ("OrderBy.First", (list, f) => list.OrderBy(f).First()),
    ("Select.ToList", (list, f) => Text(list.Select(f).ToList())),
    ("Select.Count", (list, f) => list.Select(f).Count()),
    ("Select.Sum", (list, f) => list.Select(f).Sum()),
    ("Where.ToArray", (list, f) => Text(list.Where(x => f(x) > 0).ToArray())),
    ("Where.Count", (list, f) => list.Where(x => f(x) > 0).Count()),
    ("Where.Max", (list, f) => list.Where(x => f(x) > 0).Max()),
    ("Where.First", (list, f) => list.Where(x => f(x) > 2).First()),
    ("Where.Select.ToList", (list, f) => Text(list.Where(x => x > 0).Select(f).ToList())),
    ("SelectMany.ToList", (list, f) => Text(list.SelectMany(x => new[] { f(x) }).ToList())),
];
foreach (var (name, ask) in questions)
{
    List<int> list = [1, 2, 3];
    Console.WriteLine($"{name} of a growing list: {Answer(() => ask(list, x => { list.AddRange(x == 2 ? [9] : []); return x; }))}");
}

int calls = 0;
double[] withNaN = [2, double.NaN, 1];
Console.WriteLine($"Min at NaN: {withNaN.Min(x => x + 0 * calls++)} {withNaN.Select(x => x + 0 * calls++).Min()} after {calls} calls");

double Real() => random.Next(40) switch { 0 => double.NaN, 1 => -0.0, 2 => 0, 3 => double.NegativeInfinity, _ => random.Next(-99, 99) / 7.0 };

static T[] Make<T>(int length, Func<T> next) => [.. Enumerable.Range(0, length).Select(_ => next())];

static string Text<T>(IEnumerable<T> items) => string.Join(",", items) + ";";

static (T?, T?) Ends<T>(long[] longs, Func<long, T> convert) => longs.Select(convert).ToArray() is var items ? (items.Min(), items.Max()) : default;

static string Sorted<T>(long[] longs, Func<long, T> convert)
{
    T[] items = [.. longs.Select(convert)];
    Array.Sort(items);
    return Text(items);
}

static string Answer(Func<object> ask)
{
    try
    {
        return ask().ToString()!;
    }
    catch (Exception error) when (error is InvalidOperationException or OverflowException)
    {
        return error.GetType().Name;
    }
}

void Digest(string name, Func<int, object> ask) =>
    Console.WriteLine($"{name}: {Text(lengths.Select(length => Answer(() => ask(length)).Aggregate(0u, (hash, c) => hash * 31 + c) % 9973))}");

enum Level : short { Low = -1, High = 1 }
