using System;
using System.Globalization;
using Minics.TimeZones;

namespace Minics.Dates;

/// <summary>What a text has said of a date and time. The styles and the calendar turn it into a value.</summary>
internal struct DateFields
{
    public const int Absent = -1;
    public const int Morning = 0;
    public const int Afternoon = 1;

    public int Era;
    public int Year = Absent;
    public int Month = Absent;
    public int Day = Absent;
    public int Weekday = Absent;
    public int Hour = Absent;
    public int Minute = Absent;
    public int Second = Absent;

    /// <summary>In ticks.</summary>
    public int Fraction = Absent;

    /// <summary>Morning or Afternoon.</summary>
    public int Half = Absent;

    /// <summary>In ticks.</summary>
    public long Offset;
    public bool HasOffset;

    /// <summary>Whether the offset was written as Z or GMT.</summary>
    public bool IsUtc;

    /// <summary>Whether the year is the current one, for want of any in the text.</summary>
    public bool IsYearAssumed;

    /// <summary>Null for the Gregorian calendar.</summary>
    public Calendar Calendar;

    private readonly DateTimeStyles _styles;
    private readonly DateTarget _target;

    public DateFields(Calendar calendar, DateTimeStyles styles, DateTarget target)
    {
        Calendar = calendar;
        _styles = styles;
        _target = target;
    }

    public readonly bool HasDate => Year != Absent || Month != Absent || Day != Absent;

    public readonly int CurrentYear => Calendar?.GetYear(Now) ?? Now.Year;

    /// <summary>A DateTimeOffset takes the missing parts of its date from its own zone.</summary>
    private readonly DateTime Now =>
        _target == DateTarget.DateTimeOffset && (HasOffset || Has(DateTimeStyles.AssumeUniversal))
            ? DateTime.UtcNow.AddTicks(Offset)
            : DateTime.Now;

    public readonly bool Has(DateTimeStyles style) => (_styles & style) != 0;

    public void SetUtc()
    {
        Offset = 0;
        HasOffset = true;
        IsUtc = true;
    }

    public readonly bool IsDate(int year, int month, int day) =>
        Calendar?.IsDate(year, month, day, Era)
            ?? (Era <= GregorianCalendar.ADEra && Gregorian.IsDate(year, month, day));

    public ParsedDate Resolve()
    {
        bool hasDate = HasDate;
        bool lacksYear = (Month != Absent || Day != Absent) && (Year == Absent || IsYearAssumed);
        if (lacksYear && HasOffset && _target == DateTarget.DateTimeOffset)
            return new ParsedDate(DateFault.NoYear);
        if ((Year | Month | Day) < 0)
            CompleteDate();
        if (!IsDate(Year, Month, Day) || Hour > 23 || Minute > 59 || Second > 59)
            return new ParsedDate(DateFault.NotInCalendar, Calendar?.GetType() ?? typeof(GregorianCalendar));
        int days = Calendar?.ToDateTime(Year, Month, Day, 0, 0, 0, 0, Era).Days
            ?? Gregorian.DayNumber(Year, Month, Day);
        int seconds = (Math.Max(Hour, 0) * 60 + Math.Max(Minute, 0)) * 60 + Math.Max(Second, 0);
        long ticks = days * TimeSpan.TicksPerDay + seconds * TimeSpan.TicksPerSecond + Math.Max(Fraction, 0);
        if (ticks > DateTime.MaxTicks)
            return new ParsedDate(DateFault.Unrecognized);
        var clock = new DateTime(ticks);
        if (Weekday != Absent && Weekday != (int)clock.DayOfWeek)
            return new ParsedDate(DateFault.WrongDayOfWeek);
        return _target == DateTarget.DateTimeOffset ? WithOffset(clock) : WithKind(clock, hasDate);
    }

    private void CompleteDate()
    {
        if (HasDate)
        {
            Year = Year == Absent ? CurrentYear : Year;
            Month = Month == Absent ? 1 : Month;
            Day = Day == Absent ? 1 : Day;
        }
        else if (Has(DateTimeStyles.NoCurrentDateDefault) || (_target == DateTarget.TimeOnly && Weekday == Absent))
        {
            Calendar = null;
            (Year, Month, Day) = (1, 1, 1);
        }
        else if (Calendar == null)
            (Year, Month, Day) = Now;
        else
        {
            DateTime now = Now;
            (Year, Month, Day) = (Calendar.GetYear(now), Calendar.GetMonth(now), Calendar.GetDayOfMonth(now));
        }
    }

    private readonly ParsedDate WithOffset(DateTime clock)
    {
        long offset = HasOffset || Has(DateTimeStyles.AssumeUniversal) ? Offset : clock.Offset.Ticks;
        long utc = clock.Ticks - offset;
        if ((ulong)utc > DateTime.MaxTicks)
            return new ParsedDate(DateFault.UtcOutOfRange);
        if (Math.Abs(offset) > DateTimeOffset.MaxOffset)
            return new ParsedDate(DateFault.OffsetOutOfRange);
        return Has(DateTimeStyles.AdjustToUniversal)
            ? new ParsedDate(new DateTime(utc))
            : new ParsedDate(clock, offset);
    }

    private readonly ParsedDate WithKind(DateTime clock, bool hasDate)
    {
        if (!HasOffset && !Has(DateTimeStyles.AssumeLocal | DateTimeStyles.AssumeUniversal))
            return new ParsedDate(clock);
        if (Math.Abs(Offset) > DateTimeOffset.MaxOffset)
            return new ParsedDate(DateFault.OffsetOutOfRange);
        bool isLocal = !HasOffset && Has(DateTimeStyles.AssumeLocal);
        if (Has(DateTimeStyles.AdjustToUniversal) || (IsUtc && Has(DateTimeStyles.RoundtripKind)))
            return OfKind(clock.Ticks - (isLocal ? clock.Offset.Ticks : Offset), DateTimeKind.Utc);
        if (isLocal)
            return OfKind(clock.Ticks, DateTimeKind.Local);
        long utc = clock.Ticks - Offset;
        if (clock.Days == 0 || (ulong)utc > DateTime.MaxTicks)
            return OfKind(utc + (hasDate ? clock : DateTime.Now).Offset.Ticks, DateTimeKind.Local);
        return (ulong)(utc + ZoneRules.Local.At(utc).Offset) > DateTime.MaxTicks
            ? new ParsedDate(DateFault.DateOutOfRange)
            : new ParsedDate(ZoneRules.Local.ToClock(utc, DateTimeKind.Local));
    }

    /// <summary>
    /// A time that its offset moves off the start of the first day wraps round, since it stands for no date.
    /// </summary>
    private static ParsedDate OfKind(long ticks, DateTimeKind kind) =>
        ticks > DateTime.MaxTicks || ticks < -TimeSpan.TicksPerDay
            ? new ParsedDate(DateFault.DateOutOfRange)
            : new ParsedDate(new DateTime(ticks < 0 ? ticks + TimeSpan.TicksPerDay : ticks, kind));
}
