namespace Minics.Calendars;

/// <summary>The tabular Islamic calendar, with 11 leap years in each 30.</summary>
internal sealed class HijriReckoning : Reckoning
{
    public const int Epoch = 227013;

    /// <summary>The days by which every date is ahead of the table.</summary>
    public int Adjustment { get; set; }

    public override int YearStart(int year) => Epoch + 354 * (year - 1) + (11 * year + 3) / 30 - Adjustment;

    public override int DaysIn(int year, int month) => month % 2 == 1 || (month == 12 && IsLeap(year)) ? 30 : 29;

    public override bool IsLeap(int year) => DaysIn(year) == 355;

    public override bool IsLeapDay(int year, int month, int day) => month == 12 && day == 30;

    protected override int NearYear(int dayNumber) => (int)((dayNumber - Epoch) / 354.367) + 1;
}
