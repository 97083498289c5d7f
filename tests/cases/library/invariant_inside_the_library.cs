// Conversions that are not for people do not follow the current culture.
using System.Globalization;

foreach (string name in new[] { "sv-SE", "he-IL" })
{
    CultureInfo.CurrentCulture = new CultureInfo(name);
    Console.WriteLine(Convert.ToString(-5, 10) == "-5");
    Console.WriteLine(Enum.TryParse<DayOfWeek>("-5", out _));
    Console.WriteLine(Enum.TryParse<DayOfWeek>("\u22125", out _));
}
