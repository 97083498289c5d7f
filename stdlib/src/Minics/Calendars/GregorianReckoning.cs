using Minics.Dates;

namespace Minics.Calendars;

internal class GregorianReckoning : Reckoning
{
    public override int YearStart(int year) =>
        365 * (year - 1) + (year + 3) / 4 - (year + 99) / 100 + (year + 399) / 400 - 1;

    public override int DaysIn(int year, int month) =>
        month == 2 ? (IsLeap(year) ? 29 : 28) : month is 4 or 6 or 9 or 11 ? 30 : 31;

    public override bool IsLeap(int year) => DaysIn(year) == 366;

    public override bool IsLeapDay(int year, int month, int day) => month == 2 && day == 29;

    public override (int Year, int Month, int Day) Date(int dayNumber)
    {
        Gregorian.Split(dayNumber, out int year, out int month, out int day);
        return (year, month, day);
    }

    protected override int NearYear(int dayNumber) => (int)(dayNumber / 365.25) + 1;
}
