using System.Globalization;

Calendar[] calendars =
[
    new GregorianCalendar(), new JulianCalendar(), new ThaiBuddhistCalendar(), new KoreanCalendar(), new TaiwanCalendar(),
    new JapaneseCalendar(), new HijriCalendar(), new HijriCalendar { HijriAdjustment = -1 }, new UmAlQuraCalendar(),
    new PersianCalendar(), new HebrewCalendar()
];
foreach (Calendar c in calendars)
{
    var day = new DateTime(2024, 2, 29, 10, 20, 30);
    int year = c.GetYear(day);
    Console.WriteLine($"{c} {c.AlgorithmType} {c.MinSupportedDateTime:o} {c.MaxSupportedDateTime:o} {string.Join(',', c.Eras)}");
    Console.WriteLine($"  {Date(c, day)} {Date(c, c.MaxSupportedDateTime)} {c.TwoDigitYearMax} {c.ToFourDigitYear(20)} {c.ToFourDigitYear(99)}");
    Console.WriteLine($"  {new DateTime(year, 2, 3, 4, 5, 6, c)} {new DateOnly(year, 2, 3, c)} {new DateTimeOffset(year, 2, 3, 4, 5, 6, 7, c, default)}");
    Console.WriteLine($"  {Fault(() => c.GetDaysInYear(-1))} {Fault(() => c.IsLeapDay(year, 1, 40))} {Fault(() => c.IsLeapYear(year, 9))}"
        + $" {Fault(() => c.AddDays(c.MaxSupportedDateTime, 1))} {Fault(() => Calendar.ReadOnly(c).TwoDigitYearMax = c.TwoDigitYearMax)}");
    long dates = 0, years = 0, weeks = 0, months = 0, shifts = 0;
    DateTime first = c.MinSupportedDateTime.AddYears(4), last = c.MaxSupportedDateTime.AddYears(-4);
    for (int i = 0; i <= 700; i++)
    {
        DateTime time = first.AddDays((long)(last - first).Days * i / 700).AddHours(5);
        (int y, int m, int d, int era) = (c.GetYear(time), c.GetMonth(time), c.GetDayOfMonth(time), c.GetEra(time));
        Mix(ref dates, y, m, d, era, c.GetDayOfYear(time), c.ToDateTime(y, m, d, 1, 2, 3, 4, era).Ticks);
        Mix(ref years, c.GetDaysInYear(y, era), c.GetMonthsInYear(y, era), c.GetDaysInMonth(y, m, era), c.GetLeapMonth(y, era),
            c.IsLeapYear(y, era) ? 1 : 0, c.IsLeapMonth(y, m, era) ? 1 : 0, c.IsLeapDay(y, m, c.GetDaysInMonth(y, m, era), era) ? 1 : 0);
        Mix(ref weeks, c.GetWeekOfYear(time, (CalendarWeekRule)(i % 3), (DayOfWeek)(i % 7)));
        Mix(ref months, c.AddMonths(time, c is HebrewCalendar ? i % 31 : i % 61 - 30).Ticks);
        Mix(ref shifts, c.AddYears(time, i % 7 - 3).Ticks, c.AddWeeks(time, 5).Ticks, c.AddMilliseconds(time, 2.5).Ticks);
    }
    Console.WriteLine($"  {dates} {years} {weeks} {months} {shifts}");
}

static string Date(Calendar c, DateTime time) => $"{c.GetYear(time)}/{c.GetMonth(time)}/{c.GetDayOfMonth(time)}";

static void Mix(ref long sum, params long[] values)
{
    foreach (long value in values)
        sum = (sum * 31 + value) % 1_000_000_007;
}

static string Fault(Func<object> action)
{
    try { return action().ToString(); }
    catch (Exception e) { return e.GetType().Name; }
}
