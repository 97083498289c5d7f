// Regular expressions. .NET interprets a pattern unless it is given `Compiled`.
using System.Text.RegularExpressions;
using static Bench;

const RegexOptions Compiled = RegexOptions.Compiled;
string[] extras = ["ann.lee@mail.example", "https://docs.example/a/1?x=2", "10.4.127", "2024-03-17", "TODO: check", "\"a quoted part\""];
string[] lines = Sample.Lines(200);
string text = string.Join('\n', lines.Select((line, index) => index % 10 == 9 ? $"{line} {extras[index / 10 % 6]}" : line));
string[] entries = Sample.Of(100, random =>
    $"10.0.{random.Next(256)}.{random.Next(256)} - [{random.Next(1, 29):00}/Mar/2024] \"GET /{Sample.Keys(1)[0]} HTTP/1.1\" 200 {random.Next(9000)}");
string[] moves = Sample.Of(100, random => $"move {random.Next(40)} from {random.Next(9)} to {random.Next(9)}");
string[] keys = Sample.Keys(100);
string bases = new(Sample.Of(10_000, random => "acgt"[random.Next(4)]));

Scan("a literal", "government");
Scan("a literal, ignoring case", "(?i)london");
Scan("alternative words", "River|Mountain|Captain|Tuesday");
Scan("words", @"\b\w+\b");
Scan("a suffix", @"\w+ing\b");
Scan("addresses", @"[\w.+-]+@[\w-]+\.[\w.-]+");
Scan("links", @"https?://[^\s/]+/\S*");
Scan("dates", @"\d{4}-\d\d-\d\d");
Scan("lines that hold a word", @"(?m)^.*TODO.*$");
Scan("lines that start with a word", @"(?m)^the .*$");
Scan("lazy quotations", "\".*?\"");
Scan("doubled words", @"\b(\w+) \1\b");
Scan("lookaround", @"(?<=the )[a-z]+(?= of)");

foreach (var (options, suffix) in new[] { (RegexOptions.None, ""), (Compiled, ", Compiled") })
{
    var entry = new Regex(@"^(?<host>[\d.]+) - \[(?<day>[^\]]+)\] ""(GET|POST) (?<path>\S+)[^""]*"" (\d{3}) (?<size>\d+)$", options);
    var move = new Regex(@"move (\d+) from (\d+) to (\d+)", options);
    var name = new Regex("^[a-z]+[0-9]{4,}$", options);
    var spaces = new Regex(@"\s+", options);
    var motif = new Regex("ag[act]gtaa|ttac[agt]ct", options);
    Each(entries, "named groups" + suffix, line => entry.Match(line).Groups["path"].Length);
    Each(moves, "numbered groups" + suffix, line => int.Parse(move.Match(line).Groups[1].Value));
    Each(keys, "IsMatch of a word" + suffix, key => Flag(name.IsMatch(key)));
    Each(lines[..50], "Replace" + suffix, line => spaces.Replace(line, "_").Length);
    Each(lines[..50], "Split" + suffix, line => spaces.Split(line).Length);
    Time("motifs in DNA" + suffix, () => motif.Count(bases));
}

var linear = new Regex(@"[a-z]+ing [a-z]+", RegexOptions.NonBacktracking);
var backward = new Regex(@"\d+\.\d+", RegexOptions.RightToLeft);
Time("NonBacktracking", () => linear.Count(text));
Time("RightToLeft", () => backward.Count(text));
Each(keys, "the static IsMatch", key => Flag(Regex.IsMatch(key, @"^\p{Lu}\w*\d$")));
Each(moves, "the static Replace with an evaluator", line => Regex.Replace(line, @"\d+", match => match.Value + "0").Length);
Each(moves[..10], "new Regex for each use", line => Flag(new Regex(@"from (\d+) to (\d+)").IsMatch(line)));

string page = string.Concat(lines.Select((line, index) => $"<p class=\"c{index}\"><a href=\"/{index}\">{line}</a></p>\n"));
string russian = new([.. text.Select(c => char.IsAsciiLetterLower(c) ? (char)(c - 'a' + 'а') : c)]);
string digest = Convert.ToHexStringLower(Sample.Bytes(5000));
string[] banned = Sample.Of(300, random => new string(random.GetItems<char>("abcdefghijklmnopqrstuvwxyz", 4 + random.Next(5))));
string[] settings = [.. Enumerable.Range(0, 1000).Select(index => $@"^(?<key>key{index})\s*=\s*(\d+|[a-z]+)$")];
Count("300 words, ignoring case", $@"(?i)\b(?:{string.Join('|', banned)})\b", Compiled, text);
Count("Russian words", @"\w+", Compiled, russian);
Count("matching tags", @"<(\w+)[^>]*>.*?</\1>", Compiled, page);
Count("one long run", "^[0-9a-f]+$", Compiled, digest);
Count("a literal, RightToLeft", "government", Compiled | RegexOptions.RightToLeft, text);
Count("nested loops, NonBacktracking", @"(\w+\s?)+!", RegexOptions.NonBacktracking, text);
Count("300 words, NonBacktracking", string.Join('|', banned), RegexOptions.NonBacktracking, text);

var pair = new Regex(@"(\w+) (\w+)", Compiled);
var timed = new Regex(@"(\w+) (\w+)", Compiled, TimeSpan.FromSeconds(5));
Time("Replace with groups", () => pair.Replace(text, "$2 $1").Length);
Time("with a time-out", () => timed.Count(text));
Each(settings, "a new pattern for each use", pattern => Flag(new Regex(pattern).IsMatch("key7 = 12")));
Each(lines, "Escape", line => Regex.Escape(line).Length);

Run(args);

void Count(string name, string pattern, RegexOptions options, string subject)
{
    var regex = new Regex(pattern, options);
    Time(name, () => regex.Count(subject));
}

void Scan(string name, string pattern)
{
    var interpreted = new Regex(pattern);
    var compiled = new Regex(pattern, Compiled);
    Time(name, () => interpreted.Matches(text).Sum(match => match.Length));
    Time(name + ", Compiled", () => compiled.Count(text));
}
