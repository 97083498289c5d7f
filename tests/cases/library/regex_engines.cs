// Seeded patterns and texts, searched in each of the ways that make a different engine run. A line sums up the results
// of twenty patterns. Give a seed, a number of patterns and a way as arguments to see each result in full.
// The seed is one on which the engines of .NET agree with each other.
using System.Text;
using System.Text.RegularExpressions;

string[] ways = ["plain", "compiled", "timed", "long", "linear"];
// No pattern is compiled until there has been this much searching.
Console.WriteLine(Regex.Count(new string('a', 100_000), "a"));
if (args.Length > 0)
{
    var cases = new Cases(int.Parse(args[0]));
    for (int i = 0; i < int.Parse(args[1]); i++)
        Console.WriteLine(cases.Next(args[2]));
    return;
}
foreach (string way in ways)
{
    var cases = new Cases(seed: 6);
    uint digest = 0;
    for (int i = 1; i <= 80; i++)
    {
        foreach (char c in cases.Next(way))
            digest = digest * 31 + c;
        if (i % 20 == 0)
            Console.WriteLine($"{way} {i}: {digest:X8}");
    }
}

class Cases(int seed)
{
    static readonly RegexOptions[] s_optionSets =
    [
        RegexOptions.None, RegexOptions.None, RegexOptions.None, RegexOptions.IgnoreCase, RegexOptions.Multiline,
        RegexOptions.Singleline, RegexOptions.RightToLeft, RegexOptions.ECMAScript,
        RegexOptions.RightToLeft | RegexOptions.IgnoreCase | RegexOptions.Multiline,
    ];

    static readonly string[] s_words =
        ["a", "b", "c", "ab", "abc", "ba", "cab", "kick", "Quiz", "q", "x-1", "@", "=", "é", "жук", " ", "1", "zzzzz"];

    static readonly string[] s_classes =
    [
        ".", ".", "[ab]", "[^a]", "[^@\n]", "[a-z]", "[a-c-[b]]", @"[\w-]", @"[^\W\d]", @"\w", @"\w", @"\W", @"\d", @"\s",
        @"\S", @"\p{Lu}", @"[\s\S]", "[а-я]", "[^é]", "[Kk]", @"[^\x00-\x7F]", "[@=q]", @"\n", @"(?:\w|-)", "a", "b", "z",
    ];

    static readonly string[] s_anchors = ["^", "$", @"\b", @"\b", @"\B", @"\A", @"\z", @"\Z", "(?m:^)", "(?m:$)"];
    static readonly string[] s_references = [@"\G", @"\1", @"\k<n>"];
    static readonly string[] s_groups = ["(", "(", "(?:", "(?:", "(?<n>", "(?i:"];
    static readonly string[] s_tests = ["(?=", "(?!", "(?<=", "(?<!", "(?>", "(?<m-n>", "(?<-n>"];
    static readonly string[] s_quantifiers = ["*", "*", "+", "+", "?", "{2}", "{1,2}", "{0,3}", "{2,}", "{9}", "{1,20}"];
    static readonly string[] s_pieces = [.. s_words, "\n", "\n", " ", "KIC\u212A", "É", "Ж", "\u0663", "\u00A0", "-", "_"];

    readonly Random _random = new(seed);
    bool _isRegular;

    /// <summary>The way `linear-reference` has the same cases as `linear`, but backtracks.</summary>
    public string Next(string way)
    {
        _isRegular = way.StartsWith("linear");
        string pattern = string.Concat(Enumerable.Range(0, 1 + _random.Next(3)).Select(_ => Pattern(_random.Next(4), true)));
        if (pattern.Contains("-n>") || pattern.Contains(@"\k") || pattern.Contains(@"\1") || pattern.Contains("(?("))
            pattern = _random.Next(2) == 0 ? $"(?<n>{Pick(s_classes)})*{pattern}" : $"{pattern}(?<n>b)?";
        RegexOptions options = Pick(s_optionSets);
        if (_isRegular)
            options &= ~(RegexOptions.RightToLeft | RegexOptions.ECMAScript);
        string[] texts = [Text(3), Text(6), Text(12), Text(pattern.Count("*+,".Contains) > 3 ? 12 : 50)];
        if (Regex.IsMatch(pattern, @"\)([*+]|\{(2,|9|1,20)\})"))
            texts = [.. texts.Select(text => text[..Math.Min(text.Length, 12)])];
        Regex regex = Build(way, pattern, options);
        // A pattern is compiled once it has been used enough.
        for (int i = 0; i < 600 && regex.Options.HasFlag(RegexOptions.Compiled); i++)
            regex.IsMatch("");
        var line = new StringBuilder($"/{pattern}/ {options}");
        foreach (string text in texts)
        {
            // Backtracking on this is costly, so the searches after it go to an automaton.
            if (way == "linear")
                regex.IsMatch(new string('#', 24));
            line.Append($" '{text}' {regex.IsMatch(text, text.Length / 2)} {regex.Count(text.AsSpan())}");
            foreach (Match match in regex.Matches(text))
                line.Append(' ').AppendJoin('/', match.Groups.Values.Select(Describe));
        }
        return line.Replace("\n", "\\n").ToString();
    }

    static Regex Build(string way, string pattern, RegexOptions options) => way switch
    {
        "compiled" => new Regex(pattern, options | RegexOptions.Compiled),
        "timed" => new Regex(pattern, options | RegexOptions.Compiled, TimeSpan.FromMinutes(1)),
        "long" => new Regex($"(?#{new string('.', 17_000)}){pattern}", options | RegexOptions.Compiled),
        "linear" => new Regex($"{pattern}|(?:##?)+#!", options | RegexOptions.NonBacktracking | RegexOptions.Compiled),
        _ => new Regex(pattern, options),
    };

    string Describe(Group group) =>
        string.Join(",", group.Captures.TakeLast(_isRegular ? 1 : 99).Select(part => $"{part.Index}+{part.Length}"));

    T Pick<T>(T[] choices) => choices[_random.Next(choices.Length)];

    string Quantifier() => Pick(s_quantifiers) + (_random.Next(4) == 0 ? "?" : "");

    string Text(int pieces) => string.Concat(
        Enumerable.Range(0, _random.Next(pieces + 1))
            .Select(_ => pieces > 12 && _random.Next(25) == 0 ? new string(Pick(s_pieces)[0], 40) : Pick(s_pieces)));

    /// <summary>Loops over groups nest no deeper than one, or a search could take too long.</summary>
    string Pattern(int depth, bool mayLoop) => _random.Next(depth == 0 ? 7 : 18) switch
    {
        0 or 1 => Pick(s_words),
        2 => Pick(s_classes),
        3 or 4 or 5 => Pick(s_classes) + (mayLoop ? Quantifier() : Pick(["?", "??", "{1,2}", "{2}"])),
        6 => _isRegular || _random.Next(4) > 0 ? Pick(s_anchors) : Pick(s_references),
        7 or 8 or 9 => Pattern(depth - 1, mayLoop) + Pattern(depth - 1, mayLoop),
        10 or 11 => $"{Opener()}{Pattern(depth - 1, mayLoop)}|{Pattern(depth - 1, mayLoop)})",
        12 => $"(?:{string.Join('|', Enumerable.Range(0, 2 + _random.Next(9)).Select(_ => Pick(s_words) + Pick(["", "", "b", "="])))})",
        13 or 14 => Opener() + Pattern(depth - 1, mayLoop) + ")",
        15 => Opener() + Pattern(depth - 1, mayLoop) + ")" + Pick(["?", "??", "{2}", "{0,2}", "{1,2}?"]),
        16 when mayLoop => $"{Opener()}{Pattern(depth - 1, false)}{Pick(["", "a", " ", "[bc]"])}){Quantifier()}",
        _ when _isRegular => Pick(s_words),
        _ => $"(?({Pick(["n", "1", @"\w\w", "?<!a"])})(?:{Pattern(depth - 1, mayLoop)})|{Pick(s_classes)})",
    };

    string Opener() => _isRegular || _random.Next(3) > 0 ? Pick(s_groups) : Pick(s_tests);
}
