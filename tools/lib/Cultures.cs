// Prints the runtime's two tables of cultures, from the facts that .NET has of them. `table.rs` describes the format.
//
//     tools/oracle run tools/lib/Cultures.cs facts > jit/runtime/src/natives/library/cultures/facts.tsv
//     tools/oracle run tools/lib/Cultures.cs names > jit/runtime/src/natives/library/cultures/names.tsv
#nullable disable
using System.Globalization;
using Row = System.Collections.Generic.Dictionary<string, string>;

// The languages in which the names of other cultures are known.
const string NamingLanguages = "ar cs da de el en es fi fr he hi hu id it ja ko nb nl pl pt ro ru sv th tr uk vi zh";
const string UnknownRegion = "XX";
const string Letters = "abcdefghijklmnopqrstuvwxyz";

CultureInfo[] listed = CultureInfo.GetCultures(CultureTypes.AllCultures);
HashSet<string> listedNames = [.. listed.Select(culture => culture.Name)];
string[] pairs = [.. from first in Letters from second in Letters select $"{first}{second}"];
string[] triples = [.. from pair in pairs from third in Letters select pair + third];
string[] codes = [.. pairs, .. triples.Except(["und"])];
CultureInfo[] named = [.. codes.Select(code => new CultureInfo(code)).Where(code => code.EnglishName != code.Name)];
string[] languages = [.. named.Select(culture => culture.Name).Distinct()];
string[] areas =
    [.. pairs.Select(pair => pair.ToUpperInvariant()), .. Enumerable.Range(0, 1000).Select(n => $"{n:D3}")];
string[] regions = [.. areas.Where(area => new CultureInfo("xx-" + area).EnglishName != $"xx ({area})")];
string[] subtags = [.. listedNames.SelectMany(name => name.Split('-').Skip(1)).Distinct()];
string[] scripts = ["Latn", .. subtags.Where(subtag => subtag.Length == 4), .. MoreScripts()];
string[] asciiTexts = AsciiTexts();

var table = new Table();
if (args[0] == "facts")
    AddFacts();
else
    AddNames();
table.Print();

void AddFacts()
{
    table.Add("-", Facts(CultureInfo.InvariantCulture));
    Row root = Facts(new CultureInfo("xx"));
    AddRegionalVariations(new CultureInfo("xx"), root);
    table.Add("und", root);
    foreach (string region in regions.Append(UnknownRegion))
        table.Add("und-" + region, RegionFacts(region), inherits: false);

    string[] spoken = [.. languages.Where(IsPredefined)];
    IEnumerable<string> regional = from language in spoken from region in regions select $"{language}-{region}";
    IEnumerable<string> names = listedNames.Union(languages).Union(regional.Where(IsPredefined)).Union(Numbered());
    names = names.Union(["qps-Ploc", "qps-PLOCA", "qps-PLOCM"]);
    foreach (string name in names.Where(name => name != "").DistinctBy(name => name.ToLowerInvariant()).Order())
    {
        var culture = new CultureInfo(name);
        Row facts = Facts(culture);
        if (culture.IsNeutralCulture && IsPredefined(name))
            AddRegionalVariations(culture, facts);
        table.Add(name, facts);
    }
    foreach (string code in triples.Where(code => code != "und" && new CultureInfo(code).Name != code))
        table.Add(code, new Row { ["same-as"] = new CultureInfo(code).Name }, inherits: false);
    foreach (string code in triples.Where(code => new CultureInfo("xx-" + code).Name.Length < "xx-AAA".Length))
        table.Add("und-" + code, new Row { ["same-as"] = new CultureInfo("xx-" + code).Name[3..] }, inherits: false);
}

// The names of the cultures that have an LCID.
IEnumerable<string> Numbered()
{
    for (int sort = 0; sort <= 5; sort++)
    {
        for (int variant = 0; variant < 32; variant++)
        {
            for (int language = 1; language < 0xA0; language++)
            {
                string name = NameOf(sort << 16 | variant << 10 | language);
                if (name != null && !name.StartsWith("x-"))
                    yield return name;
            }
        }
    }
}

Row Facts(CultureInfo culture)
{
    string specific = culture.IsNeutralCulture ? CultureInfo.CreateSpecificCulture(culture.Name).Name : "";
    TextInfo text = culture.TextInfo;
    var facts = new Row
    {
        ["name"] = text.CultureName,
        ["parent"] = culture.Parent.Name,
        ["english"] = culture.EnglishName,
        ["native"] = culture.NativeName,
        ["iso2"] = culture.TwoLetterISOLanguageName,
        ["iso3"] = culture.ThreeLetterISOLanguageName,
        ["windows"] = culture.ThreeLetterWindowsLanguageName,
        ["lcid"] = $"{culture.LCID}",
        ["neutral"] = Flag(culture.IsNeutralCulture),
        ["specific"] = specific,
        ["listed"] = Flag(listedNames.Contains(text.CultureName)),
        ["predefined"] = Flag(IsPredefined(text.CultureName)),
        ["console"] = culture.GetConsoleFallbackUICulture().Name,
        ["list"] = text.ListSeparator,
        ["right-to-left"] = Flag(text.IsRightToLeft),
        ["code-pages"] = List(text.ANSICodePage, text.OEMCodePage, text.MacCodePage, text.EBCDICCodePage),
        ["root-ascii"] = Flag(OrdersAsciiAsRoot(culture.CompareInfo)),
    };
    AddNumberFacts(culture.NumberFormat, facts);
    AddDateFacts(culture, facts);
    return facts;
}

// `numbers` has the settings in the order of NumberFormatInfo.Symbols, but for the two that go with the currency.
void AddNumberFacts(NumberFormatInfo n, Row facts)
{
    facts["numbers"] = List(
        n.NumberDecimalSeparator, n.NumberGroupSeparator, string.Concat(n.NumberGroupSizes),
        n.NumberDecimalDigits, 0, n.NumberNegativePattern,
        n.CurrencyDecimalSeparator, n.CurrencyGroupSeparator, string.Concat(n.CurrencyGroupSizes),
        "", n.CurrencyPositivePattern, n.CurrencyNegativePattern,
        n.PercentDecimalSeparator, n.PercentGroupSeparator, string.Concat(n.PercentGroupSizes),
        n.PercentDecimalDigits, n.PercentPositivePattern, n.PercentNegativePattern,
        "", n.PercentSymbol, n.NegativeSign, n.NaNSymbol, n.PositiveInfinitySymbol, n.NegativeInfinitySymbol,
        n.PositiveSign, n.PerMilleSymbol);
    facts["currency"] = n.CurrencySymbol;
    facts["cents"] = $"{n.CurrencyDecimalDigits}";
    facts["digits"] = List(n.NativeDigits);
    facts["shapes"] = $"{(int)n.DigitSubstitution}";
}

void AddDateFacts(CultureInfo culture, Row facts)
{
    var dates = (DateTimeFormatInfo)culture.DateTimeFormat.Clone();
    facts["am"] = dates.AMDesignator;
    facts["pm"] = dates.PMDesignator;
    facts["time-separator"] = dates.TimeSeparator;
    facts["t"] = List(dates.GetAllDateTimePatterns('t'));
    facts["T"] = List(dates.GetAllDateTimePatterns('T'));
    facts["first-day"] = $"{(int)dates.FirstDayOfWeek}";
    facts["week-rule"] = $"{(int)dates.CalendarWeekRule}";
    facts["calendar"] = Kind(culture.Calendar);
    facts["calendars"] = List([.. culture.OptionalCalendars.Select(Kind)]);
    foreach (Calendar calendar in culture.OptionalCalendars.OrderBy(calendar => calendar is not GregorianCalendar))
    {
        dates.Calendar = calendar;
        string prefix = calendar is GregorianCalendar ? "" : Kind(calendar) + ".";
        foreach ((string key, string value) in CalendarFacts(dates))
            facts[prefix + key] = value;
    }
}

Row CalendarFacts(DateTimeFormatInfo dates)
{
    int[] eras = [.. dates.Calendar.Eras.Order()];
    var facts = new Row
    {
        ["title"] = dates.NativeCalendarName,
        ["eras"] = List([.. eras.Select(dates.GetEraName)]),
        ["short-eras"] = List([.. eras.Select(dates.GetAbbreviatedEraName)]),
        ["date-separator"] = dates.DateSeparator,
        ["d"] = List(dates.GetAllDateTimePatterns('d')),
        ["D"] = List(dates.GetAllDateTimePatterns('D')),
        ["Y"] = List(dates.GetAllDateTimePatterns('Y')),
        ["M"] = dates.MonthDayPattern,
        ["days"] = List(dates.DayNames),
        ["short-days"] = List(dates.AbbreviatedDayNames),
        ["shortest-days"] = List(dates.ShortestDayNames),
        ["months"] = List(dates.MonthNames),
        ["short-months"] = List(dates.AbbreviatedMonthNames),
    };
    // An empty list stands for the plain names.
    string genitives = List(dates.MonthGenitiveNames);
    string shortGenitives = List(dates.AbbreviatedMonthGenitiveNames);
    facts["genitives"] = genitives == facts["months"] ? "" : genitives;
    facts["short-genitives"] = shortGenitives == facts["short-months"] ? "" : shortGenitives;
    if (dates.Calendar is HebrewCalendar)
    {
        const int LeapYear = 5784;
        IEnumerable<DateTime> months =
            Enumerable.Range(1, 13).Select(m => new DateTime(LeapYear, m, 1, dates.Calendar));
        facts["leap-months"] = List([.. months.Select(month => month.ToString("MMMM", dates))]);
    }
    return facts;
}

// What a region gives to a language that has no culture there.
Row RegionFacts(string region)
{
    var culture = new CultureInfo("xx-" + region);
    return new Row
    {
        ["currency"] = culture.NumberFormat.CurrencySymbol,
        ["cents"] = $"{culture.NumberFormat.CurrencyDecimalDigits}",
        ["first-day"] = $"{(int)culture.DateTimeFormat.FirstDayOfWeek}",
        ["week-rule"] = $"{(int)culture.DateTimeFormat.CalendarWeekRule}",
        ["hours"] = culture.DateTimeFormat.ShortTimePattern.Contains('h') ? "12" : "24",
        ["calendar"] = Kind(culture.Calendar),
        ["calendars"] = List([.. culture.OptionalCalendars.Select(Kind)]),
    };
}

// How a language writes the currencies and the clocks of regions where it has no culture.
void AddRegionalVariations(CultureInfo language, Row facts)
{
    var symbols = new List<string>();
    foreach (string region in regions)
    {
        string name = $"{language.Name}-{region}";
        string symbol = new CultureInfo(name).NumberFormat.CurrencySymbol;
        if (symbol != new CultureInfo("xx-" + region).NumberFormat.CurrencySymbol && !IsPredefined(name))
            symbols.Add(region + symbol);
    }
    facts["currencies"] = List([.. symbols]);
    foreach ((string hours, string region) in new[] { ("12", "BT"), ("24", "AM") })
    {
        DateTimeFormatInfo dates = new CultureInfo($"{language.Name}-{region}").DateTimeFormat;
        facts["t" + hours] = List(dates.GetAllDateTimePatterns('t'));
        facts["T" + hours] = List(dates.GetAllDateTimePatterns('T'));
    }
    facts["script"] = scripts.FirstOrDefault(script => IsWrittenIn(language, script)) ?? "";
}

void AddNames()
{
    string[] namers = NamingLanguages.Split(' ');
    string[] regionalChinese = ["zh-CN", "zh-HK", "zh-MO", "zh-SG", "zh-TW"];
    foreach (string name in listedNames.Union(regionalChinese).Order())
    {
        if (!namers.Contains(name.Split('-')[0]))
            continue;
        CultureInfo.CurrentUICulture = new CultureInfo(name);
        table.Add(name, Names());
    }
}

// A name with any part that the current language lacks is given all in English. Such a part's fact is empty.
Row Names()
{
    static string Name(string culture) => new CultureInfo(culture).DisplayName;
    string language = Name("fr");
    string open = string.Concat(Name("fr-FR")[language.Length..].TakeWhile(c => !char.IsLetter(c)));
    string close = Name("fr-FR")[^1..];
    string Qualifiers(string subtags) =>
        Name("fr-" + subtags) is var name && name.StartsWith(language + open) ? name[(language + open).Length..^1] : "";
    string comma = Qualifiers("Latn-FR")[Qualifiers("Latn").Length..^Qualifiers("FR").Length];
    var names = new Row { ["-"] = List(open, comma, close) };
    foreach (string code in languages)
        names[code] = Name(code + "-DE").EndsWith(Qualifiers("DE") + close) ? Name(code) : "";
    foreach (string subtag in regions.Union(scripts).Union(["POSIX", "VALENCIA"]))
        names[subtag] = Qualifiers(subtag);
    return names;
}

bool OrdersAsciiAsRoot(CompareInfo order) =>
    asciiTexts.Zip(asciiTexts.Skip(1)).All(pair => order.Compare(pair.First, pair.Second) < 0);

// In the root order: each printable character, and each pair of letters, since two can sort as one.
static string[] AsciiTexts()
{
    string letters = Letters + Letters.ToUpperInvariant() + "'";
    IEnumerable<string> singles = Enumerable.Range(' ', 95).Select(code => $"{(char)code}");
    IEnumerable<string> doubles = from first in letters from second in letters select $"{first}{second}";
    return [.. singles.Concat(doubles).Order(StringComparer.InvariantCulture)];
}

static bool IsWrittenIn(CultureInfo language, string script) =>
    new CultureInfo($"{language.Name}-{script}").DateTimeFormat.DayNames.SequenceEqual(
        language.DateTimeFormat.DayNames);

static string[] MoreScripts() =>
    "Armn Cakm Cans Cher Ethi Geor Grek Gujr Hebr Jpan Khmr Knda Kore Laoo Mlym Mong Mymr Sinh Syrc Taml Thai Tibt Yiii"
        .Split(' ');

static bool IsPredefined(string name)
{
    try
    {
        return CultureInfo.GetCultureInfo(name, predefinedOnly: true) != null;
    }
    catch (CultureNotFoundException)
    {
        return false;
    }
}

static string NameOf(int lcid)
{
    try
    {
        return new CultureInfo(lcid).TextInfo.CultureName;
    }
    catch (CultureNotFoundException)
    {
        return null;
    }
}

static string Kind(Calendar calendar) => calendar.GetType().Name.Replace("Calendar", "");

static string Flag(bool value) => value ? "1" : "0";

static string List(params object[] items) =>
    items.Any(item => $"{item}".Contains('|')) ? throw new FormatException("A fact holds |.") : string.Join('|', items);

/// <summary>Each row is printed as its differences from the earlier row of its language that it is most like.</summary>
sealed class Table
{
    private const int LongestChain = 3;

    private readonly SortedDictionary<string, Entry> _entries = new(StringComparer.Ordinal);

    public void Add(string name, Row facts, bool inherits = true)
    {
        string key = name.ToLowerInvariant();
        var none = new Entry("", [], [], 0);
        IEnumerable<Entry> candidates = _entries.Values.Where(entry => inherits && CanInherit(key, entry));
        Entry basis = candidates.Append(none).MinBy(entry => Differences(facts, entry.All).Sum(fact => fact.Length));
        var all = new Row(basis.All);
        foreach ((string fact, string value) in facts.Where(fact => Find(facts, basis.All, fact.Key) != fact.Value))
            all[fact] = value;
        _entries[key] = new Entry(key, all, [basis.Key, .. Differences(facts, basis.All)], basis.Depth + 1);
    }

    public void Print()
    {
        foreach (Entry entry in _entries.Values)
            Console.WriteLine($"{entry.Key}\t{string.Join('\t', entry.Fields)}");
    }

    private static bool CanInherit(string key, Entry entry) =>
        entry.Depth <= LongestChain && (entry.Key == "und" || entry.Key.Split('-')[0] == key.Split('-')[0]);

    private static string[] Differences(Row facts, Row inherited) =>
        facts.Where(fact => Find(facts, inherited, fact.Key) != fact.Value)
            .Select(fact => $"{fact.Key}={fact.Value}")
            .ToArray();

    /// <summary>What a reader finds if the row leaves a fact out. A calendar falls back to the Gregorian one.</summary>
    private static string Find(Row facts, Row inherited, string fact) =>
        inherited.GetValueOrDefault(fact) ?? (fact.Contains('.') ? facts.GetValueOrDefault(fact.Split('.')[1]) : null);

    private sealed record Entry(string Key, Row All, string[] Fields, int Depth);
}
