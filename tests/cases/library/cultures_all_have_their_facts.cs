// Every culture writes numbers, reads them back and names its days as on .NET. A checksum stands for each group.
using System.Globalization;

CultureInfo[] cultures = CultureInfo.GetCultures(CultureTypes.AllCultures);
foreach (var group in cultures.GroupBy(culture => culture.Name.FirstOrDefault('-')))
{
    uint names = Checksum(group.Select(Names));
    uint numbers = Checksum(group.Select(Numbers));
    uint dates = Checksum(group.Select(Dates));
    Console.WriteLine(
        $"{group.Key}: {group.Count()} cultures, names {names:X8}, numbers {numbers:X8}, dates {dates:X8}");
}

static string Names(CultureInfo c) =>
    $"{c.Name} {c.Parent.Name} {c.EnglishName} {c.NativeName} {c.LCID} "
    + $"{c.ThreeLetterISOLanguageName} {c.IsNeutralCulture}";

static string Numbers(CultureInfo c)
{
    string number = (-1234567.891).ToString("N", c), tiny = (-1.5e-30).ToString(c);
    bool readsBack = double.Parse(number, NumberStyles.Number, c) < -1234567 && double.Parse(tiny, c) == -1.5e-30;
    return string.Create(c, $"{number} {tiny} {readsBack} {-12} {-1234.56m:C} {0.256:P1} {double.NaN}");
}

static string Dates(CultureInfo c)
{
    DateTimeFormatInfo d = c.DateTimeFormat;
    return $"{c.Calendar} {d.FullDateTimePattern} {d.ShortDatePattern} {d.FirstDayOfWeek} {d.GetEraName(1)} "
        + $"{d.GetDayName(DayOfWeek.Monday)} {d.GetMonthName(3)} {d.MonthGenitiveNames[2]}";
}

static uint Checksum(IEnumerable<string> lines)
{
    uint sum = 0;
    foreach (char c in string.Concat(lines))
        sum = 31 * sum + c;
    return sum;
}
