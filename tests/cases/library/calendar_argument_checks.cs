// Each family of calendars names its own parameter when a date or a result is out of its range.
using System.Globalization;

Calendar[] calendars =
[
    new GregorianCalendar(), new JulianCalendar(), new ThaiBuddhistCalendar(), new JapaneseCalendar(), new HijriCalendar(),
    new UmAlQuraCalendar(), new PersianCalendar(), new HebrewCalendar(),
];
var day = new DateTime(2024, 3, 5);
foreach (Calendar calendar in calendars)
{
    int year = calendar.GetYear(day);
    Console.WriteLine(calendar.GetType().Name);
    Show(() => calendar.ToDateTime(year, 1, 32, 0, 0, 0, 0));
    Show(() => calendar.GetDaysInMonth(calendar.GetYear(calendar.MaxSupportedDateTime), 12));
    Show(() => calendar.GetDayOfWeek(DateTime.MinValue));
    Show(() => calendar.AddYears(day, 9000));
    Show(() => calendar.AddDays(day, int.MaxValue));
    Show(() => calendar.ToFourDigitYear(100));
}
Show(() => ISOWeek.ToDateTime(2024, 54, DayOfWeek.Monday));
Show(() => ISOWeek.ToDateTime(2024, 1, (DayOfWeek)7));

static void Show(Func<object> call)
{
    try
    {
        Console.WriteLine($"    {call()}");
    }
    catch (ArgumentException failure)
    {
        Console.WriteLine($"    {failure.GetType().Name} {failure.ParamName}");
    }
}
