using Minics.Calendars;

namespace System.Globalization;

/// <summary>Checks arguments and applies eras. The arithmetic is the reckoning's.</summary>
public abstract partial class Calendar : ICloneable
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
            int least = StartsLate && value != 99 ? FirstYear : 99;
            _twoDigitYearMax = Within(value, least, LastYear - _eras[^1].Offset, nameof(value));
        }
    }

    private protected int FirstYear => field != 0 ? field : field = _reckoning.Date(Days(MinSupportedDateTime)).Year;

    private protected int LastYear => field != 0 ? field : field = _reckoning.Date(Days(MaxSupportedDateTime)).Year;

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
        int day = Days(RenumbersYears ? time : Supported(time));
        int era = _eras.Length;
        while (era > 0 && day < _eras[era - 1].FirstDay)
            era--;
        return era > 0 ? era : throw new ArgumentOutOfRangeException(nameof(time), "Time value was out of era range.");
    }

    public virtual int GetYear(DateTime time) => Date(time).Year - _eras[GetEra(time) - 1].Offset;

    public virtual int GetMonth(DateTime time) => Date(time).Month;

    public virtual int GetDayOfMonth(DateTime time) => Date(time).Day;

    public virtual int GetDayOfYear(DateTime time) => Days(time) - _reckoning.YearStart(Date(time).Year) + 1;

    public virtual DayOfWeek GetDayOfWeek(DateTime time) => (RenumbersYears ? Supported(time) : time).DayOfWeek;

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

    public virtual int GetDaysInMonth(int year, int month, int era) =>
        _reckoning.DaysIn(Reckoned(year, month, 1, era), month);

    public virtual int GetDaysInYear(int year) => GetDaysInYear(year, CurrentEra);

    public virtual int GetDaysInYear(int year, int era) => _reckoning.DaysIn(Reckoned(year, era));

    public virtual int GetMonthsInYear(int year) => GetMonthsInYear(year, CurrentEra);

    public virtual int GetMonthsInYear(int year, int era) => _reckoning.MonthsIn(Reckoned(year, era));

    public virtual int GetLeapMonth(int year) => GetLeapMonth(year, CurrentEra);

    public virtual int GetLeapMonth(int year, int era) => _reckoning.LeapMonth(Reckoned(year, era));

    public virtual bool IsLeapYear(int year) => IsLeapYear(year, CurrentEra);

    public virtual bool IsLeapYear(int year, int era) => _reckoning.IsLeap(Reckoned(year, era));

    public virtual bool IsLeapMonth(int year, int month) => IsLeapMonth(year, month, CurrentEra);

    public virtual bool IsLeapMonth(int year, int month, int era)
    {
        if (_reckoning.GetType() == typeof(GregorianReckoning))
            CheckRange(month, 1, _reckoning.MonthsIn(Reckoned(year, era)), nameof(month));
        return _reckoning.LeapMonth(Reckoned(year, month, 1, era)) == month;
    }

    public virtual bool IsLeapDay(int year, int month, int day) => IsLeapDay(year, month, day, CurrentEra);

    public virtual bool IsLeapDay(int year, int month, int day, int era) =>
        _reckoning.IsLeapDay(Reckoned(year, month, day, era), month, day);

    public virtual DateTime AddMilliseconds(DateTime time, double milliseconds) => Shifted(time, milliseconds, 1);

    public virtual DateTime AddSeconds(DateTime time, int seconds) =>
        Shifted(time, seconds, TimeSpan.MillisecondsPerSecond);

    public virtual DateTime AddMinutes(DateTime time, int minutes) =>
        Shifted(time, minutes, TimeSpan.MillisecondsPerMinute);

    public virtual DateTime AddHours(DateTime time, int hours) => Shifted(time, hours, TimeSpan.MillisecondsPerHour);

    public virtual DateTime AddDays(DateTime time, int days) => Shifted(time, days, TimeSpan.MillisecondsPerDay);

    public virtual DateTime AddWeeks(DateTime time, int weeks) => AddDays(time, 7 * weeks);

    public virtual DateTime AddMonths(DateTime time, int months)
    {
        CheckRange(months, -120000, 120000, nameof(months));
        (int year, int month, int day) = Date(time);
        (int years, month) = Math.DivRem(month - 1 + months, 12);
        return month < 0 ? Moved(time, year + years - 1, month + 13, day) : Moved(time, year + years, month + 1, day);
    }

    public virtual DateTime AddYears(DateTime time, int years) => AddMonths(time, 12 * years);

    public virtual DateTime ToDateTime(
        int year, int month, int day, int hour, int minute, int second, int millisecond) =>
        ToDateTime(year, month, day, hour, minute, second, millisecond, CurrentEra);

    public virtual DateTime ToDateTime(
        int year, int month, int day, int hour, int minute, int second, int millisecond, int era)
    {
        if (RenumbersYears)
            return Supported(
                new DateTime(Reckoned(year, era), month, day).AddTicks(Time(hour, minute, second, millisecond)));
        long ticks = _reckoning.DayNumber(Reckoned(year, month, day, era), month, day) * TimeSpan.TicksPerDay;
        if (ticks < 0)
            throw Unrepresentable();
        return Supported(new DateTime(ticks + Time(hour, minute, second, millisecond)));
    }

    public virtual int ToFourDigitYear(int year)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(year, nameof(year));
        if (year < 100)
            return TwoDigitYearMax - (TwoDigitYearMax - year) % 100;
        Reckoned(year, CurrentEra);
        return year;
    }

    /// <summary>Whether `ToDateTime` would take the date.</summary>
    internal bool IsDate(int year, int month, int day, int era)
    {
        if ((uint)era > (uint)_eras.Length || year is < 1 or > 20000)
            return false;
        year += _eras[era == CurrentEra ? ^1 : era - 1].Offset;
        if (year < FirstYear || year > LastYear || month < 1 || month > _reckoning.MonthsIn(year))
            return false;
        int number = _reckoning.DayNumber(year, month, day);
        return day >= 1 && day <= _reckoning.DaysIn(year, month)
            && number >= Days(MinSupportedDateTime) && number <= Days(MaxSupportedDateTime);
    }

    /// <summary>The year that a parsed one stands for. It may be no year of the calendar.</summary>
    internal int FullYear(int year) =>
        year is > 0 and < 100 || (year == 0 && TwoDigitYearMax > 99) ? ToFourDigitYear(year) : year;

    private protected static int Days(DateTime time) => (int)(time.Ticks / TimeSpan.TicksPerDay);

    private protected (int Year, int Month, int Day) Date(DateTime time) => _reckoning.Date(Days(Supported(time)));

    /// <summary>The same time of day on another date, or on the last of its month.</summary>
    private protected DateTime Moved(DateTime time, int year, int month, int day)
    {
        if (year < 1 || year > LastYear)
            CheckMovedYear();
        if (_reckoning is not GregorianReckoning)
            Reckoned(year, month, 1, CurrentEra);
        int number = _reckoning.DayNumber(year, month, Math.Min(day, _reckoning.DaysIn(year, month)));
        return Result(number * TimeSpan.TicksPerDay + time.TimeOfDay.Ticks);
    }

    /// <summary>The shift is rounded to a millisecond.</summary>
    private DateTime Shifted(DateTime time, double value, long unit)
    {
        double milliseconds = value * unit + (value >= 0 ? 0.5 : -0.5);
        if (!(Math.Abs(milliseconds) < DateTime.MaxTicks / TimeSpan.TicksPerMillisecond + 1))
            throw new ArgumentOutOfRangeException(nameof(value), value, "Value to add was out of range.");
        return Result(time.Ticks + (long)milliseconds * TimeSpan.TicksPerMillisecond);
    }
}
