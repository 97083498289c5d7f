// Small jobs of the kind that scripts do, each of which mixes a few features.
using System.Globalization;
using System.Numerics;
using System.Text;
using System.Text.RegularExpressions;
using static Bench;

int[] ints = Sample.Ints(1000, 10_000);
double[] doubles = Sample.Doubles(200);
string[] words = Sample.Words(300);
string[] lines = Sample.Lines(60);
string text = Sample.Text(200);
string[] records = Sample.Of(100, random => $"{random.Next(1000)};{Sample.Words(1)[0]};{random.Next(9000) / 100.0:F2}");
string[] settings = Sample.Of(100, random => $"  {Sample.Words(1)[0]} = {random.Next(500)} # note");
string[] maze = Sample.Of(30, _ => new string(Sample.Of(30, random => random.Next(4) == 0 ? '#' : '.')));
DateTime[] days = Sample.Of(100, random => new DateTime(2020, 1, 1).AddMinutes(random.Next(2_000_000)));
Item[] items = Sample.Of(300, random => new Item(Sample.Words(1)[0], random.Next(1, 20), random.Next(5000) / 100m));
var moves = new Regex(@"(?<name>\w+) = (?<value>\d+)");

Each(records, "reading a record", record =>
{
    string[] fields = record.Split(';');
    return int.Parse(fields[0]) + fields[1].Length + (long)decimal.Parse(fields[2], CultureInfo.InvariantCulture);
});
Each(settings, "reading a setting", line => line[..line.IndexOf('#')].Split('=', StringSplitOptions.TrimEntries)[1].Length);
Each(settings, "named groups", line => int.Parse(moves.Match(line).Groups["value"].Value));
Each(words[..100], "capitalising", word => (char.ToUpper(word[0]) + word[1..].ToLower()).Length);
Each(lines, "initials", line => string.Concat(line.Split(' ').Select(word => word[0])).Length);
Each(lines, "reversing words", line => string.Join(' ', line.Split(' ').AsEnumerable().Reverse()).Length);
Each(lines, "a palindrome test", line =>
{
    char[] letters = [.. line.Where(char.IsLetter).Select(char.ToLowerInvariant)];
    return Flag(letters.SequenceEqual(Enumerable.Reverse(letters)));
});
Each(lines, "a shift cipher", line => new string(Array.ConvertAll(line.ToCharArray(), c => char.IsLower(c) ? (char)('a' + (c - 'a' + 3) % 26) : c))[3]);
Time("wrapping text", () =>
{
    var page = new StringBuilder();
    int width = 0;
    foreach (string word in words)
    {
        if (width + word.Length > 40)
        {
            page.AppendLine();
            width = 0;
        }
        page.Append(word).Append(' ');
        width += word.Length + 1;
    }
    return page.ToString().Length;
});
Time("the commonest words", () =>
    text.Split([' ', '\n']).GroupBy(word => word).OrderByDescending(group => group.Count()).Take(3).Sum(group => group.Key.Length));
Time("a histogram of letters", () =>
{
    var counts = new SortedDictionary<char, int>();
    foreach (char letter in lines[0] + lines[1] + lines[2])
        counts[letter] = counts.TryGetValue(letter, out int count) ? count + 1 : 1;
    return counts.Values.Max();
});
Each(items[..100], "a line of a receipt", item => $"{item.Name,-16}{item.Count,4} x {item.Price,8:N2}".Length);
Time("a total with tax", () => (long)items.Where(item => item.Count > 3).Sum(item => Math.Round(item.Count * item.Price * 1.19m, 2)));
Time("sorting by two keys", () =>
{
    Item[] copy = [.. items];
    Array.Sort(copy, (a, b) => (a.Count, a.Price).CompareTo((b.Count, b.Price)));
    return copy[9].Count;
});
Time("a standard deviation", () =>
{
    double mean = doubles.Average();
    return (long)Math.Sqrt(doubles.Select(number => Math.Pow(number - mean, 2)).Sum() / doubles.Length);
});
Time("a median", () => ints.OrderBy(number => number).ElementAt(ints.Length / 2));
Time("a sliding window", () =>
{
    var window = new Queue<int>();
    long best = 0, sum = 0;
    foreach (int number in ints)
    {
        window.Enqueue(number);
        sum += number;
        if (window.Count > 20)
            sum -= window.Dequeue();
        best = Math.Max(best, sum);
    }
    return best;
});
Time("pairs with a sum", () =>
{
    var seen = new HashSet<int>();
    return ints.Count(number => !seen.Add(number) || seen.Contains(10_000 - number));
});
Time("filling a maze", () =>
{
    var reached = new HashSet<(int Row, int Column)>();
    var waiting = new Stack<(int Row, int Column)>([(15, 15), (14, 15), (15, 14)]);
    while (waiting.TryPop(out var at))
    {
        if (at is not ( >= 0 and < 30, >= 0 and < 30) || maze[at.Row][at.Column] == '#' || !reached.Add(at))
            continue;
        waiting.Push((at.Row + 1, at.Column));
        waiting.Push((at.Row - 1, at.Column));
        waiting.Push((at.Row, at.Column + 1));
        waiting.Push((at.Row, at.Column - 1));
    }
    return reached.Count;
});
Time("turning a grid", () => Enumerable.Range(0, 30).Select(column => new string([.. maze.Select(row => row[column])])).Last()[4]);
Each(ints[..100], "binary digits", number => Convert.ToString(number, 2).PadLeft(16, '0').Count(digit => digit == '1'));
Each(ints[..100], "prime factors", number =>
{
    var factors = new List<int>();
    for (int divisor = 2; divisor * divisor <= number; divisor++)
    {
        for (; number % divisor == 0; number /= divisor)
            factors.Add(divisor);
    }
    return string.Join('*', factors).Length;
});
Time("the digits of a factorial", () =>
    Enumerable.Range(1, 100).Aggregate(BigInteger.One, (product, factor) => product * factor).ToString().Sum(digit => digit - '0'));
Each(days, "the next working day", day =>
{
    do
        day = day.Date.AddDays(1);
    while (day.DayOfWeek is DayOfWeek.Saturday or DayOfWeek.Sunday);
    return day.DayOfYear;
});
Each(days, "a line of a log", day => $"[{day:yyyy-MM-dd HH:mm}] {day - days[0]:g}".Length);
Time("days by month", () => days.GroupBy(day => new DateOnly(day.Year, day.Month, 1)).Max(group => group.Count()));
Each(words[..100], "a file's name", word => Path.ChangeExtension(Path.Combine("data", "in", word + ".txt"), ".bak").Length);
Time("lines from a reader", () =>
{
    using var reader = new StreamReader(new MemoryStream(Encoding.UTF8.GetBytes(text)));
    long total = 0;
    while (reader.ReadLine() is { } line)
        total += Flag(line.StartsWith("the"));
    return total;
});
Time("a memoised recursion", () =>
{
    var known = new Dictionary<(int, int), long>();
    long Paths(int down, int across) =>
        down == 0 || across == 0 ? 1
        : known.TryGetValue((down, across), out long paths) ? paths
        : known[(down, across)] = Paths(down - 1, across) + Paths(down, across - 1);
    return Paths(16, 16);
});
Each(lines, "balanced brackets", line =>
{
    var open = new Stack<char>();
    foreach (char c in line.Replace('a', '(').Replace('e', ')'))
    {
        if (c == '(')
            open.Push(c);
        else if (c == ')')
            open.TryPop(out _);
    }
    return open.Count;
});

Run(args);

record Item(string Name, int Count, decimal Price);
