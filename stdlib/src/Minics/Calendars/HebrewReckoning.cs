namespace Minics.Calendars;

/// <summary>
/// The fixed Hebrew calendar. Months count from Tishri, and a leap year has a second Adar in seventh place.
/// </summary>
internal sealed class HebrewReckoning : Reckoning
{
    /// <summary>The Sunday before the first new moon.</summary>
    private const int Epoch = -1373429;

    private const int Hour = 1080;
    private const int Day = 24 * Hour;
    private const long Lunation = 29 * Day + 12 * Hour + 793;
    private const int FirstNewMoon = Day + 5 * Hour + 204;

    /// <summary>The day of Tishri's new moon, put off by the four rules of postponement.</summary>
    public override int YearStart(int year)
    {
        long newMoon = FirstNewMoon + (235 * year - 234) / 19 * Lunation;
        int day = (int)(newMoon / Day), parts = (int)(newMoon % Day);
        if (parts >= 18 * Hour
            || (day % 7 == 2 && parts >= 9 * Hour + 204 && !IsLeap(year))
            || (day % 7 == 1 && parts >= 15 * Hour + 589 && IsLeap(year - 1)))
            day++;
        return Epoch + (day % 7 is 0 or 3 or 5 ? day + 1 : day);
    }

    public override int MonthsIn(int year) => IsLeap(year) ? 13 : 12;

    public override int LeapMonth(int year) => IsLeap(year) ? 7 : 0;

    public override int DaysIn(int year, int month) => month switch
    {
        2 => DaysIn(year) % 10 == 5 ? 30 : 29,
        3 => DaysIn(year) % 10 == 3 ? 29 : 30,
        >= 6 when IsLeap(year) => 30 - month % 2,
        _ => 29 + month % 2
    };

    public override bool IsLeap(int year) => (7 * year + 1) % 19 < 7;

    public override bool IsLeapDay(int year, int month, int day) =>
        IsLeap(year) && (month == 7 || (month == 6 && day == 30));

    protected override int NearYear(int dayNumber) => (int)((dayNumber - Epoch) / 365.2468) + 1;
}
