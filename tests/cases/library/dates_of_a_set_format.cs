// Each standard format reads back what it writes, and custom formats check their parts against each other.
using System.Globalization;

var moment = new DateTime(2024, 3, 5, 14, 7, 9, DateTimeKind.Utc);
foreach (string name in new[] { "", "en-US", "de-DE", "ru-RU", "zh-CN", "fi-FI", "th-TH", "fa-IR", "ar-SA" })
{
    var culture = new CultureInfo(name);
    foreach (string format in new[] { "d", "F", "g", "Y", "U", "o", "r", "s", "u" })
    {
        string text = moment.ToString(format, culture);
        DateTime back = DateTime.ParseExact(text, format, culture, DateTimeStyles.AdjustToUniversal);
        Console.WriteLine($"{name} {format}: {text} -> {back:o}");
    }
}

(string Format, string Text)[] pairs =
[
    ("yyyy-MM-dd yy", "2024-03-05 24"), ("d/M/yyyy dddd", "5/3/2024 tuesday"), ("d/M/yyyy ddd", "5/3/2024 Mon"),
    ("yyyyMMdd h tt", "20240305 12 AM"), ("yyyyMMdd HH tt", "20240305 14 AM"), ("yyyyMMdd zzz", "20240305 -0330"),
    ("yyyyMMddK", "20240305"), ("yyyyMMdd'a\\'b'", "20240305a'b"), ("yyyy'x", "2024x"), ("yyyy%", "2024"),
    ("yyyyMMdd ss.FF", "20240305 09"), ("yyyyMMdd", "20240230"), ("yyyy MM", "2024  03"), ("", "2024"), ("x", "2024"),
];
foreach ((string format, string text) in pairs)
{
    try
    {
        var parsed = DateTimeOffset.ParseExact(text, format, CultureInfo.InvariantCulture, DateTimeStyles.AssumeUniversal);
        Console.WriteLine($"{format} -> {parsed:o}");
    }
    catch (FormatException failure)
    {
        Console.WriteLine($"{format} -> {failure.Message}");
    }
}

// A format that is changed after its first use takes effect.
var changing = new CultureInfo("en-US");
Console.WriteLine(DateTime.Parse("5/3/2024", changing).ToString("G", changing));
changing.DateTimeFormat.ShortDatePattern = "dd/MM/yyyy";
Console.WriteLine(DateTime.Parse("5/3/2024", changing).ToString("G", changing));
Console.WriteLine(moment.ToString(string.Join(" ", Enumerable.Repeat("dddd MMMM", 12)), changing));
