namespace Minics.Calendars;

internal sealed class JulianReckoning : GregorianReckoning
{
    public override int YearStart(int year) => 365 * (year - 1) + (year + 3) / 4 - 3;

    public override (int Year, int Month, int Day) Date(int dayNumber) => SearchDate(dayNumber);
}
