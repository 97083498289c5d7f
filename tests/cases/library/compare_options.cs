// Each of CompareOptions, in comparing, hashing and searching.
using System.Globalization;
using static System.Globalization.CompareOptions;

CompareInfo order = new CultureInfo("de-DE").CompareInfo;
(string, string)[] pairs =
[
    ("resume", "Résumé"), ("résumé", "resume"), ("co-op", "coop"), ("$5", "5"), ("file9", "file10"), ("a01", "a1"),
    ("かな", "カナ"), ("abc", "ａｂｃ"), ("Straße", "strasse"), ("\uD83D", "\uDE00"),
];
CompareOptions[] choices =
[
    None, IgnoreCase, IgnoreNonSpace, IgnoreCase | IgnoreNonSpace, IgnoreSymbols, IgnoreKanaType, IgnoreWidth,
    IgnoreCase | IgnoreKanaType | IgnoreWidth, NumericOrdering, StringSort,
];
foreach (CompareOptions options in choices)
{
    var results = pairs.Select(pair => order.Compare(pair.Item1, pair.Item2, options)).ToArray();
    bool hashesAgree = pairs
        .Where((_, index) => results[index] == 0)
        .All(pair => order.GetHashCode(pair.Item1, options) == order.GetHashCode(pair.Item2, options));
    Console.WriteLine($"{options}: {string.Join(" ", results)}, hashes agree {hashesAgree}");
}

Find("de-DE", "un café noir", "CAFE", IgnoreCase | IgnoreNonSpace);
Find("de-DE", "un cafe\u0301 noir", "cafe", None);
Find("de-DE", "die Straße, die Strasse", "strasse", IgnoreCase | IgnoreNonSpace);
Find("de-DE", "a ﬁne day", "FINE", IgnoreCase);
Find("de-DE", "a co-op shop", "coop", IgnoreSymbols);
Find("cs-CZ", "chata c", "c", None);
Find("cs-CZ", "chata", "h", None);
Find("da-DK", "aaa", "a", None);
Find("en-US", "one\r\ntwo", "\n", None);
Find("en-US", "👍🏽 👍", "👍", None);
Find("en-US", "abc", "\u200D", None);

// Case is ignored beyond the basic plane too.
var keys = new HashSet<string>(StringComparer.OrdinalIgnoreCase) { "\U00010428 key" };
Console.WriteLine(keys.Contains("\U00010400 KEY"));
Console.WriteLine(string.Join(" ", StringInfo.ParseCombiningCharacters("e\u0301🇩🇪🇫🇷👨‍👩‍👧\r\nक्षि\u0600a")));
Console.WriteLine(new CultureInfo("nl-NL").TextInfo.ToTitleCase("ijs of NASA o'NEIL ǆungla e\u0301TE"));

static void Find(string culture, string text, string value, CompareOptions options)
{
    CompareInfo order = CompareInfo.GetCompareInfo(culture);
    int first = order.IndexOf(text, value, options, out int length);
    int last = order.LastIndexOf(text, value, options);
    Console.WriteLine(
        $"{value} in {text.ReplaceLineEndings(" ")}: first {first} for {length}, last {last}, "
        + $"prefix {order.IsPrefix(text, value, options)}, suffix {order.IsSuffix(text, value, options)}");
}
