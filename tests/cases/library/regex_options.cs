// Each option has its effect or is refused, and NonBacktracking stays quick where backtracking would never finish.
using System.Text.RegularExpressions;

const RegexOptions Linear = RegexOptions.NonBacktracking;

foreach (string pattern in new[] { @"(a)\1", "(?=a)", "(?<!a)b", "(?>a)", @"\G", "(a)(?(1)b)", "(?(a)b)", "(?<a>x)(?<-a>y)" })
    Show(pattern, () => new Regex(pattern, Linear));
foreach (string pattern in new[] { "a{9999}", "a{10000}", "^(?:a+b){700}", "(?!)", "(?=a){0}" })
    Show(pattern, () => new Regex(pattern, Linear));
foreach (int options in new[] { 1024 | 64, 1024 | 256, 256 | 4, 256 | 512 | 11, 2048, -1 })
    Show($"options {options}", () => new Regex("a", (RegexOptions)options));

string run = new('a', 3000);
string[] explosive = [@"^(\w+\s?)+$", "(a|aa)+(b)", "(a*)*(b|!)c", "((a{1,3}){2,})+b|(!)", "(.*?a){12}b", "(a|a)*?b|a(a?)!$"];
foreach (string pattern in explosive)
{
    foreach (string text in new[] { run + "!", run + "!aab", run + "!c" })
        Show(pattern, () => Bounds(Regex.Match(text, pattern, Linear)));
}
Show("only the last capture", () => Regex.Match("abc", "(.)+", Linear).Groups[1].Captures.Count);

TimeSpan moment = TimeSpan.FromMilliseconds(20);
Show("time-out", () => Regex.IsMatch(run + "!", "^(a|aa)+$", RegexOptions.None, moment));
Show("no time", () => new Regex("a", RegexOptions.None, TimeSpan.Zero));
Show("too much time", () => new Regex("a", RegexOptions.None, TimeSpan.FromDays(25)));

string everything = string.Concat(Enumerable.Range(0, 0x600).Append(0x212A).Select(code => (char)code));
foreach (RegexOptions options in new[] { RegexOptions.None, RegexOptions.IgnoreCase, RegexOptions.ECMAScript })
{
    string[] classes = [@"\s", @"[\P{IsBasicLatin}]", @"\p{IsThai}|\p{IsCyrillicSupplement}", "[h-k]", "[a-z-[K]]", @"\d"];
    Console.WriteLine($"{options}: {string.Join(" ", classes.Select(set => Regex.Count(everything, set, options)))}");
}
Show("unknown block", () => new Regex(@"\p{IsKlingon}"));
Show("titles", () => Regex.IsMatch("a", @"\p{Lt}", RegexOptions.IgnoreCase));
Show("ECMAScript words", () => Regex.Replace("éa é", @"\b", "|", RegexOptions.ECMAScript));
Show("ECMAScript octal", () => Regex.IsMatch("\u0001", @"\1", RegexOptions.ECMAScript));
Show("ECMAScript numbers", () => Regex.Replace("a", "(a)", "$10", RegexOptions.ECMAScript));

var nested = new Regex(@"\d");
Show("search within a search", () => nested.Replace("1 2", match => nested.Replace("<3>", match.Value)));

static string Bounds(Match match) =>
    string.Join(" ", match.Groups.Values.Select(group => group.Success ? $"{group.Index}+{group.Length}" : "-"));

static void Show(string label, Func<object> search)
{
    try
    {
        Console.WriteLine($"{label}: {search()}");
    }
    catch (Exception failure)
    {
        Console.WriteLine($"{label}: {failure.GetType().Name}: {failure.Message}");
    }
}
