// Parse gives each field its meaning from its neighbours and the culture's patterns, and says why it refuses a text.
using System.Globalization;

CultureInfo invariant = CultureInfo.InvariantCulture;
string[] texts =
[
    "14:07 2024-03-05", "2024-03-05 14:07:09,5", "2024/3/5 2 PM", "March 5, 2024 2:07 pm", "5 Mar 24", "5-Mar-2024",
    "Tue, 05 Mar 2024 14:07:09 GMT", "Wed, 05 Mar 2024", "2024 March", "03-2024-05T14:07", "#3/5/2024#", "3/5/2024\0\0",
    "2024-03-05T14:07:09.123456789+0530", "2024-03-05T14", "2024-03-05T24:00:00", "2024-03-05 14", "2024-02-30",
    "2024年3月5日 14時7分9秒", "2024-03-05 14:07 -15:00", "2024-03-05 13:00 AM", "5 Marz 2024", "20240305", "", "3/5/",
    "0001-01-01T00:30+01:00", "9999-12-31T23:30-01:00",
];
foreach (string text in texts)
{
    Show(text.TrimEnd('\0'), () => DateTime.Parse(text, invariant, DateTimeStyles.AdjustToUniversal).ToString("o"));
    Console.WriteLine($"    {DateTimeOffset.TryParse(text, invariant, DateTimeStyles.AssumeUniversal, out var moment)} {moment:o}");
}

(string Culture, string Text)[] local =
[
    ("en-GB", "5/3/24"), ("en-US", "5/3/24"), ("ja-JP", "24/3/5"), ("de-DE", "5. März 2024 14:07"),
    ("es-ES", "martes, 5 de marzo de 2024"), ("fi-FI", "5.3.2024 14.07"), ("ru-RU", "5 марта 2024 г."),
    ("ko-KR", "2024년 3월 5일 오후 2:07"), ("ja-JP", "令和6年3月5日"), ("hr-HR", "5. 3. 2024."), ("fr-CA", "2024-03-05 14 h 07 min"),
    ("th-TH", "5/3/2567"), ("th-TH", "2024-03-05T14:07"), ("fa-IR", "1402/12/15"), ("tr-TR", "5 NİSAN 2024"),
];
foreach ((string culture, string text) in local)
    Show($"{culture} {text}", () => DateTime.Parse(text, new CultureInfo(culture)).ToString("s"));

foreach (string text in new[] { "2024-03-05", "2024-03-05T14:07", "2024-03-05 14:07", "14:07", "14:07Z" })
{
    Console.Write($"{text}: {DateOnly.TryParse(text, invariant, out DateOnly date)} {date:o}, ");
    Console.WriteLine($"{TimeOnly.TryParse(text, invariant, out TimeOnly time)} {time:o}");
}

foreach (int styles in new[] { 16 | 64, 128, 32 | 64, 16 | 128, 256 })
    Show($"styles {styles}", () => DateTime.Parse("2024-03-05 14:07Z", invariant, (DateTimeStyles)styles).ToString("o"));

static void Show(string label, Func<string> parse)
{
    try
    {
        Console.WriteLine($"{label} -> {parse()}");
    }
    catch (Exception failure)
    {
        Console.WriteLine($"{label} -> {failure.GetType().Name}: {failure.Message}");
    }
}
