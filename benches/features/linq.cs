// LINQ to objects.
using static Bench;

int[] ints = Sample.Ints(1000, 100_000);
int[] twin = [.. ints];
long[] longs = [.. ints.Select(number => (long)number)];
double[] doubles = Sample.Doubles(1000);
List<int> list = [.. ints];
int[][] rows = Sample.Of(100, _ => Sample.Ints(8, 1000));
string[] words = Sample.Words(500);
string[] lines = Sample.Lines(50);
Order[] orders = Sample.Of(500, random => new Order(random.Next(100_000), Sample.Words(1)[0], random.Next(10_000) / 100m));

Time("Sum of ints", () => ints.Sum());
Each(rows, "Sum of eight ints", row => row.Sum());
Time("Sum of a list", () => list.Sum());
Time("Sum of longs", () => longs.Sum());
Time("Sum of doubles", () => (long)doubles.Sum());
Time("Sum with a selector", () => (long)orders.Sum(order => order.Amount));
Time("Average", () => (long)ints.Average());
Time("Min and Max of ints", () => ints.Min() + ints.Max());
Each(rows, "Max of eight ints", row => row.Max());
Time("Max of longs", () => longs.Max());
Time("Max of doubles", () => (long)doubles.Max());
Time("MinBy", () => orders.MinBy(order => order.Id)!.Id);
Time("Count with a predicate", () => ints.Count(number => number % 3 == 0));
Each(lines, "Count in a string", line => line.Count(c => c == 'e'));
Time("Any and All", () => Flag(ints.Any(number => number < 0)) + Flag(list.All(number => number >= 0)));
Time("Contains", () => Flag(ints.AsEnumerable().Contains(-1)));
Time("SequenceEqual", () => Flag(Enumerable.SequenceEqual(ints, twin)));
Time("Aggregate", () => ints.Aggregate(0L, (hash, number) => hash * 31 + number));
Each(rows, "First, Last and ElementAt", row => row.First() + row.Last() + row.ElementAt(3));
Time("FirstOrDefault with a predicate", () => orders.FirstOrDefault(order => order.Id < 0)?.Id ?? 0);

Time("Range.ToArray", () => Enumerable.Range(0, 1000).ToArray()[9]);
Time("Range.Select.ToList", () => Enumerable.Range(0, 1000).Select(number => number * number).ToList()[9]);
Time("Range.Sum", () => Enumerable.Range(0, 1000).Sum());
Time("Repeat.ToArray", () => Enumerable.Repeat(-1, 1000).ToArray()[9]);
Time("ToArray and ToList", () => list.AsEnumerable().ToArray()[9] + ints.ToList()[9]);
Time("Where.Select.ToArray", () => ints.Where(number => number % 2 == 0).Select(number => number / 2).ToArray().Length);
Each(rows, "Where.Select.Sum of eight", row => row.Where(number => number > 300).Select(number => number * 2).Sum());
Time("Select with an index", () => words.Select((word, index) => word.Length * index).Sum());
Time("SelectMany", () => rows.SelectMany(row => row).Count(number => number > 500));
Time("Skip.Take.ToArray", () => ints.Skip(100).Take(800).ToArray()[9]);
Time("TakeWhile and SkipLast", () => ints.TakeWhile(number => number >= 0).SkipLast(5).Count());
Time("Concat.ToArray", () => ints.Concat(list).Append(5).ToArray().Length);
Time("Reverse.ToList", () => ints.AsEnumerable().Reverse().ToList()[9]);
Time("Zip", () => ints.Zip(ints.Skip(1), (a, b) => b - a).Count(step => step > 0));
Time("Where.Take.ToList", () => ints.Where(number => number % 2 == 0).Take(300).ToList().Count);
Time("Range.Where.Sum", () => Enumerable.Range(1, 999).Where(number => number % 3 == 0 || number % 5 == 0).Sum());
Each(rows, "Append.ToArray of eight", row => row.Append(3).ToArray()[2]);
Time("Chunk", () => ints.Chunk(16).Count());
Time("Cast and OfType", () => words.Cast<object>().OfType<string>().Count());

Time("foreach over Select", () =>
{
    long total = 0;
    foreach (int length in words.Select(word => word.Length))
        total += length;
    return total;
});
Time("foreach over Where", () =>
{
    long total = 0;
    foreach (int number in list.Where(number => number % 4 == 0))
        total += number;
    return total;
});
Time("Last with a predicate", () => list.LastOrDefault(number => number < 200));
Time("DefaultIfEmpty.Max", () => ints.Where(number => number < 0).DefaultIfEmpty(3).Max());
Time("Min with a comparer", () => words.Min(StringComparer.Ordinal)!.Length);

Time("Order of ints", () => ints.Order().ToArray()[9]);
Time("OrderBy.ThenBy", () => orders.OrderBy(order => order.Customer.Length).ThenByDescending(order => order.Id).ToList()[9].Id);
Time("OrderBy a string", () => words.OrderBy(word => word).ToArray()[9].Length);
Time("OrderBy a double", () => doubles.OrderBy(Math.Abs).ToList().Count);
Time("OrderBy.First", () => orders.OrderBy(order => order.Id).First().Id);
Time("OrderByDescending.Take", () => orders.OrderByDescending(order => order.Id).Take(5).Sum(order => order.Id));
Each(words[..100], "sorting a word's letters", word => new string(word.OrderBy(c => c).ToArray())[0]);
Time("Distinct", () => ints.Distinct().Count());
Time("Union, Intersect and Except", () => ints.Union(rows[0]).Intersect(list).Except(rows[1]).Count());
Time("GroupBy", () => orders.GroupBy(order => order.Customer).Select(group => group.Count()).Max());
Time("CountBy", () => words.CountBy(word => word).Max(pair => pair.Value));
Time("ToDictionary", () => orders.DistinctBy(order => order.Id).ToDictionary(order => order.Id).Count);
Time("ToLookup", () => ints.ToLookup(number => number % 50)[7].Count());
Time("ToHashSet", () => ints.ToHashSet().Count);
Time("a query with a join", () =>
    (from order in orders
     join word in words.Distinct() on order.Customer equals word
     let size = word.Length
     where size > 3
     select new { order.Id, size }).Sum(row => row.size));

Run(args);

record Order(int Id, string Customer, decimal Amount);
