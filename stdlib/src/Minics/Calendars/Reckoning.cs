namespace Minics.Calendars;

/// <summary>
/// How a calendar divides time into years and months. Days count from 1 January of the Gregorian year 1.
/// </summary>
internal abstract class Reckoning
{
    public abstract int YearStart(int year);

    public abstract int DaysIn(int year, int month);

    public abstract bool IsLeap(int year);

    public abstract bool IsLeapDay(int year, int month, int day);

    public virtual int MonthsIn(int year) => 12;

    /// <summary>Zero if the year has none.</summary>
    public virtual int LeapMonth(int year) => 0;

    public virtual int DaysIn(int year) => YearStart(year + 1) - YearStart(year);

    public int DayNumber(int year, int month, int day)
    {
        int number = YearStart(year) + day - 1;
        while (--month > 0)
            number += DaysIn(year, month);
        return number;
    }

    public virtual (int Year, int Month, int Day) Date(int dayNumber) => SearchDate(dayNumber);

    protected (int Year, int Month, int Day) SearchDate(int dayNumber)
    {
        int year = NearYear(dayNumber), month = 1;
        while (YearStart(year) > dayNumber)
            year--;
        while (YearStart(year + 1) <= dayNumber)
            year++;
        int day = dayNumber - YearStart(year) + 1;
        while (day > DaysIn(year, month))
            day -= DaysIn(year, month++);
        return (year, month, day);
    }

    /// <summary>A year from which to search for the day's own.</summary>
    protected abstract int NearYear(int dayNumber);
}
