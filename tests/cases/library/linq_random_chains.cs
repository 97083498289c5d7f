// Seeded chains of operators over each kind of source, and what they give. After one operator, every callback and step
// of the source must come in the same order too. In longer chains that depends on short cuts that .NET does not promise.
// A line sums up a hundred chains. Give a number of chains and their greatest length to see each in full.
using System.Collections.ObjectModel;
using System.Text;

bool isVerbose = args.Length > 0;
var random = new Random(7);
var log = new StringBuilder();

(string Name, Func<int[], IEnumerable<int>> Make)[] sources =
[
    ("array", items => items),
    ("list", items => items.ToList()),
    ("ilist", items => new Collection<int>(items)),
    ("set", items => new LinkedList<int>(items)),
    ("queue", items => new Queue<int>(items)),
    ("range", items => Enumerable.Range(1, items.Length)),
    ("repeat", items => Enumerable.Repeat(2, items.Length)),
    ("iterator", Iterate),
    ("iterator", Iterate),
];
(string Name, Func<IEnumerable<int>, IEnumerable<int>> Apply)[] operators =
[
    ("Where", items => items.Where(item => Seen('w', item) != 2)),
    ("Where", items => items.Where(item => Seen('v', item) != 3)),
    ("Select", items => items.Select(item => Seen('s', item) + 1)),
    ("Select", items => items.Select(item => Seen('t', item) % 4)),
    ("SelectIndexed", items => items.Select((item, index) => Seen('i', item) + index)),
    ("SelectMany", items => items.SelectMany(item => Iterate([Seen('m', item), 9]).Take(item % 3))),
    ("Skip(0)", items => items.Skip(0)),
    ("Skip(2)", items => items.Skip(2)),
    ("Take(0)", items => items.Take(0)),
    ("Take(3)", items => items.Take(3)),
    ("Take(1..^1)", items => items.Take(1..^1)),
    ("TakeLast", items => items.TakeLast(2)),
    ("SkipLast", items => items.SkipLast(1)),
    ("TakeWhile", items => items.TakeWhile(item => Seen('h', item) != 4)),
    ("OrderBy", items => items.OrderBy(item => Seen('o', item) % 3)),
    ("ThenBy", items => items.OrderByDescending(item => Seen('p', item) % 2).ThenBy(item => Seen('q', item))),
    ("Order", items => items.Order()),
    ("Reverse", items => items.Reverse()),
    ("Distinct", items => items.Distinct()),
    ("Union", items => items.Union(Iterate([1, 7]))),
    ("Except", items => items.Except(Iterate([1]))),
    ("Concat", items => items.Concat(Iterate([7, 8]))),
    ("ConcatArray", items => items.Concat(new[] { 7 })),
    ("ArrayConcat", items => new[] { 7 }.Concat(items)),
    ("Append", items => items.Append(6)),
    ("Prepend", items => items.Prepend(6)),
    ("DefaultIfEmpty", items => items.DefaultIfEmpty(5)),
    ("Cast", items => items.Cast<object>().Cast<int>()),
    ("OfType", items => items.OfType<object>().OfType<int>()),
    ("GroupBy", items => items.GroupBy(item => Seen('g', item) % 2, (key, group) => Seen('r', group.Count()))),
    ("Zip", items => items.Zip(Iterate([1, 2]), (left, right) => left + right)),
    ("Join", items => items.Join(Iterate([1, 2]), item => Seen('j', item), item => Seen('k', item), (a, b) => a + b)),
    ("Chunk", items => items.Chunk(2).Select(chunk => chunk.Sum())),
];
(string Name, Func<IEnumerable<int>, object> Ask)[] questions =
[
    ("foreach", items => string.Join(",", items.Select((item, _) => Seen('y', item)))),
    ("ToArray", items => string.Join(",", items.ToArray())),
    ("ToList", items => string.Join(",", items.ToList())),
    ("Count", items => items.Count()),
    ("Any", items => items.Any()),
    ("First", items => items.First()),
    ("FirstWhere", items => items.FirstOrDefault(item => Seen('f', item) > 2)),
    ("Last", items => items.Last()),
    ("LastWhere", items => items.LastOrDefault(item => Seen('l', item) > 2)),
    ("ElementAt(0)", items => items.ElementAt(0)),
    ("ElementAt(2)", items => items.ElementAt(2)),
    ("ElementAt(^2)", items => items.ElementAtOrDefault(^2)),
    ("Single", items => items.Single()),
    ("Contains", items => items.Contains(3)),
    ("Max", items => items.Max()),
];

uint digest = 0;
for (int i = 1; i <= (isVerbose ? int.Parse(args[0]) : 1000); i++)
{
    var source = Pick(sources);
    int[] values = [.. new[] { 3, 1, 2, 4, 1 }.Take(Pick([0, 1, 5, 5, 5]))];
    IEnumerable<int> query = source.Make(values);
    string chain = $"{source.Name}{values.Length}";
    int length = random.Next(isVerbose ? int.Parse(args[1]) : 4) + 1;
    for (int added = 0; added < length; added++)
    {
        var step = Pick(operators);
        query = step.Apply(query);
        chain += "." + step.Name;
    }
    var question = Pick(questions);
    log.Clear();
    string line = $"{chain}.{question.Name}: {Answer(() => question.Ask(query))} |{(length == 1 ? log : "")}";
    foreach (char c in line)
        digest = digest * 31 + c;
    if (isVerbose)
        Console.WriteLine(line);
    else if (i % 100 == 0)
        Console.WriteLine($"{i}: {digest:X8}");
}

T Pick<T>(T[] choices) => choices[random.Next(choices.Length)];

int Seen(char callback, int item)
{
    log.Append(' ').Append(callback).Append(item);
    return item;
}

IEnumerable<int> Iterate(int[] items)
{
    log.Append(" <");
    try
    {
        foreach (int item in items)
            yield return Seen('n', item);
    }
    finally
    {
        log.Append(" >");
    }
}

static object Answer(Func<object> ask)
{
    try
    {
        return ask();
    }
    catch (Exception failure)
    {
        return failure.GetType().Name;
    }
}
