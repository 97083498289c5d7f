// Patterns that are used enough to be compiled: on long texts, on many threads, and under each culture.
using System.Globalization;
using System.Text.RegularExpressions;

var random = new Random(5);
string Letters(string alphabet, int length) => new(random.GetItems(alphabet.AsSpan(), length));
void Show(string label, Func<object> search)
{
    try
    {
        Console.WriteLine($"{label}: {search()}");
    }
    catch (RegexMatchTimeoutException failure)
    {
        Console.WriteLine($"{label}: timed out on {failure.Input.Length} characters of {failure.Pattern[..6]}");
    }
}
long Sum(IEnumerable<Match> matches) =>
    matches.SelectMany(match => match.Groups.Values).Aggregate(0L, (sum, group) => sum * 31 + group.Index + group.Length);
long Hash(string text) => text.Aggregate(0L, (sum, c) => sum * 31 + c);

string prose = Letters("aabcdeei   \nKk@.1é", 100_000);
string pairs = string.Concat(Enumerable.Repeat("ab", 300_000));
Show("turning hot within one search", () => Regex.Match(prose + " x=y", @"(\w+)\s*=(?!\d)").Index);
Show("many iterations", () => Regex.Match(pairs + "c", "^(?:(a)|b)*c").Groups[1].Captures.Count);
Show("undoing many iterations", () => Regex.Match(pairs, "^(?:(a)|b)*(?<=^aba)").Groups[1].Captures.Count);
Show("many lazy iterations", () => Regex.Match(pairs, "^(ab)+?$").Groups[1].Index);
string brackets = new string('(', 50_000) + new string(')', 50_000);
Show("balancing", () => Regex.Match(brackets, @"^(?:(?<o>\()|(?<c-o>\)))*(?(o)(?!))$").Groups["c"].Length);
Show("deep groups", () => Sum(Regex.Matches(prose, new string('(', 200) + "@.1" + new string(')', 200))));

string[] words = [.. Enumerable.Range(0, 150).Select(_ => Letters("abcdeiké", 3 + random.Next(4)))];
Show("many words", () => Sum(Regex.Matches(prose, string.Join('|', words))));
Show("few words, ignoring case", () => Sum(Regex.Matches(prose, string.Join('|', words[..6]), RegexOptions.IgnoreCase)));
Show("parts of a text", () => Sum(Enumerable.Range(0, 3000).Select(at => new Regex(@"\b(\w)\w*$|^@").Match(prose, at, 9))));
Show("replacing backwards", () => Hash(Regex.Replace(prose, @"(\w)(\w+)@", "<$2$1>", RegexOptions.RightToLeft)));
Show("splitting backwards", () => Hash(string.Join('|', new Regex(@"(@)\.", RegexOptions.RightToLeft).Split(prose, 99))));
Show("searching within an evaluator",
    () => Hash(Regex.Replace(prose, @"(\w+)@(\w+)", match => Regex.Replace(match.Value, "(a)(b)", "$2") + match.Groups[1])));

foreach (string culture in new[] { "", "en-US", "tr-TR" })
{
    CultureInfo.CurrentCulture = new CultureInfo(culture);
    string text = string.Concat(Enumerable.Repeat("kiwi KIWI K\u0130W\u0130 k\u0131w\u0131 \u212Aiwi ", 5_000));
    Show($"casing in '{culture}'", () => Regex.Count(text, "kiwi", RegexOptions.IgnoreCase));
}

TimeSpan brief = TimeSpan.FromMilliseconds(30);
string almost = new string('a', 60) + "!";
Show("nested loops", () => Regex.IsMatch(almost, "^(a+)+$", RegexOptions.None, brief));
Show("branches", () => Regex.IsMatch(almost, string.Concat(Enumerable.Repeat(@"((a)|\w)", 59)) + "$", RegexOptions.None, brief));
Show("in a span", () => Regex.IsMatch(almost.AsSpan(), "(a+)+b", RegexOptions.Compiled, brief));

const RegexOptions Linear = RegexOptions.NonBacktracking;
string coins = Letters("ab", 60_000);
Show("a state for each recent text", () => Regex.Match(coins + "c", @"(?:[ab]+)+?(a[ab]{17}|b[ab]{17})\w$", Linear).Groups[1].Index);
Show("groups after failing", () => Sum(Regex.Matches(prose, @"^(\w+ ?)+!|(\w+)@(\w*)", Linear | RegexOptions.Multiline)));
Show("many symbols", () => Regex.Count(prose + "aЖж日本!", @"(?:\w\w?)+(?:[Жж]{2}日本|0|2|3|4|5|6|7|8|9|z)[!?]", Linear));

var shared = new[] { new Regex(@"(\w+)@(\w+)\."), new Regex(@"(?:\w\w?)+@@", Linear) };
long[] sums = new long[8];
Parallel.For(0, sums.Length, i => sums[i] = Sum(shared[i % 2].Matches(prose, i)));
Console.WriteLine(string.Join(' ', sums));
