using Minics.Calendars;

namespace System.Globalization;

/// <summary>Checks arguments and applies eras. The arithmetic is the reckoning's.</summary>
public abstract class Calendar : ICloneable
{
    public const int CurrentEra = 0;

    private protected Reckoning _reckoning;

    /// <summary>Oldest first.</summary>
    private readonly Era[] _eras;
    private int _twoDigitYearMax;

    private protected Calendar(Reckoning reckoning, int twoDigitYearMax, params Era[] eras)
    {
        _reckoning = reckoning;
        _twoDigitYearMax = twoDigitYearMax;
        _eras = eras;
    }

    public virtual DateTime MinSupportedDateTime => new DateTime(_eras[0].FirstDay * TimeSpan.TicksPerDay);

    public virtual DateTime MaxSupportedDateTime => DateTime.MaxValue;

    public virtual CalendarAlgorithmType AlgorithmType => CalendarAlgorithmType.SolarCalendar;

    public bool IsReadOnly { get; private set; }

    public virtual int[] Eras
    {
        get
        {
            var numbers = new int[_eras.Length];
            for (int i = 0; i < numbers.Length; i++)
                numbers[i] = numbers.Length - i;
            return numbers;
        }
    }

    public virtual int TwoDigitYearMax
    {
        get => _twoDigitYearMax;
        set
        {
            ThrowIfReadOnly();
            _twoDigitYearMax = Within(value, 99, LastYear - _eras[^1].Offset, nameof(value));
        }
    }

    private int FirstYear => _reckoning.Date(Days(MinSupportedDateTime)).Year;

    private int LastYear => _reckoning.Date(Days(MaxSupportedDateTime)).Year;

    public static Calendar ReadOnly(Calendar calendar)
    {
        ArgumentNullException.ThrowIfNull(calendar, nameof(calendar));
        Calendar result = calendar.IsReadOnly ? calendar : (Calendar)calendar.Clone();
        result.IsReadOnly = true;
        return result;
    }

    public virtual object Clone()
    {
        var copy = (Calendar)MemberwiseClone();
        copy.IsReadOnly = false;
        return copy;
    }

    public virtual int GetEra(DateTime time)
    {
        int day = Days(Supported(time)), era = _eras.Length;
        while (era > 0 && day < _eras[era - 1].FirstDay)
            era--;
        return era > 0 ? era : throw new ArgumentOutOfRangeException(nameof(time), "Time value was out of era range.");
    }

    public virtual int GetYear(DateTime time) => Date(time).Year - _eras[GetEra(time) - 1].Offset;

    public virtual int GetMonth(DateTime time) => Date(time).Month;

    public virtual int GetDayOfMonth(DateTime time) => Date(time).Day;

    public virtual int GetDayOfYear(DateTime time) => Days(time) - _reckoning.YearStart(Date(time).Year) + 1;

    public virtual DayOfWeek GetDayOfWeek(DateTime time) => time.DayOfWeek;

    public virtual int GetHour(DateTime time) => time.Hour;

    public virtual int GetMinute(DateTime time) => time.Minute;

    public virtual int GetSecond(DateTime time) => time.Second;

    public virtual double GetMilliseconds(DateTime time) => time.Millisecond;

    public virtual int GetWeekOfYear(DateTime time, CalendarWeekRule rule, DayOfWeek firstDayOfWeek)
    {
        Within((int)firstDayOfWeek, 0, 6, nameof(firstDayOfWeek));
        Within((int)rule, 0, 2, nameof(rule));
        int daysNeeded = rule == CalendarWeekRule.FirstDay ? 1 : rule == CalendarWeekRule.FirstFullWeek ? 7 : 4;
        int weekEnd = GetDayOfYear(time) + 6 - (time.DayOfWeek - firstDayOfWeek + 7) % 7;
        if (weekEnd < daysNeeded)
            weekEnd += _reckoning.DaysIn(Date(time).Year - 1);
        return (weekEnd - daysNeeded) / 7 + 1;
    }

    public virtual int GetDaysInMonth(int year, int month) => GetDaysInMonth(year, month, CurrentEra);

    public virtual int GetDaysInMonth(int year, int month, int era) => _reckoning.DaysIn(Reckoned(year, month, 1, era), month);

    public virtual int GetDaysInYear(int year) => GetDaysInYear(year, CurrentEra);

    public virtual int GetDaysInYear(int year, int era) => _reckoning.DaysIn(Reckoned(year, era));

    public virtual int GetMonthsInYear(int year) => GetMonthsInYear(year, CurrentEra);

    public virtual int GetMonthsInYear(int year, int era) => _reckoning.MonthsIn(Reckoned(year, era));

    public virtual int GetLeapMonth(int year) => GetLeapMonth(year, CurrentEra);

    public virtual int GetLeapMonth(int year, int era) => _reckoning.LeapMonth(Reckoned(year, era));

    public virtual bool IsLeapYear(int year) => IsLeapYear(year, CurrentEra);

    public virtual bool IsLeapYear(int year, int era) => _reckoning.IsLeap(Reckoned(year, era));

    public virtual bool IsLeapMonth(int year, int month) => IsLeapMonth(year, month, CurrentEra);

    public virtual bool IsLeapMonth(int year, int month, int era) => _reckoning.LeapMonth(Reckoned(year, month, 1, era)) == month;

    public virtual bool IsLeapDay(int year, int month, int day) => IsLeapDay(year, month, day, CurrentEra);

    public virtual bool IsLeapDay(int year, int month, int day, int era) =>
        _reckoning.IsLeapDay(Reckoned(year, month, day, era), month, day);

    public virtual DateTime AddMilliseconds(DateTime time, double milliseconds) =>
        Shifted(time, Math.Round(milliseconds, MidpointRounding.AwayFromZero));

    public virtual DateTime AddSeconds(DateTime time, int seconds) => Shifted(time, seconds * 1e3);

    public virtual DateTime AddMinutes(DateTime time, int minutes) => Shifted(time, minutes * 60e3);

    public virtual DateTime AddHours(DateTime time, int hours) => Shifted(time, hours * 3600e3);

    public virtual DateTime AddDays(DateTime time, int days) => Shifted(time, days * 86400e3);

    public virtual DateTime AddWeeks(DateTime time, int weeks) => AddDays(time, 7 * weeks);

    public virtual DateTime AddMonths(DateTime time, int months)
    {
        (int year, int month, int day) = Date(time);
        month += Within(months, -120000, 120000, nameof(months));
        while (month < 1)
            month += _reckoning.MonthsIn(--year);
        while (month > _reckoning.MonthsIn(year))
            month -= _reckoning.MonthsIn(year++);
        return Moved(time, year, month, day);
    }

    public virtual DateTime AddYears(DateTime time, int years)
    {
        (int year, int month, int day) = Date(time);
        year += Within(years, -10000, 10000, nameof(years));
        return Moved(time, year, Math.Min(month, _reckoning.MonthsIn(year)), day);
    }

    public virtual DateTime ToDateTime(int year, int month, int day, int hour, int minute, int second, int millisecond) =>
        ToDateTime(year, month, day, hour, minute, second, millisecond, CurrentEra);

    public virtual DateTime ToDateTime(int year, int month, int day, int hour, int minute, int second, int millisecond, int era)
    {
        long ticks = _reckoning.DayNumber(Reckoned(year, month, day, era), month, day) * TimeSpan.TicksPerDay;
        return Supported(new DateTime(ticks + new DateTime(1, 1, 1, hour, minute, second, millisecond).Ticks));
    }

    public virtual int ToFourDigitYear(int year)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(year, nameof(year));
        return year < 100 ? TwoDigitYearMax - (TwoDigitYearMax - year) % 100 : year;
    }

    /// <summary>The midnight that begins a date, for the constructors that take a calendar.</summary>
    internal static DateTime Midnight(int year, int month, int day, Calendar calendar)
    {
        ArgumentNullException.ThrowIfNull(calendar, nameof(calendar));
        return calendar.ToDateTime(year, month, day, 0, 0, 0, 0);
    }

    private protected static int Days(DateTime time) => (int)(time.Ticks / TimeSpan.TicksPerDay);

    private protected static int Within(int value, int least, int most, string name) =>
        value >= least && value <= most
            ? value
            : throw new ArgumentOutOfRangeException(name, value, $"Valid values are between {least} and {most}, inclusive.");

    private protected void ThrowIfReadOnly()
    {
        if (IsReadOnly)
            throw new InvalidOperationException("Instance is read-only.");
    }

    private (int Year, int Month, int Day) Date(DateTime time) => _reckoning.Date(Days(Supported(time)));

    /// <summary>The reckoning's number for a year of an era. An era's years may run on past its end.</summary>
    private int Reckoned(int year, int era)
    {
        if ((uint)era > (uint)_eras.Length)
            throw new ArgumentOutOfRangeException(nameof(era), "Era value was not valid.");
        int offset = _eras[era == CurrentEra ? ^1 : era - 1].Offset;
        return Within(year, Math.Max(FirstYear - offset, 1), LastYear - offset, nameof(year)) + offset;
    }

    private int Reckoned(int year, int month, int day, int era)
    {
        year = Reckoned(year, era);
        Within(month, 1, _reckoning.MonthsIn(year), nameof(month));
        Within(day, 1, _reckoning.DaysIn(year, month), nameof(day));
        return year;
    }

    private DateTime Supported(DateTime time) =>
        time >= MinSupportedDateTime && time <= MaxSupportedDateTime
            ? time
            : throw new ArgumentOutOfRangeException(nameof(time), FormattableString.Invariant(
                $"Specified time is not supported in this calendar. It should be between {MinSupportedDateTime} (Gregorian date) and {MaxSupportedDateTime} (Gregorian date), inclusive."));

    private DateTime Moved(DateTime time, int year, int month, int day) =>
        year >= FirstYear && year <= LastYear
            ? AddDays(time, _reckoning.DayNumber(year, month, Math.Min(day, _reckoning.DaysIn(year, month))) - Days(time))
            : throw ResultOutOfRange();

    private DateTime Shifted(DateTime time, double milliseconds)
    {
        long ticks = Math.Abs(milliseconds) < 4e14 ? time.Ticks + (long)milliseconds * TimeSpan.TicksPerMillisecond : -1;
        return ticks >= MinSupportedDateTime.Ticks && ticks <= MaxSupportedDateTime.Ticks
            ? new DateTime(ticks)
            : throw ResultOutOfRange();
    }

    private Exception ResultOutOfRange() =>
        new ArgumentException(FormattableString.Invariant(
            $"The result is out of the supported range for this calendar. The result should be between {MinSupportedDateTime} (Gregorian date) and {MaxSupportedDateTime} (Gregorian date), inclusive."));
}
