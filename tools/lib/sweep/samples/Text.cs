static partial class Samples
{
    static char[] Chars() =>
    [
        'l', 'A', ' ', '7', 'é', 'a', ',', '\0', '\n', 'İ', 'ß', '\u00A0', '\u0301', '½', '\u2028', '\uD83D', '\uDE00',
        '\uFFFF',
    ];

    static string[] Strings() =>
    [
        "hello", "l", "Hello, World", "b", "HELLO", "", " a b ", "12", "lo", "a,b,,c", "x\r\ny\n", "é\u0301ß",
        "e\u0301",
        "a\0b", "\uD83D\uDE00!", "\uDE00\uD83D", "İıiI", "\u00AD",
    ];

    static char[][] CharArrays() =>
    [
        new char[] { 'h', 'e', 'l', 'l', 'o' }, new char[] { 'l' }, new char[0], new char[] { ' ', ',' }, new char[64],
        new char[] { 'é', '\uD83D', '\uDE00' }, new char[] { 'a', '\uD83D' }, new char[] { 'S', 'G', 'k', '=' },
    ];

    static string[][] StringArrays() =>
    [
        new string[] { "l", "hello", "b", "hello", "B" }, new string[] { "," }, new string[0],
        new string[] { "", null, "a" }, new string[] { "a", "b", "c", "d", "e", "f", "g" },
    ];

    [For(@"(Format|Write|WriteLine|Print|Create|Trace\w+):format$(?<!Try\w+:format)")]
    static string[] CompositeFormats() =>
    [
        "<{0}>", "{0} {1}", "plain", "{0,5}|{1,-5}|{2}", "{0:F1}", "", "{{{0}}}", "{0", "}", "{9}", "{ 0}", "{0 , 3 }",
        "{-1}", "{0:}}}", "{0:{}", "{0,}",
    ];

    [For(@"(Handler\.\w+|^System\.(I\w+|Enum)\.\w+):format$")]
    static string[] GeneralFormats() => ["G", "D", "", "x", "F", "N1", "?"];

    static Rune[] Runes() =>
        [new Rune('l'), new Rune('A'), new Rune('é'), new Rune(0x1F600), new Rune('7'), new Rune(0x10400), default];

    static StringBuilder[] Builders() =>
    [
        new StringBuilder("hello"), new StringBuilder(),
        new StringBuilder(2).Append("he").Append("llo, ").Append("World"),
        new StringBuilder(4, 8).Append("hello"),
    ];

    static FormattableString[] Formattables() => [$"a{1.5}b{"c",3}", $"plain", $"{1234.5:N1}{null}"];

    static IFormatProvider[] Providers() =>
    [
        CultureInfo.InvariantCulture, new CultureInfo("de-DE"), new CultureInfo("en-US"),
        new NumberFormatInfo { NegativeSign = "minus", NumberDecimalSeparator = "_" },
    ];

    static CultureInfo[] Cultures() =>
        [CultureInfo.InvariantCulture, new CultureInfo("de-DE"), new CultureInfo("en-US"), new CultureInfo("tr-TR")];

    [For(@"CultureInfo\.\w*\.?\w+:(name|ietfLanguageTag)$|CompareInfo\.GetCompareInfo:")]
    static string[] CultureNames() => ["en-US", "de", "", "FR-fr", "en_GB", "zh-Hans", "xx-YY", "not a name"];

    static CompareInfo[] CompareInfos() =>
        [CultureInfo.InvariantCulture.CompareInfo, new CultureInfo("sv-SE").CompareInfo];

    static TextInfo[] TextInfos() => [CultureInfo.InvariantCulture.TextInfo, new CultureInfo("tr-TR").TextInfo];

    static NumberFormatInfo[] NumberFormatInfos() =>
        [new NumberFormatInfo(), NumberFormatInfo.InvariantInfo, new CultureInfo("de-DE").NumberFormat];

    static DateTimeFormatInfo[] DateTimeFormatInfos() =>
        [new DateTimeFormatInfo(), DateTimeFormatInfo.InvariantInfo, new CultureInfo("de-DE").DateTimeFormat];

    static StringComparer[] StringComparers() =>
    [
        StringComparer.Ordinal, StringComparer.OrdinalIgnoreCase, StringComparer.InvariantCulture,
        StringComparer.CurrentCultureIgnoreCase,
    ];

    static Encoding[] Encodings() =>
    [
        Encoding.UTF8, Encoding.Unicode, Encoding.ASCII, Encoding.Latin1, Encoding.UTF32, Encoding.BigEndianUnicode,
        new UTF8Encoding(false, true),
    ];

    [For(@"\.GetEncoding:")]
    static string[] EncodingNames() =>
        ["utf-8", "UTF-16", "us-ascii", "latin1", "utf-32BE", "", "utf8", "windows-1252"];

    [For(@"\.GetEncoding:")]
    static int[] CodePages() => [65001, 1200, 20127, 28591, 12000, 0, 1, 1252, 65000, -1, 65536];

    static Encoder[] Encoders() =>
    [
        Encoding.UTF8.GetEncoder(), Encoding.Unicode.GetEncoder(),
        With(Encoding.UTF8.GetEncoder(), e => e.GetBytes(new char[] { '\uD83D' }, 0, 1, new byte[8], 0, false)),
    ];

    static Decoder[] Decoders() =>
    [
        Encoding.UTF8.GetDecoder(), Encoding.Unicode.GetDecoder(),
        With(Encoding.UTF8.GetDecoder(), d => d.GetChars(new byte[] { 226 }, 0, 1, new char[8], 0)),
    ];

    static EncodingInfo[] EncodingInfos() => [Encoding.GetEncodings().First(e => e.CodePage == 65001)];

    static DefaultInterpolatedStringHandler[] Handlers() =>
    [
        new DefaultInterpolatedStringHandler(1, 1),
        new DefaultInterpolatedStringHandler(0, 0, new CultureInfo("de-DE")),
    ];

    [For(@"Regex\.\w*\.?\w+:pattern$")]
    static string[] Patterns() =>
        ["l+", @"(?<word>\w)(\w)?", "", "^h|O$", @"\b", "[a-c,]", @"(l)\1", "(", "[z-a]", @"\p{Lu}", "a{2,1}", @"\"];

    [For(@"RegularExpressions\.\w+\.\w+:replacement$")]
    static string[] Replacements() => ["-", "<$0>", "", "$1$2", "${word}", "$$$&", "$`$'", "$+$_", "$9", "${"];

    [For(@"RegularExpressions\.\w+\.\w+:(groupname|name|key)$")]
    static string[] GroupNames() => ["word", "1", "0", "none", "", "9"];

    [For(@"RegularExpressions\.\w+\.\.?\w+:matchTimeout$")]
    static TimeSpan[] MatchTimeouts() =>
    [
        TimeSpan.FromMinutes(1), Regex.InfiniteMatchTimeout, TimeSpan.Zero, TimeSpan.FromSeconds(-2), TimeSpan.MaxValue,
    ];

    static Regex[] Regexes() =>
    [
        new Regex("l+"), new Regex(@"(?<word>\w)(\w)?"), new Regex(""), new Regex("L|o", RegexOptions.IgnoreCase),
        new Regex(@"\w", RegexOptions.RightToLeft),
    ];

    static Match[] Matches() =>
        [Regex.Match("hello", @"(?<word>\w)+(x)?"), Regex.Match("ab", "."), Regex.Match("a", "b")];

    static Group[] Groups() => [Regex.Match("hello", @"(\w)+").Groups[1], Regex.Match("a", "(b)?").Groups[1]];

    static Capture[] Captures() => [Regex.Match("hello", @"(\w)+").Groups[1].Captures[1]];

    static MatchCollection[] MatchCollections() => [Regex.Matches("hello", "[el]"), Regex.Matches("a", "b")];

    static GroupCollection[] GroupCollections() =>
        [Regex.Match("hello", @"(?<word>\w)+(x)?").Groups, Match.Empty.Groups];

    static CaptureCollection[] CaptureCollections() =>
        [Regex.Match("hello", @"(\w)+").Groups[1].Captures, Match.Empty.Captures];

    static SearchValues<char>[] CharSearches() =>
        [SearchValues.Create("lo"), SearchValues.Create(""), SearchValues.Create("é ")];

    static SearchValues<byte>[] ByteSearches() => [SearchValues.Create(new byte[] { 2, 105 })];

    static ValueMatch[] ValueMatches() => [default];
}
