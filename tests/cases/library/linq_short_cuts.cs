// Which callbacks a query runs depends on what is asked of it.
using Sequence = System.Collections.Generic.IEnumerable<int>;

var log = new System.Text.StringBuilder();
int[] numbers = [3, 1, 4, 2];

T Note<T>(char callback, int item, T result)
{
    log.Append(callback).Append(item);
    return result;
}

Sequence Generated()
{
    foreach (int item in numbers)
        yield return Note('g', item, item);
}

Sequence[] sources = [Generated(), numbers.Select(x => Note('s', x, x)), numbers.Where(x => Note('w', x, x != 4)), new List<int>()];
(string, Func<Sequence, Sequence>)[] operators =
[
    ("Select", s => s.Select(x => Note('p', x, x))),
    ("Where", s => s.Where(x => Note('f', x, x != 3))),
    ("Skip", s => s.Skip(1)),
    ("Take", s => s.Take(3)),
    ("ThenBy", s => s.OrderByDescending(x => Note('k', x, x % 2)).ThenBy(x => Note('t', x, x))),
    ("OrderBy.Take", s => s.OrderBy(x => Note('k', x, x / 3)).Take(2)),
    ("Reverse", s => s.Reverse()),
    ("Distinct", s => s.Distinct()),
    ("Concat", s => s.Concat(new[] { 7, 8 })),
    ("Append", s => s.Append(7)),
    ("Prepend", s => s.Prepend(7)),
    ("SelectMany", s => s.SelectMany(x => Note('m', x, new int[x % 3]))),
    ("DefaultIfEmpty", s => s.DefaultIfEmpty(7)),
    ("TakeLast", s => s.TakeLast(3)),
    ("SkipLast", s => s.SkipLast(1)),
];
Func<Sequence, object>[] questions =
[
    s => string.Concat(s), s => s.Any(), s => s.FirstOrDefault(), s => s.LastOrDefault(), s => s.ElementAtOrDefault(1),
    s => s.ElementAtOrDefault(^2), s => s.Count(), s => s.TryGetNonEnumeratedCount(out _), s => s.Contains(1),
    s => s.LastOrDefault(x => x < 3),
];
foreach (var (name, apply) in operators)
{
    foreach (Sequence source in sources)
        Console.WriteLine(name + string.Concat(questions.Select(ask => $" {ask(apply(source))}:{Drain()}")));
}

string Drain()
{
    string calls = log.ToString();
    log.Clear();
    return calls;
}
