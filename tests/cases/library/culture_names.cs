// Names of cultures are normalised, and any well-formed name is a culture.
using System.Globalization;

string[] names =
[
    "en-us", "zh-TW", "zh-hans-cn", "sr-RS", "no-NO", "deu-DEU", "de-DE_phoneb", "en_US", "und", "en-US-x-private",
    "de-US", "en-BR", "en-Latn-US", "xx-YY", "invalid-culture", "x", "en-", "en US", "abcdefghijkl",
];
foreach (string name in names)
{
    try
    {
        var culture = new CultureInfo(name);
        Console.WriteLine(
            $"{name}: '{culture.Name}' in '{culture.Parent.Name}', {culture.LCID}, neutral {culture.IsNeutralCulture}, "
            + $"{culture.DisplayName}, {culture.NumberFormat.CurrencySymbol}, {culture.DateTimeFormat.FirstDayOfWeek}");
    }
    catch (CultureNotFoundException error)
    {
        Console.WriteLine($"{name}: no {error.InvalidCultureName}");
    }
}

Console.WriteLine(new CultureInfo(1031).Name + " " + CultureInfo.CreateSpecificCulture("pt").Name);
Console.WriteLine(ReferenceEquals(CultureInfo.GetCultureInfo("en-gb"), CultureInfo.GetCultureInfo("en-GB")));

CultureInfo.CurrentUICulture = new CultureInfo("de-DE");
Console.WriteLine(new CultureInfo("fr-CA").DisplayName);

// The default for threads counts only while no culture is set.
CultureInfo.DefaultThreadCurrentCulture = new CultureInfo("de-DE");
Console.WriteLine(1.5);
CultureInfo.CurrentCulture = new CultureInfo("en-US");
CultureInfo.DefaultThreadCurrentCulture = new CultureInfo("fr-FR");
Console.WriteLine(1.5);

foreach (string name in new[] { "th-TH", "fa-IR", "ja-JP", "ar-SA" })
{
    var culture = new CultureInfo(name);
    Console.WriteLine($"{name}: {culture.Calendar}");
    foreach (Calendar calendar in culture.OptionalCalendars)
    {
        DateTimeFormatInfo dates = culture.DateTimeFormat;
        dates.Calendar = calendar;
        Console.WriteLine(
            $"  {dates.NativeCalendarName}, {dates.GetEraName(Calendar.CurrentEra)}, {dates.GetMonthName(1)}");
    }
}
