using Minics.Calendars;

namespace System.Globalization;

/// <summary>
/// The checks of arguments and results, whose exceptions vary a little with the family of the calendar.
/// </summary>
public abstract partial class Calendar
{
    /// <summary>Whether this is the Gregorian calendar with other numbers for its years.</summary>
    private bool RenumbersYears => _reckoning.GetType() == typeof(GregorianReckoning) && this is not GregorianCalendar;

    /// <summary>Whether the calendar is known only for some centuries, long after its own first year.</summary>
    private bool StartsLate => _reckoning is HebrewReckoning or UmAlQuraReckoning;

    private protected static int Within(int value, int least, int most, string name) =>
        value >= least && value <= most
            ? value
            : throw new ArgumentOutOfRangeException(name, value, Between(least, most));

    private protected static Exception Unrepresentable() =>
        new ArgumentOutOfRangeException(null, "Year, Month, and Day parameters describe an un-representable DateTime.");

    private protected void ThrowIfReadOnly()
    {
        if (IsReadOnly)
            throw new InvalidOperationException("Instance is read-only.");
    }

    /// <summary>The reckoning's number for a year of an era. An era's years may run on past its end.</summary>
    private protected int Reckoned(int year, int era)
    {
        if ((uint)era > (uint)_eras.Length)
            throw OutOfRange(nameof(era), era, "Era value was not valid.");
        int offset = _eras[era == CurrentEra ? ^1 : era - 1].Offset;
        int least = Math.Max(FirstYear - offset, 1);
        if (year >= least && year <= LastYear - offset)
            return year + offset;
        throw this is HijriCalendar
            ? new ArgumentOutOfRangeException(nameof(year), Between(least, LastYear))
            : OutOfRange(nameof(year), year, Between(least, LastYear - offset));
    }

    /// <summary>For calendars whose years are so few that none is ever shortened.</summary>
    private protected int AsYearOfEra(int year)
    {
        ArgumentOutOfRangeException.ThrowIfNegativeOrZero(year, nameof(year));
        ArgumentOutOfRangeException.ThrowIfGreaterThan(year, GetYear(MaxSupportedDateTime), nameof(year));
        return year;
    }

    private static string Between(int least, int most) =>
        FormattableString.Invariant($"Valid values are between {least} and {most}, inclusive.");

    private static long Time(int hour, int minute, int second, int millisecond) =>
        DateTime.TimeTicks(hour, minute, second)
            + Within(millisecond, 0, 999, nameof(millisecond)) * TimeSpan.TicksPerMillisecond;

    private int Reckoned(int year, int month, int day, int era)
    {
        year = Reckoned(year, era);
        int months = year == LastYear && MaxSupportedDateTime == DateTime.MaxValue
            && _reckoning is not GregorianReckoning
            ? Date(MaxSupportedDateTime).Month
            : _reckoning.MonthsIn(year);
        if (month is < 1 or > 12 && months == 12 && _reckoning is not HebrewReckoning)
            throw new ArgumentOutOfRangeException(nameof(month), month, "Month must be between one and twelve.");
        CheckRange(month, 1, months, nameof(month));
        int days = _reckoning.DaysIn(year, month);
        if ((day < 1 || day > days) && _reckoning is not (GregorianReckoning or HebrewReckoning))
            throw OutOfRange(nameof(day), day, $"Day must be between 1 and {days} for month {month}.");
        CheckRange(day, 1, days, nameof(day));
        return year;
    }

    private void CheckRange(int value, int least, int most, string name)
    {
        if (value < least || value > most)
            throw OutOfRange(name, value, Between(least, most));
    }

    /// <summary>
    /// The Julian calendar leaves the check to its result, and those of other reckonings to the date's parts.
    /// </summary>
    private void CheckMovedYear()
    {
        if (_reckoning is JulianReckoning)
            throw ResultOutOfRange();
        if (_reckoning is GregorianReckoning)
            throw Unrepresentable();
    }

    private Exception OutOfRange(string name, object value, string message) =>
        new ArgumentOutOfRangeException(name, RenumbersYears ? null : value, message);

    private DateTime Supported(DateTime time) =>
        time >= MinSupportedDateTime && time <= MaxSupportedDateTime
            ? time
            : throw OutOfRange(
                nameof(time), time.Ticks, "Specified time is not supported in this calendar. It should be " + Range());

    private DateTime Result(long ticks) =>
        ticks >= MinSupportedDateTime.Ticks && ticks <= MaxSupportedDateTime.Ticks
            ? new DateTime(ticks)
            : throw ResultOutOfRange();

    private Exception ResultOutOfRange() =>
        new ArgumentException(
            "The result is out of the supported range for this calendar. The result should be " + Range());

    private string Range() =>
        FormattableString.Invariant(
            $"between {MinSupportedDateTime} (Gregorian date) and {MaxSupportedDateTime} (Gregorian date), inclusive.");
}
