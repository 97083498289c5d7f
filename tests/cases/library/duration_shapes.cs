// Each standard format of TimeSpan reads only its own shape, with the culture's decimal separator.
using System.Globalization;

foreach (CultureInfo culture in new[] { CultureInfo.InvariantCulture, new CultureInfo("de-DE") })
{
    Console.WriteLine(string.Join(" ", "cgG".Select(format => new TimeSpan(2, 3, 4, 5, 60).ToString($"{format}", culture))));
    foreach (string text in "5 8:09 8:09:10 8:09:10.25 8:09:10,25 2.8:09:10 2:8:09:10 -2:8:09:10.25 2:8:09:10,25 30:9:10".Split())
    {
        Console.Write($"{text}: {(TimeSpan.TryParse(text, culture, out TimeSpan free) ? free : "no")}");
        foreach (char format in "cgG")
            Console.Write($" {(TimeSpan.TryParseExact(text, $"{format}", culture, out TimeSpan exact) ? exact : "no")}");
        Console.WriteLine();
    }
}
