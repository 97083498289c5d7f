using Minics.Dates;

namespace System.Globalization;

public static class ISOWeek
{
    public static int GetWeekOfYear(DateTime date) => (int)((uint)(Gregorian.DayOfYear(ThursdayNumber(date)) + 6) / 7);

    public static int GetYear(DateTime date) => Thursday(date).Year;

    public static int GetWeeksInYear(int year) => GetWeekOfYear(new DateTime(Checked(year), 12, 28));

    /// <summary>Sunday may be 0, as in DayOfWeek, or 7, as in ISO 8601.</summary>
    public static DateTime ToDateTime(int year, int week, DayOfWeek dayOfWeek)
    {
        DateTime firstThursday = Thursday(new DateTime(Checked(year), 1, 4));
        if (week is < 1 or > 53)
            throw new ArgumentOutOfRangeException(
                nameof(week), "The week parameter must be in the range 1 through 53.");
        if ((uint)dayOfWeek > 7)
        {
            throw new ArgumentOutOfRangeException(
                nameof(dayOfWeek), "The DayOfWeek enumeration must be in the range 0 through 6.");
        }
        return firstThursday.AddDays(7 * (week - 1) + ((int)dayOfWeek + 6) % 7 - 3);
    }

    public static int GetWeekOfYear(DateOnly date) => GetWeekOfYear(date.ToDateTime(default));

    public static int GetYear(DateOnly date) => GetYear(date.ToDateTime(default));

    public static DateOnly ToDateOnly(int year, int week, DayOfWeek dayOfWeek) =>
        DateOnly.FromDateTime(ToDateTime(year, week, dayOfWeek));

    public static DateTime GetYearStart(int year) => ToDateTime(year, 1, DayOfWeek.Monday);

    public static DateTime GetYearEnd(int year) => ToDateTime(year, GetWeeksInYear(year), DayOfWeek.Sunday);

    private static int Checked(int year) =>
        year is >= 1 and <= 9999
            ? year
            : throw new ArgumentOutOfRangeException(nameof(year), "Year must be between 1 and 9999.");

    /// <summary>The first day of all was a Monday.</summary>
    private static int ThursdayNumber(DateTime date) => (int)((uint)date.Days / 7 * 7 + 3);

    private static DateTime Thursday(DateTime date) => new DateTime(ThursdayNumber(date) * TimeSpan.TicksPerDay);
}
