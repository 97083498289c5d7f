// Dates, times and durations: calendars, formats and parsing.
using System.Runtime.CompilerServices;
using System.Globalization;

var moment = new DateTime(2024, 2, 29, 15, 4, 5, 60);
foreach (CultureInfo culture in new[] { CultureInfo.InvariantCulture, new CultureInfo("en-GB") })
    Console.WriteLine(string.Join(" | ", "dDgGMORsTuY".Select(letter => moment.ToString(letter.ToString(), culture))));
long sum = 0;
for (var day = DateTime.MinValue; day.Year < 9999; day = day.AddDays(97))
    sum = sum * 31 + day.Year + day.Month * day.Day + day.DayOfYear + ISOWeek.GetWeekOfYear(day);
Console.WriteLine(sum);
Show(() => moment.ToString("d", new CultureInfo("en-US")));
Show(() => moment.ToString("y yy yyyy M MMM d ddd h hh t tt f FFF 'at' \\H zzz K"));
Show(() => moment.Date.ToString("ss.FFF"));
Show(() => moment.ToString("%d"));
Show(() => moment.ToString("Q"));
Show(() => moment.AddYears(1));
Show(() => moment.AddMonths(-14));
Show(() => moment.AddDays(0.123456789).Ticks);
Show(() => moment.AddYears(8000));
Show(() => DateTime.MinValue.AddDays(-1));
Show(() => new DateTime(2023, 2, 29));
Show(() => new DateTime(2023, 1, 1, 24, 0, 0));
Show(() => DateTime.DaysInMonth(2023, 13));
Show(() => DateTime.MaxValue.ToString("O"));
Show(() => DateTime.UnixEpoch.ToString("O"));
Show(() => new GregorianCalendar().GetWeekOfYear(new DateTime(2021, 1, 2), CalendarWeekRule.FirstFourDayWeek, DayOfWeek.Monday));
foreach (string text in new[] { "2024-03-05", "3/5/2024 1:02 PM", "5 March 2024", "Mar 5, 24", "2024/3/5 13:00:01.5", "2024-03-05T10:00:00+02:00", "Tue, 05 Mar 2024 10:00:00 GMT", "March 2024", "13/5/2024", "2024-02-30", "5", "2024", "soon", "" })
    Console.WriteLine($"{text}: {DateTime.TryParse(text, null, DateTimeStyles.AdjustToUniversal, out DateTime parsed)} {parsed:O}");
Show(() => DateTime.ParseExact("05.3.24 07pm", "dd.M.yy hhtt", null));
Show(() => DateTime.ParseExact("5.3.2024", "dd.MM.yyyy", null));
Show(() => DateTime.ParseExact("20240305", "yyyyMMdd", null));
Show(() => DateTime.Parse("13/5/2024", new CultureInfo("en-GB")));
var span = new TimeSpan(-1, -2, -3, -4, -50);
Show(() => span);
Show(() => span.ToString("g"));
Show(() => span.ToString("G"));
Show(() => span.ToString(@"d\.hh\:mm\:ss\.ff"));
Show(() => span.ToString("hh:mm"));
Show(() => span.TotalMinutes);
Show(() => span / 3);
Show(() => TimeSpan.FromSeconds(1.23456789).Ticks);
Show(() => TimeSpan.FromHours(1, 30));
Show(() => TimeSpan.MaxValue + TimeSpan.FromTicks(1));
Show(() => TimeSpan.MinValue);
Show(() => TimeSpan.Parse("1.02:03:04.5"));
Show(() => TimeSpan.Parse("-1:2"));
Show(() => TimeSpan.Parse("7"));
Show(() => TimeSpan.Parse("25:00:00"));
Show(() => TimeSpan.TryParse("1:60", out _));
Show(() => TimeSpan.Parse("x"));
Show(() => new DateOnly(2024, 1, 31).AddMonths(1));
Show(() => DateOnly.Parse("2024-03-05").DayNumber);
Show(() => DateOnly.MaxValue.ToString("O"));
Show(() => new TimeOnly(23, 30).AddHours(1.5));
Show(() => new TimeOnly(1, 0) - new TimeOnly(23, 0));
Show(() => TimeOnly.Parse("7:05 pm").ToString("T"));
Show(() => new DateTimeOffset(moment, TimeSpan.FromHours(-5.5)));
Show(() => new DateTimeOffset(moment, TimeSpan.FromHours(2)).ToUnixTimeMilliseconds());
Show(() => DateTimeOffset.FromUnixTimeSeconds(86400).ToOffset(TimeSpan.FromHours(1)).ToString("O"));
Show(() => DateTimeOffset.Parse("2024-03-05 10:00 -03:00").UtcDateTime);

static void Show(Func<object> compute, [CallerArgumentExpression("compute")] string text = null)
{
    Console.Write(text[6..] + " => ");
    try
    {
        object value = compute();
        Console.WriteLine(value is Array array ? $"[{string.Join("|", array.Cast<object>())}]" : value ?? "null");
    }
    catch (Exception e)
    {
        Console.WriteLine($"{e.GetType().Name}: {e.Message}");
    }
}
