using System.Globalization;
using System.Runtime.CompilerServices;
using Minics;
using Minics.Dates;

namespace System;

public readonly partial struct DateTime : IComparable, IComparable<DateTime>, IEquatable<DateTime>, ISpanFormattable,
    IConvertibleValue, ISpanParsable<DateTime>, ISerializableOnDotNet
{
    internal const long UnixEpochTicks = 621355968000000000;
    internal const long MaxTicks = 3155378975999999999;
    private const int KindShift = 62;
    private const ulong TicksMask = (1UL << KindShift) - 1;

    /// <summary>A fourth kind: a local time that the clocks show twice, on the occasion that is summer time.</summary>
    private const ulong AmbiguousSummerKind = 3;

    public static readonly DateTime MinValue;
    public static readonly DateTime MaxValue = new DateTime(MaxTicks);
    public static readonly DateTime UnixEpoch = new DateTime(UnixEpochTicks, DateTimeKind.Utc);

    /// <summary>The ticks, with the kind in the top two bits.</summary>
    private readonly ulong _bits;

    public DateTime(long ticks)
    {
        if ((ulong)ticks > MaxTicks)
            ThrowBadTicks(nameof(ticks));
        _bits = (ulong)ticks;
    }

    public DateTime(long ticks, DateTimeKind kind) : this(ticks) => _bits |= KindBits(kind);

    public DateTime(DateOnly date, TimeOnly time) =>
        _bits = (ulong)(date.DayNumber * TimeSpan.TicksPerDay + time.Ticks);

    public DateTime(DateOnly date, TimeOnly time, DateTimeKind kind) : this(date, time) => _bits |= KindBits(kind);

    public DateTime(int year, int month, int day) =>
        _bits = (ulong)(DayNumber(year, month, day) * TimeSpan.TicksPerDay);

    public DateTime(int year, int month, int day, int hour, int minute, int second) : this(year, month, day) =>
        _bits += (ulong)TimeTicks(hour, minute, second);

    public DateTime(int year, int month, int day, int hour, int minute, int second, DateTimeKind kind)
        : this(KindBits(kind) | new DateTime(year, month, day, hour, minute, second)._bits) { }

    public DateTime(int year, int month, int day, int hour, int minute, int second, int millisecond)
        : this(year, month, day, hour, minute, second, millisecond, DateTimeKind.Unspecified) { }

    public DateTime(int year, int month, int day, int hour, int minute, int second, int millisecond, DateTimeKind kind)
        : this(
            (ulong)MillisecondTicks(millisecond) + new DateTime(year, month, day, hour, minute, second, kind)._bits) { }

    public DateTime(int year, int month, int day, int hour, int minute, int second, int millisecond, int microsecond)
        : this(year, month, day, hour, minute, second, millisecond, microsecond, DateTimeKind.Unspecified) { }

    public DateTime(
        int year, int month, int day, int hour, int minute, int second, int millisecond, int microsecond,
        DateTimeKind kind)
        : this(year, month, day, hour, minute, second, millisecond, kind) =>
        _bits += (ulong)MicrosecondTicks(microsecond);

    public DateTime(int year, int month, int day, Calendar calendar) : this(year, month, day, 0, 0, 0, calendar) { }

    public DateTime(int year, int month, int day, int hour, int minute, int second, Calendar calendar)
        : this(year, month, day, hour, minute, second, 0, calendar) { }

    public DateTime(int year, int month, int day, int hour, int minute, int second, int millisecond, Calendar calendar)
    {
        ArgumentNullException.ThrowIfNull(calendar, nameof(calendar));
        _bits = (ulong)calendar.ToDateTime(year, month, day, hour, minute, second, millisecond).Ticks;
    }

    public DateTime(
        int year, int month, int day, int hour, int minute, int second, int millisecond, Calendar calendar,
        DateTimeKind kind)
    {
        ArgumentNullException.ThrowIfNull(calendar, nameof(calendar));
        MillisecondTicks(millisecond);
        _bits = KindBits(kind) | new DateTime(year, month, day, hour, minute, second, millisecond, calendar)._bits;
    }

    public DateTime(
        int year, int month, int day, int hour, int minute, int second, int millisecond, int microsecond,
        Calendar calendar)
        : this(year, month, day, hour, minute, second, millisecond, microsecond, calendar, DateTimeKind.Unspecified) { }

    public DateTime(
        int year, int month, int day, int hour, int minute, int second, int millisecond, int microsecond,
        Calendar calendar, DateTimeKind kind)
        : this(year, month, day, hour, minute, second, millisecond, calendar, kind) =>
        _bits += (ulong)MicrosecondTicks(microsecond);

    private DateTime(ulong bits) => _bits = bits;

    public static DateTime UtcNow => new DateTime(UnixEpochTicks + Host.UnixTicks(), DateTimeKind.Utc);

    public static DateTime Now => UtcNow.ToLocalTime();

    public static DateTime Today => Now.Date;

    public long Ticks => (long)(_bits & TicksMask);

    public DateTimeKind Kind => (DateTimeKind)Math.Min((int)(_bits >> KindShift), (int)DateTimeKind.Local);

    public DateTime Date => new DateTime(_bits - TicksOfDay);

    public TimeSpan TimeOfDay => new TimeSpan((long)TicksOfDay);

    public DayOfWeek DayOfWeek => (DayOfWeek)((uint)(Days + 1) % 7);

    public int DayOfYear => Gregorian.DayOfYear(Days);

    public int Year
    {
        get
        {
            Gregorian.Split(Days, out int year, out _, out _);
            return year;
        }
    }

    public int Month
    {
        get
        {
            Gregorian.Split(Days, out _, out int month, out _);
            return month;
        }
    }

    public int Day
    {
        get
        {
            Gregorian.Split(Days, out _, out _, out int day);
            return day;
        }
    }

    public int Hour => (int)((ulong)Ticks / TimeSpan.TicksPerHour % 24);

    public int Minute => (int)((ulong)Ticks / TimeSpan.TicksPerMinute % 60);

    public int Second => (int)((ulong)Ticks / TimeSpan.TicksPerSecond % 60);

    public int Millisecond => (int)((ulong)Ticks / TimeSpan.TicksPerMillisecond % 1000);

    public int Microsecond => (int)((ulong)Ticks / TimeSpan.TicksPerMicrosecond % 1000);

    public int Nanosecond => (int)((ulong)Ticks % TimeSpan.TicksPerMicrosecond * TimeSpan.NanosecondsPerTick);

    internal int Days => (int)((ulong)Ticks / TimeSpan.TicksPerDay);

    internal uint SecondOfDay => (uint)((ulong)Ticks / TimeSpan.TicksPerSecond % TimeSpan.SecondsPerDay);

    internal bool IsAmbiguousSummerTime => _bits >> KindShift == AmbiguousSummerKind;

    private ulong TicksOfDay => (ulong)Ticks % TimeSpan.TicksPerDay;

    public static DateTime operator +(DateTime d, TimeSpan t) => d.WithTicks(d.Ticks + t.Ticks, nameof(t));

    public static DateTime operator -(DateTime d, TimeSpan t) => d.WithTicks(d.Ticks - t.Ticks, nameof(t));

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

    public static bool IsLeapYear(int year)
    {
        if (year is < 1 or > 9999)
            Fail(nameof(year), "Year must be between 1 and 9999.");
        return Gregorian.IsLeap(year);
    }

    public static int DaysInMonth(int year, int month)
    {
        if (month is < 1 or > 12)
            throw new ArgumentOutOfRangeException(nameof(month), month, "Month must be between one and twelve.");
        return IsLeapYear(year) && month == 2 ? 29 : Gregorian.DaysIn(1, month);
    }

    public DateTime Add(TimeSpan value) => AddTicks(value.Ticks);

    public DateTime AddTicks(long value) => WithTicks(Ticks + value, nameof(value));

    public DateTime AddDays(double value) => AddUnits(value, TimeSpan.TicksPerDay);

    public DateTime AddHours(double value) => AddUnits(value, TimeSpan.TicksPerHour);

    public DateTime AddMinutes(double value) => AddUnits(value, TimeSpan.TicksPerMinute);

    public DateTime AddSeconds(double value) => AddUnits(value, TimeSpan.TicksPerSecond);

    public DateTime AddMilliseconds(double value) => AddUnits(value, TimeSpan.TicksPerMillisecond);

    public DateTime AddMicroseconds(double value) => AddUnits(value, TimeSpan.TicksPerMicrosecond);

    public DateTime AddYears(int value)
    {
        if (value is < -10000 or > 10000)
            Fail(nameof(value), "Years value must be between +/-10000.");
        return InMonth(12 * value, nameof(value));
    }

    public DateTime AddMonths(int months)
    {
        if (months is < -120000 or > 120000)
            Fail(nameof(months), "Months value must be between +/-120000.");
        return InMonth(months, nameof(months));
    }

    public TimeSpan Subtract(DateTime value) => this - value;

    public DateTime Subtract(TimeSpan value) => WithTicks(Ticks - value.Ticks, nameof(value));

    public void Deconstruct(out int year, out int month, out int day) =>
        Gregorian.Split(Days, out year, out month, out day);

    public void Deconstruct(out DateOnly date, out TimeOnly time)
    {
        date = DateOnly.FromDateTime(this);
        time = TimeOnly.FromDateTime(this);
    }

    public TypeCode GetTypeCode() => TypeCode.DateTime;

    public int CompareTo(DateTime value) => Ticks.CompareTo(value.Ticks);

    public int CompareTo(object value) => Order.CompareBoxed(this, value);

    public bool Equals(DateTime value) => this == value;

    public override bool Equals(object value) => value is DateTime other && this == other;

    public override int GetHashCode() => Ticks.GetHashCode();

    internal static DateTime Clamped(long ticks, DateTimeKind kind) =>
        new DateTime((ulong)Math.Clamp(ticks, 0, MaxTicks) | (ulong)kind << KindShift);

    internal static DateTime AmbiguousSummerTime(long ticks) =>
        new DateTime((ulong)ticks | AmbiguousSummerKind << KindShift);

    internal static int DayNumber(int year, int month, int day)
    {
        if (!Gregorian.IsDate(year, month, day))
            Fail(null, "Year, Month, and Day parameters describe an un-representable DateTime.");
        return Gregorian.DayNumber(year, month, day);
    }

    internal static long TimeTicks(int hour, int minute, int second)
    {
        if ((uint)hour > 23 || (uint)minute > 59 || (uint)second > 59)
            Fail(null, "Hour, Minute, and Second parameters describe an un-representable DateTime.");
        return ((hour * 60 + minute) * 60 + second) * TimeSpan.TicksPerSecond;
    }

    internal static long MillisecondTicks(int millisecond) =>
        Thousandths(millisecond, nameof(millisecond)) * TimeSpan.TicksPerMillisecond;

    internal static long MicrosecondTicks(int microsecond) =>
        Thousandths(microsecond, nameof(microsecond)) * TimeSpan.TicksPerMicrosecond;

    private static int Thousandths(int value, string name)
    {
        if ((uint)value > 999)
            Fail(name, "Valid values are between 0 and 999, inclusive.");
        return value;
    }

    private static ulong KindBits(DateTimeKind kind)
    {
        if ((uint)kind > (uint)DateTimeKind.Local)
            ThrowBadKind();
        return (ulong)kind << KindShift;
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    private static void ThrowBadKind() => throw new ArgumentException("Invalid DateTimeKind value.", "kind");

    private static void ThrowBadTicks(string name) =>
        Fail(name, "Ticks must be between DateTime.MinValue.Ticks and DateTime.MaxValue.Ticks.");

    private static void ThrowUnrepresentable(string name) =>
        Fail(name, "The added or subtracted value results in an un-representable DateTime.");

    [MethodImpl(MethodImplOptions.NoInlining)]
    private static void Fail(string name, string message) => throw new ArgumentOutOfRangeException(name, message);

    /// <summary>A sum that has wrapped round is negative, and so is out of range too.</summary>
    private DateTime WithTicks(long ticks, string name)
    {
        if ((ulong)ticks > MaxTicks)
            ThrowUnrepresentable(name);
        return new DateTime((ulong)ticks | (_bits & ~TicksMask));
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    private DateTime AddUnits(double value, long unit)
    {
        if (Math.Abs(value) > MaxTicks / unit)
            Fail(nameof(value), "Value to add was out of range.");
        long whole = (long)value;
        return AddTicks(whole * unit + (long)((value - whole) * unit));
    }

    private DateTime InMonth(int months, string name)
    {
        Deconstruct(out int year, out int month, out int day);
        int total = 12 * year + month - 1 + months;
        if (total is < 12 or >= 120000)
            ThrowUnrepresentable(name);
        year = (int)((uint)total / 12);
        month = total - 12 * year + 1;
        if (day > 28)
            day = Math.Min(day, Gregorian.DaysIn(year, month));
        int days = Gregorian.DayNumber(year, month, day);
        return WithTicks(days * TimeSpan.TicksPerDay + (long)TicksOfDay, name);
    }
}
