// Many short LINQ queries with different lambdas, as puzzle solutions write them.
var random = new Random(29);
int[][] reports = Enumerable.Range(0, 2000).Select(_ => Enumerable.Range(0, 8).Select(i => i * 2 + random.Next(3)).ToArray()).ToArray();
List<string> words = Enumerable.Range(0, 2000).Select(_ => new string(Enumerable.Range(0, 6).Select(_ => (char)('a' + random.Next(6))).ToArray())).ToList();
long total = 0;
for (int round = 0; round < 60; round++)
{
    total += reports.Count(report => Enumerable.Range(0, report.Length).Any(skip => IsSafe(report.Where((_, i) => i != skip).ToList())));
    total += reports.Sum(report => report.Max() - report.Min() + report.Where(n => n % 2 == 0).Sum() + report.Reverse().Skip(2).First());
    total += words.GroupBy(word => string.Concat(word.OrderBy(c => c))).Max(group => group.Count());
    total += words.Select(word => word.Distinct().Count()).Where(count => count > 3).Select(count => count * round).Sum();
    total += Enumerable.Range(1, 20_000).Where(n => n % 3 == 0 || n % 5 == 0).Select(n => (long)n * n).Aggregate((a, b) => a ^ b);
}
Console.WriteLine(total);

static bool IsSafe(List<int> levels) => levels.Zip(levels.Skip(1), (a, b) => b - a).All(step => step is >= 1 and <= 3);
