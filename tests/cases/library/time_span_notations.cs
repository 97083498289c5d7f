// A time span has an invariant notation and a culture's, and a part that is too large is an overflow.
using System.Globalization;

var german = new CultureInfo("de-DE");
string[] texts =
[
    "6", "6:12", "6:12:14", "24:12:14", "6.12:14", "6:12:14:45", "6:12:14:45,3448", "6.12:14:45,3448", "6:12:.5", " -0:0:1 ",
    "6:60", "1:2:3.00000005", "1:2:3.12345678", "10675199.02:48:05.4775808", "-10675199.02:48:05.4775808", "+1:2", "1:2:",
];
foreach (string text in texts)
{
    Console.Write($"{text} -> {Outcome(() => TimeSpan.Parse(text, german))}");
    foreach (string format in new[] { "c", "g", "G" })
        Console.Write($", {format} {Outcome(() => TimeSpan.ParseExact(text, format, german))}");
    Console.WriteLine();
}

foreach (string format in new[] { @"h\:mm", @"hh\:mm", @"m\:ss", @"d\:FFF", @"h\:h", "h:mm" })
    Console.WriteLine($"{format} -> {Outcome(() => TimeSpan.ParseExact("6:12", format, null, TimeSpanStyles.AssumeNegative))}");

static string Outcome(Func<TimeSpan> parse)
{
    try
    {
        return parse().ToString();
    }
    catch (Exception failure)
    {
        return failure.GetType().Name;
    }
}
