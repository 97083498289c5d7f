// Seeded patterns, whole and with one character changed, under every option. A line sums up fifty of them.
// Give a number of patterns as an argument to see each result in full.
using System.Text;
using System.Text.RegularExpressions;

bool isVerbose = args.Length > 0;
var random = new Random(isVerbose ? int.Parse(args[0]) : 1);
RegexOptions[] optionSets =
[
    RegexOptions.None, RegexOptions.None, RegexOptions.IgnoreCase, RegexOptions.Multiline, RegexOptions.Singleline,
    RegexOptions.RightToLeft, RegexOptions.ECMAScript, RegexOptions.ExplicitCapture, RegexOptions.IgnorePatternWhitespace,
    RegexOptions.ECMAScript | RegexOptions.IgnoreCase,
];
string[] atoms =
[
    "a", "a", "b", "b", "c", "A", "ab", " ", ".", "[ab]", "[^a]", "[a-c-[b]]", @"[\w-]", @"[^\W\d]", @"\w", @"\W", @"\d",
    @"\s", @"\S", @"\p{Lu}", @"\P{IsBasicLatin}", @"\x61", @"\u00E9", @"\141", @"\n", @"\cJ", @"[+\--a]", "[]a]", "é", "k",
];
string[] marks = ["^", "$", @"\b", @"\B", @"\A", @"\z", @"\Z", @"\G", @"\1", @"\k<n>", "(?i)", "(?#c)", ""];
string[] openers = ["(", "(", "(", "(?:", "(?:", "(?<n>", "(?'1'", "(?=", "(?!", "(?<=", "(?<!", "(?>", "(?i:", "(?<m-n>"];
string[] quantifiers = ["*", "+", "?", "{2}", "{1,2}", "{0,3}", "{2,}"];
string[] replacements = ["<$0>", "$1$2", "${n}", "$$$&", "$`|$'", "$+", "$_", "$10", "${1", "$", "${01}"];

uint digest = 0;
for (int i = 1; i <= (isVerbose ? int.Parse(args[0]) : 400); i++)
{
    string pattern = Pattern(3);
    if (random.Next(4) == 0)
        pattern = Damaged(pattern);
    RegexOptions options = Pick(optionSets);
    string[] texts = [Text(), Text(), Text()];
    string line = $"/{pattern}/ {options}: {Outcome(pattern, options, texts, Pick(replacements))}".Replace("\n", "\\n");
    foreach (char c in line)
        digest = digest * 31 + c;
    if (isVerbose)
        Console.WriteLine(line);
    else if (i % 50 == 0)
        Console.WriteLine($"{i}: {digest:X8}");
}

T Pick<T>(T[] choices) => choices[random.Next(choices.Length)];
string Text() => new(Enumerable.Range(0, random.Next(8)).Select(_ => "aaabbcAB1 \néÉ\u212A"[random.Next(14)]).ToArray());
string Quantifier() => Pick(quantifiers) + (random.Next(4) == 0 ? "?" : "");

string Pattern(int depth) => random.Next(depth == 0 ? 5 : 14) switch
{
    0 or 1 => Pick(atoms),
    2 or 3 => Pick(atoms) + Quantifier(),
    4 => Pick(marks),
    5 or 6 or 7 => Pattern(depth - 1) + Pattern(depth - 1),
    8 => Pattern(depth - 1) + "|" + Pattern(depth - 1),
    9 or 10 => Pick(openers) + Pattern(depth - 1) + ")",
    11 or 12 => Pick(openers) + Pattern(depth - 1) + ")" + Quantifier(),
    _ => $"(?<n>a)?(b)?(?({Pick(["1", "n", "a", "?=b", "?<!a"])})(?:{Pattern(depth - 1)})|{Pick(atoms)})",
};

string Damaged(string pattern)
{
    const string Symbols = @"()[]{}\?*|-^<>':#,019kp";
    int at = random.Next(pattern.Length + 1);
    if (at < pattern.Length && random.Next(2) == 0)
        return pattern.Remove(at, 1);
    return pattern.Insert(at, Symbols[random.Next(Symbols.Length)].ToString());
}

static string Outcome(string pattern, RegexOptions options, string[] texts, string replacement)
{
    try
    {
        var regex = new Regex(pattern, options, TimeSpan.FromSeconds(5));
        var result = new StringBuilder(string.Join(",", regex.GetGroupNames()));
        foreach (string text in texts)
        {
            result.Append($" '{text}'");
            foreach (Match match in regex.Matches(text))
                result.Append(' ').AppendJoin('/', match.Groups.Values.Select(Captures));
        }
        return $"{result} {regex.Replace(texts[0], replacement)} {string.Join("~", regex.Split(texts[1]))}";
    }
    catch (RegexParseException failure)
    {
        return $"{failure.Error} {failure.Message[(pattern.Length + 19)..]}";
    }
}

static string Captures(Group group) => string.Join(",", group.Captures.Select(part => $"{part.Index}+{part.Length}"));
