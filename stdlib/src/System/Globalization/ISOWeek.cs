namespace System.Globalization;

public static class ISOWeek
{
    public static int GetWeekOfYear(DateTime date) => (Thursday(date).DayOfYear + 6) / 7;

    public static int GetYear(DateTime date) => Thursday(date).Year;

    public static int GetWeeksInYear(int year) => GetWeekOfYear(new DateTime(year, 12, 28));

    public static DateTime ToDateTime(int year, int week, DayOfWeek dayOfWeek) =>
        Thursday(new DateTime(year, 1, 4)).AddDays(7 * (week - 1) + ((int)dayOfWeek + 6) % 7 - 3);

    public static int GetWeekOfYear(DateOnly date) => GetWeekOfYear(date.ToDateTime(default));

    public static int GetYear(DateOnly date) => GetYear(date.ToDateTime(default));

    public static DateOnly ToDateOnly(int year, int week, DayOfWeek dayOfWeek) =>
        DateOnly.FromDateTime(ToDateTime(year, week, dayOfWeek));

    public static DateTime GetYearStart(int year) => ToDateTime(year, 1, DayOfWeek.Monday);

    public static DateTime GetYearEnd(int year) => ToDateTime(year, GetWeeksInYear(year), DayOfWeek.Sunday);

    private static DateTime Thursday(DateTime date) => date.AddDays(3 - ((int)date.DayOfWeek + 6) % 7);
}
