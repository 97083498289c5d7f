namespace Minics.Calendars;

/// <summary>The Solar Hijri calendar, whose years begin at the March equinox.</summary>
internal sealed class PersianReckoning : Reckoning
{
    public const int Epoch = 226895;

    /// <summary>The year that DateTime's range cuts short.</summary>
    private const int LastYear = 9378;

    public override int YearStart(int year)
    {
        int start = Epoch + 365 * (year - 1), leapYear = 0;
        foreach (char gap in FactTables.PersianLeapGaps)
        {
            if ((leapYear += gap - '0') >= year)
                break;
            start++;
        }
        return start;
    }

    public override int MonthsIn(int year) => year == LastYear ? 10 : 12;

    public override int DaysIn(int year) => year == LastYear ? 289 : base.DaysIn(year);

    public override int DaysIn(int year, int month) =>
        year == LastYear && month == 10 ? 13 : month <= 6 ? 31 : month < 12 || IsLeap(year) ? 30 : 29;

    public override bool IsLeap(int year) => DaysIn(year) == 366;

    public override bool IsLeapDay(int year, int month, int day) => month == 12 && day == 30;

    protected override int NearYear(int dayNumber) => (int)((dayNumber - Epoch) / 365.2422) + 1;
}
