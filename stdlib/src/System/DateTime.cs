using System.Globalization;
using Minics;

namespace System;

public readonly partial struct DateTime : IComparable, IComparable<DateTime>, IEquatable<DateTime>, ISpanFormattable,
IConvertibleValue, ISpanParsable<DateTime>
{
    internal const long UnixEpochTicks = 621355968000000000;
    private const long MaxTicks = 3155378975999999999;
    private const int KindShift = 62;
    public static readonly DateTime MinValue = new DateTime(0);
    public static readonly DateTime MaxValue = new DateTime(MaxTicks);
    public static readonly DateTime UnixEpoch = new DateTime(UnixEpochTicks, DateTimeKind.Utc);

    /// <summary>The ticks, with the kind in the top two bits.</summary>
    private readonly ulong _bits;

    public DateTime(long ticks) : this(ticks, DateTimeKind.Unspecified) { }

    public DateTime(long ticks, DateTimeKind kind) =>
        _bits = (ulong)ticks <= MaxTicks
            ? (ulong)ticks | ((ulong)kind << KindShift)
            : throw new ArgumentOutOfRangeException(
                nameof(ticks), "Ticks must be between DateTime.MinValue.Ticks and DateTime.MaxValue.Ticks.");

    public DateTime(int year, int month, int day) : this(DayNumber(year, month, day) * TimeSpan.TicksPerDay) { }

    public DateTime(int year, int month, int day, int hour, int minute, int second)
        : this(year, month, day, hour, minute, second, 0) { }

    public DateTime(int year, int month, int day, int hour, int minute, int second, DateTimeKind kind)
        : this(year, month, day, hour, minute, second, 0, kind) { }

    public DateTime(int year, int month, int day, int hour, int minute, int second, int millisecond)
        : this(year, month, day, hour, minute, second, millisecond, DateTimeKind.Unspecified) { }

    public DateTime(int year, int month, int day, int hour, int minute, int second, int millisecond, DateTimeKind kind)
        : this(DayNumber(year, month, day) * TimeSpan.TicksPerDay + TimeTicks(hour, minute, second, millisecond), kind) { }

    public DateTime(DateOnly date, TimeOnly time) => this = date.ToDateTime(time);

    public DateTime(int year, int month, int day, Calendar calendar) => this = Calendar.Midnight(year, month, day, calendar);

    public DateTime(DateOnly date, TimeOnly time, DateTimeKind kind) => this = date.ToDateTime(time, kind);

    public DateTime(int year, int month, int day, int hour, int minute, int second, Calendar calendar)
        : this(year, month, day, hour, minute, second, 0, calendar) { }

    public DateTime(int year, int month, int day, int hour, int minute, int second, int millisecond, Calendar calendar)
        : this(year, month, day, hour, minute, second, millisecond, 0, calendar) { }

    public DateTime(int year, int month, int day, int hour, int minute, int second, int millisecond, int microsecond)
        : this(year, month, day, hour, minute, second, millisecond, microsecond, DateTimeKind.Unspecified) { }

    public DateTime(
        int year, int month, int day, int hour, int minute, int second, int millisecond, Calendar calendar,
        DateTimeKind kind) : this(year, month, day, hour, minute, second, millisecond, 0, calendar, kind) { }

    public DateTime(
        int year, int month, int day, int hour, int minute, int second, int millisecond, int microsecond,
        Calendar calendar)
        : this(year, month, day, hour, minute, second, millisecond, microsecond, calendar, DateTimeKind.Unspecified) { }

    public DateTime(
        int year, int month, int day, int hour, int minute, int second, int millisecond, int microsecond, DateTimeKind kind)
    {
        if ((uint)microsecond > 999)
            throw new ArgumentOutOfRangeException(nameof(microsecond), "Valid values are between 0 and 999, inclusive.");
        this = new DateTime(
            year, month, day, hour, minute, second, millisecond, kind).AddTicks(microsecond * TimeSpan.TicksPerMicrosecond);
    }

    public DateTime(
        int year, int month, int day, int hour, int minute, int second, int millisecond, int microsecond, Calendar calendar,
        DateTimeKind kind) =>
            this = new DateTime(1, 1, 1, hour, minute, second, millisecond, microsecond, kind)
                .AddTicks(Calendar.Midnight(year, month, day, calendar).Ticks);

    public static DateTime UtcNow => new DateTime(UnixEpochTicks + Host.UnixTicks(), DateTimeKind.Utc);

    public static DateTime Now => UtcNow.ToLocalTime();

    public static DateTime Today => Now.Date;

    public long Ticks => (long)(_bits << 2 >> 2);

    public DateTimeKind Kind => (DateTimeKind)(_bits >> KindShift);

    public DateTime Date => this - TimeOfDay;

    public TimeSpan TimeOfDay => new TimeSpan(Ticks % TimeSpan.TicksPerDay);

    public DayOfWeek DayOfWeek => (DayOfWeek)((Days + 1) % 7);

    public int DayOfYear => Days - DaysBefore(Year) + 1;

    public int Day => DayOfYear - DaysBefore(Year, Month);

    public int Year
    {
        get
        {
            int year = (int)(Days * 400L / 146097) + 1;
            return DaysBefore(year + 1) <= Days ? year + 1 : year;
        }
    }

    public int Month
    {
        get
        {
            int year = Year, day = DayOfYear, month = (day - 1) / 31 + 1;
            return DaysBefore(year, month + 1) < day ? month + 1 : month;
        }
    }

    public int Hour => TimeOfDay.Hours;

    public int Minute => TimeOfDay.Minutes;

    public int Second => TimeOfDay.Seconds;

    public int Millisecond => TimeOfDay.Milliseconds;

    public int Microsecond => TimeOfDay.Microseconds;

    public int Nanosecond => TimeOfDay.Nanoseconds;

    /// <summary>How far this time's zone is ahead of UTC.</summary>
    internal TimeSpan Offset => Kind == DateTimeKind.Utc ? new TimeSpan(0) : LocalOffset(Ticks - LocalOffset(Ticks).Ticks);

    private int Days => (int)(Ticks / TimeSpan.TicksPerDay);

    public static DateTime operator +(DateTime d, TimeSpan t) => d.Moved(t.Ticks, nameof(t));

    public static DateTime operator -(DateTime d, TimeSpan t) => d.Moved(-t.Ticks, nameof(t));

    public static TimeSpan operator -(DateTime d1, DateTime d2) => new TimeSpan(d1.Ticks - d2.Ticks);

    public static bool operator ==(DateTime d1, DateTime d2) => d1.Ticks == d2.Ticks;
    public static bool operator !=(DateTime d1, DateTime d2) => d1.Ticks != d2.Ticks;

    public static bool operator <(DateTime t1, DateTime t2) => t1.Ticks < t2.Ticks;

    public static bool operator >(DateTime t1, DateTime t2) => t1.Ticks > t2.Ticks;

    public static bool operator <=(DateTime t1, DateTime t2) => t1.Ticks <= t2.Ticks;
    public static bool operator >=(DateTime t1, DateTime t2) => t1.Ticks >= t2.Ticks;

    public static int Compare(DateTime t1, DateTime t2) => t1.CompareTo(t2);

    public static bool Equals(DateTime t1, DateTime t2) => t1 == t2;

    public static DateTime SpecifyKind(DateTime value, DateTimeKind kind) => new DateTime(value.Ticks, kind);

    public static bool IsLeapYear(int year) =>
        year < 1 || year > 9999
            ? throw new ArgumentOutOfRangeException(nameof(year), "Year must be between 1 and 9999.")
            : year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);

    public static int DaysInMonth(int year, int month) =>
        month < 1 || month > 12
            ? throw new ArgumentOutOfRangeException(nameof(month), month, "Month must be between one and twelve.")
            : month == 2 ? (IsLeapYear(year) ? 29 : 28) : DaysBefore(year, month + 1) - DaysBefore(year, month);

    public DateTime Add(TimeSpan value) => AddTicks(value.Ticks);

    public DateTime AddTicks(long value) => Moved(value, nameof(value));

    public DateTime AddDays(double value) => AddUnits(value, TimeSpan.TicksPerDay);

    public DateTime AddHours(double value) => AddUnits(value, TimeSpan.TicksPerHour);

    public DateTime AddMinutes(double value) => AddUnits(value, TimeSpan.TicksPerMinute);

    public DateTime AddSeconds(double value) => AddUnits(value, TimeSpan.TicksPerSecond);

    public DateTime AddMilliseconds(double value) => AddUnits(value, TimeSpan.TicksPerMillisecond);

    public DateTime AddMicroseconds(double value) => AddUnits(value, TimeSpan.TicksPerMicrosecond);

    public DateTime AddYears(int value) => InMonth(12L * value, nameof(value));

    public DateTime AddMonths(int months) => InMonth(months, nameof(months));

    public TimeSpan Subtract(DateTime value) => this - value;

    public DateTime Subtract(TimeSpan value) => AddTicks(-value.Ticks);

    public DateTime ToUniversalTime() => new DateTime(Math.Clamp(Ticks - Offset.Ticks, 0, MaxTicks), DateTimeKind.Utc);

    public DateTime ToLocalTime() =>
        Kind == DateTimeKind.Local
            ? this
            : new DateTime(Math.Clamp(Ticks + LocalOffset(Ticks).Ticks, 0, MaxTicks), DateTimeKind.Local);

    public void Deconstruct(out int year, out int month, out int day)
    {
        year = Year;
        month = Month;
        day = Day;
    }

    public TypeCode GetTypeCode() => TypeCode.DateTime;

    public int CompareTo(DateTime value) => Ticks.CompareTo(value.Ticks);

    public int CompareTo(object value) => Order.CompareBoxed(this, value);

    public bool Equals(DateTime value) => this == value;

    public override bool Equals(object value) => value is DateTime other && this == other;

    public override int GetHashCode() => Ticks.GetHashCode();

    public override string ToString() => ToString(null, null);

    public string ToString(string format) => ToString(format, null);

    public string ToString(IFormatProvider provider) => ToString(null, provider);

    public string ToString(string format, IFormatProvider provider) => DateFormatter.Format(this, null, format, provider);

    public bool TryFormat(
        Span<char> destination, out int charsWritten, ReadOnlySpan<char> format = default, IFormatProvider provider = null) =>
        Chars.TryCopy(ToString(format.ToString(), provider), destination, out charsWritten);

    public string ToShortDateString() => ToString("d");

    public string ToLongDateString() => ToString("D");

    public string ToShortTimeString() => ToString("t");

    public string ToLongTimeString() => ToString("T");

    public static DateTime FromFileTimeUtc(long fileTime) =>
        new DateTime(1601, 1, 1, 0, 0, 0, DateTimeKind.Utc).AddTicks(fileTime);

    public static DateTime FromFileTime(long fileTime) => FromFileTimeUtc(fileTime).ToLocalTime();

    public static DateTime FromOADate(double d) =>
        new DateTime(1899, 12, 30)
            .AddMilliseconds(Math.Round((Math.Truncate(d) + Math.Abs(d % 1)) * TimeSpan.MillisecondsPerDay));

    public double ToOADate()
    {
        double days = (Date - new DateTime(1899, 12, 30)).Days * (double)TimeSpan.MillisecondsPerDay;
        long time = TimeOfDay.Ticks / TimeSpan.TicksPerMillisecond;
        return Ticks == 0 ? 0 : (days < 0 ? days - time : days + time) / TimeSpan.MillisecondsPerDay;
    }

    public static DateTime FromBinary(long dateData) =>
        dateData < 0
            ? new DateTime(dateData << 2 >>> 2).ToLocalTime()
            : new DateTime(dateData << 2 >>> 2, (DateTimeKind)(dateData >> KindShift));

    public long ToBinary() => Kind == DateTimeKind.Local ? ToUniversalTime().Ticks | long.MinValue : (long)_bits;

    public long ToFileTimeUtc() => (Kind == DateTimeKind.Local ? ToUniversalTime() : this).Ticks - FromFileTimeUtc(0).Ticks;

    public long ToFileTime() => ToUniversalTime().ToFileTimeUtc();

    public bool IsDaylightSavingTime() =>
        Kind != DateTimeKind.Utc && (Offset > new DateTime(Year, 1, 1).Offset || Offset > new DateTime(Year, 7, 1).Offset);

    public void Deconstruct(out DateOnly date, out TimeOnly time)
    {
        date = DateOnly.FromDateTime(this);
        time = TimeOnly.FromDateTime(this);
    }

    internal static bool IsDate(int year, int month, int day) =>
        year >= 1 && year <= 9999 && month >= 1 && month <= 12 && day >= 1 && day <= DaysInMonth(year, month);

    internal static long TimeTicks(int hour, int minute, int second, int millisecond)
    {
        if ((uint)hour > 23 || (uint)minute > 59 || (uint)second > 59)
            throw new ArgumentOutOfRangeException(
                null, "Hour, Minute, and Second parameters describe an un-representable DateTime.");
        if ((uint)millisecond > 999)
            throw new ArgumentOutOfRangeException(nameof(millisecond), "Valid values are between 0 and 999, inclusive.");
        return (((hour * 60 + minute) * 60 + second) * 1000 + millisecond) * TimeSpan.TicksPerMillisecond;
    }

    private static int DayNumber(int year, int month, int day) =>
        IsDate(year, month, day)
            ? DaysBefore(year) + DaysBefore(year, month) + day - 1
            : throw new ArgumentOutOfRangeException(
                null, "Year, Month, and Day parameters describe an un-representable DateTime.");

    private static int DaysBefore(int year) => 365 * (year - 1) + (year - 1) / 4 - (year - 1) / 100 + (year - 1) / 400;

    private static int DaysBefore(int year, int month) => (367 * month - 362) / 12 - (month <= 2 ? 0 : IsLeapYear(year) ? 1 : 2);

    internal static TimeSpan LocalOffset(long utcTicks) =>
        new TimeSpan(Host.LocalOffsetSeconds((utcTicks - UnixEpochTicks) / TimeSpan.TicksPerSecond) * TimeSpan.TicksPerSecond);

    private static Exception Unrepresentable(string name) =>
        new ArgumentOutOfRangeException(name, "The added or subtracted value results in an un-representable DateTime.");

    private DateTime Moved(long ticks, string name) =>
        ticks >= -Ticks && ticks <= MaxTicks - Ticks ? new DateTime(Ticks + ticks, Kind) : throw Unrepresentable(name);

    private DateTime AddUnits(double value, long unit) =>
        !(Math.Abs(value) > MaxTicks / unit)
            ? AddTicks((long)value * unit + (long)((value - Math.Truncate(value)) * unit))
            : throw new ArgumentOutOfRangeException(nameof(value), "Value to add was out of range.");

    private DateTime InMonth(long months, string name)
    {
        long total = 12L * Year + Month - 1 + months;
        if (total < 12 || total >= 120000)
            throw Unrepresentable(name);
        int year = (int)(total / 12), month = (int)(total % 12) + 1;
        return new DateTime(
            DayNumber(year, month, Math.Min(Day, DaysInMonth(year, month))) * TimeSpan.TicksPerDay + TimeOfDay.Ticks, Kind);
    }
}
