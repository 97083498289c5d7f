using System;
using System.Runtime.CompilerServices;

namespace Minics.Dates;

/// <summary>
/// Between dates and the days since 1 January of the year 1. The sums count years from 1 March, which puts the leap
/// day last: a century then has 146097/4 days, a year 1461/4 and a month 979/32, each rounded down as it accumulates.
/// </summary>
internal static class Gregorian
{
    private const int DaysFromMarchToJanuary = 306;

    public static bool IsLeap(int year) => year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);

    public static int DaysIn(int year, int month) =>
        month == 2 ? (IsLeap(year) ? 29 : 28) : 30 + ((month ^ (month >> 3)) & 1);

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static bool IsDate(int year, int month, int day) =>
        (uint)(year - 1) < 9999 && (uint)(month - 1) < 12 && day >= 1 && (day <= 28 || day <= DaysIn(year, month));

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static int DayNumber(int year, int month, int day)
    {
        uint years = (uint)(month <= 2 ? year - 1 : year);
        uint months = (uint)(month <= 2 ? month + 9 : month - 3);
        uint centuries = years / 100;
        uint days = 1461 * years / 4 - centuries + centuries / 4 + DaysFromMarch(months);
        return (int)days + day - 1 - DaysFromMarchToJanuary;
    }

    /// <summary>The same sums serve from 1 January, since the long year is still the last of four.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static int DayOfYear(int dayNumber)
    {
        uint quartersOfCentury = (4 * (uint)dayNumber + 3) % 146097 | 3;
        return (int)(quartersOfCentury % 1461 / 4) + 1;
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static void Split(int dayNumber, out int year, out int month, out int day)
    {
        uint quarters = 4 * (uint)(dayNumber + DaysFromMarchToJanuary) + 3;
        uint centuries = quarters / 146097;
        uint quartersOfCentury = (quarters - 146097 * centuries) | 3;
        uint years = quartersOfCentury / 1461;
        uint dayOfYear = (quartersOfCentury - 1461 * years) / 4;
        uint months = (535 * dayOfYear + 333) >> 14;
        bool isNextYear = dayOfYear >= DaysFromMarchToJanuary;
        year = (int)(100 * centuries + years) + (isNextYear ? 1 : 0);
        month = (int)months + (isNextYear ? -9 : 3);
        day = (int)(dayOfYear - DaysFromMarch(months)) + 1;
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    private static uint DaysFromMarch(uint months) => (979 * months + 15) >> 5;
}
