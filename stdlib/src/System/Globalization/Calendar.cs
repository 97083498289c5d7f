namespace System.Globalization;

public abstract class Calendar
{
    internal Calendar() { }

    public virtual int GetYear(DateTime time) => time.Year;

    public virtual int GetMonth(DateTime time) => time.Month;

    public virtual int GetDayOfMonth(DateTime time) => time.Day;

    public virtual int GetDayOfYear(DateTime time) => time.DayOfYear;

    public virtual DayOfWeek GetDayOfWeek(DateTime time) => time.DayOfWeek;

    public virtual int GetDaysInMonth(int year, int month) => DateTime.DaysInMonth(year, month);

    public virtual int GetDaysInYear(int year) => IsLeapYear(year) ? 366 : 365;

    public virtual int GetMonthsInYear(int year) => 12;

    public virtual bool IsLeapYear(int year) => DateTime.IsLeapYear(year);

    public virtual DateTime AddDays(DateTime time, int days) => Plain(time.AddDays(days));

    public virtual DateTime AddWeeks(DateTime time, int weeks) => Plain(time.AddDays(7 * weeks));

    public virtual DateTime AddMonths(DateTime time, int months) => Plain(time.AddMonths(months));

    public virtual DateTime AddYears(DateTime time, int years) => Plain(time.AddYears(years));

    public virtual int GetWeekOfYear(DateTime time, CalendarWeekRule rule, DayOfWeek firstDayOfWeek)
    {
        int daysNeeded = rule == CalendarWeekRule.FirstDay ? 1 : rule == CalendarWeekRule.FirstFullWeek ? 7 : 4;
        int weekEnd = time.DayOfYear + 6 - (time.DayOfWeek - firstDayOfWeek + 7) % 7;
        return weekEnd >= daysNeeded
            ? (weekEnd - daysNeeded) / 7 + 1
            : GetWeekOfYear(time.AddDays(-time.DayOfYear), rule, firstDayOfWeek);
    }

    public virtual DateTime AddHours(DateTime time, int hours) => Plain(time.AddHours(hours));

    public virtual DateTime AddMinutes(DateTime time, int minutes) => Plain(time.AddMinutes(minutes));

    public virtual DateTime AddSeconds(DateTime time, int seconds) => Plain(time.AddSeconds(seconds));

    public virtual int GetHour(DateTime time) => time.Hour;

    public virtual int GetMinute(DateTime time) => time.Minute;

    public virtual int GetSecond(DateTime time) => time.Second;

    public virtual bool IsLeapDay(int year, int month, int day) => new DateTime(year, month, day) is { Month: 2, Day: 29 };

    public virtual DateTime ToDateTime(int year, int month, int day, int hour, int minute, int second, int millisecond) =>
        new DateTime(year, month, day, hour, minute, second, millisecond);

    private static DateTime Plain(DateTime time) => new DateTime(time.Ticks);
}
