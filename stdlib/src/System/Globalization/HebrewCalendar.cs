using Minics.Calendars;

namespace System.Globalization;

public class HebrewCalendar : Calendar
{
    public static readonly int HebrewEra = 1;

    public HebrewCalendar() : base(new HebrewReckoning(), 5790, new Era(Days(new DateTime(1583, 1, 1)), 0)) { }

    public override DateTime MaxSupportedDateTime => new DateTime(2239, 9, 30).AddTicks(-1);

    public override CalendarAlgorithmType AlgorithmType => CalendarAlgorithmType.LunisolarCalendar;

    public override int GetEra(DateTime time) => HebrewEra;

    public override DateTime AddMonths(DateTime time, int months)
    {
        if (time < MinSupportedDateTime || time > MaxSupportedDateTime)
            throw TooFar(months);
        (int start, int first, int day) = Date(time);
        int year = start;
        long month = (long)first + months;
        while (month < 1 && year >= FirstYear)
            month += _reckoning.MonthsIn(--year);
        while (year <= LastYear && month > _reckoning.MonthsIn(year))
            month -= _reckoning.MonthsIn(year++);

        // .NET refuses to go back to the last month of any year but the one before.
        if (year < FirstYear || year > LastYear || (year < start - 1 && month == _reckoning.MonthsIn(year)))
            throw TooFar(months);
        day = Math.Min(day, _reckoning.DaysIn(year, (int)month));
        return IsDate(year, (int)month, day, CurrentEra) ? Moved(time, year, (int)month, day) : throw TooFar(months);
    }

    public override DateTime AddYears(DateTime time, int years)
    {
        (int year, int month, int day) = Date(time);
        year = Within(year + years, FirstYear, LastYear, nameof(years));
        month = Math.Min(month, _reckoning.MonthsIn(year));
        DateTime date = ToDateTime(year, month, Math.Min(day, _reckoning.DaysIn(year, month)), 0, 0, 0, 0);
        return date + time.TimeOfDay;
    }

    private static Exception TooFar(int months) =>
        new ArgumentOutOfRangeException(nameof(months), months, "Value to add was out of range.");
}
