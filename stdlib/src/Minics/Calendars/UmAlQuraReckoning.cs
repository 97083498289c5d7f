using System;
using System.Numerics;

namespace Minics.Calendars;

/// <summary>Saudi Arabia's Islamic calendar, whose months follow the moon as seen from Mecca.</summary>
internal sealed class UmAlQuraReckoning : Reckoning
{
    public const int FirstDay = 693714;
    private const int FirstYear = 1318;

    public override int YearStart(int year)
    {
        int start = FirstDay - 354;
        for (int earlier = FirstYear - 1; earlier < year; earlier++)
            start += DaysIn(earlier);
        return start;
    }

    public override int DaysIn(int year) => year < FirstYear ? 354 : 12 * 29 + BitOperations.PopCount(LongMonths(year));

    public override int DaysIn(int year, int month) => 29 + (int)(LongMonths(year) >> (month - 1) & 1);

    public override bool IsLeap(int year) => DaysIn(year) == 355;

    public override bool IsLeapDay(int year, int month, int day) => false;

    protected override int NearYear(int dayNumber) => (dayNumber - FirstDay) / 355 + FirstYear;

    private static uint LongMonths(int year) =>
        Convert.ToUInt32(FactTables.UmAlQuraMonths.Substring(3 * (year - FirstYear), 3), 16);
}
