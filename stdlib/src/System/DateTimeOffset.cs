using System.Globalization;
using System.Runtime.CompilerServices;
using Minics;
using Minics.TimeZones;

namespace System;

public readonly partial struct DateTimeOffset : IComparable, IComparable<DateTimeOffset>, IEquatable<DateTimeOffset>,
    ISpanFormattable, ISpanParsable<DateTimeOffset>, ISerializableOnDotNet
{
    internal const long MaxOffset = 14 * TimeSpan.TicksPerHour;

    public static readonly DateTimeOffset MinValue;
    public static readonly DateTimeOffset MaxValue = new DateTimeOffset(DateTime.MaxValue, TimeSpan.Zero);
    public static readonly DateTimeOffset UnixEpoch = new DateTimeOffset(DateTime.UnixEpoch);

    private readonly short _offsetMinutes;
    private readonly DateTime _utc;

    public DateTimeOffset(DateTime dateTime) : this(Minutes(dateTime.Offset), dateTime) { }

    public DateTimeOffset(DateTime dateTime, TimeSpan offset)
    {
        if (dateTime.Kind != DateTimeKind.Unspecified && offset != dateTime.Offset)
        {
            throw new ArgumentException(
                dateTime.Kind == DateTimeKind.Utc
                    ? "The UTC Offset for Utc DateTime instances must be 0."
                    : "The UTC Offset of the local dateTime parameter does not match the offset argument.",
                nameof(offset));
        }
        this = new DateTimeOffset(Minutes(offset), dateTime);
    }

    public DateTimeOffset(DateOnly date, TimeOnly time, TimeSpan offset) : this(date.ToDateTime(time), offset) { }

    public DateTimeOffset(long ticks, TimeSpan offset) : this(Minutes(offset), new DateTime(ticks)) { }

    public DateTimeOffset(int year, int month, int day, int hour, int minute, int second, TimeSpan offset)
        : this(Minutes(offset), new DateTime(year, month, day, hour, minute, second)) { }

    public DateTimeOffset(
        int year, int month, int day, int hour, int minute, int second, int millisecond, TimeSpan offset)
        : this(Minutes(offset), new DateTime(year, month, day, hour, minute, second, millisecond)) { }

    public DateTimeOffset(
        int year, int month, int day, int hour, int minute, int second, int millisecond, int microsecond,
        TimeSpan offset)
        : this(year, month, day, hour, minute, second, millisecond, offset) =>
        _utc = _utc.AddTicks(DateTime.MicrosecondTicks(microsecond));

    public DateTimeOffset(
        int year, int month, int day, int hour, int minute, int second, int millisecond, Calendar calendar,
        TimeSpan offset)
        : this(Minutes(offset), new DateTime(year, month, day, hour, minute, second, millisecond, calendar)) { }

    public DateTimeOffset(
        int year, int month, int day, int hour, int minute, int second, int millisecond, int microsecond,
        Calendar calendar, TimeSpan offset)
        : this(year, month, day, hour, minute, second, millisecond, calendar, offset) =>
        _utc = _utc.AddTicks(DateTime.MicrosecondTicks(microsecond));

    private DateTimeOffset(short offsetMinutes, DateTime clock)
    {
        long utc = clock.Ticks - offsetMinutes * TimeSpan.TicksPerMinute;
        if ((ulong)utc > DateTime.MaxTicks)
        {
            throw new ArgumentOutOfRangeException(
                "offset", "The UTC time represented when the offset is applied must be between year 0 and 10,000.");
        }
        _offsetMinutes = offsetMinutes;
        _utc = new DateTime(utc);
    }

    public static DateTimeOffset Now => UtcNow.ToLocalTime();

    public static DateTimeOffset UtcNow => DateTime.UtcNow;

    public DateTime DateTime => new DateTime(Ticks);

    public TimeSpan Offset => new TimeSpan(_offsetMinutes * TimeSpan.TicksPerMinute);

    public long UtcTicks => _utc.Ticks;

    public DateTime UtcDateTime => new DateTime(UtcTicks, DateTimeKind.Utc);

    public DateTime LocalDateTime => UtcDateTime.ToLocalTime();

    public long Ticks => UtcTicks + Offset.Ticks;

    public DateTime Date => DateTime.Date;

    public TimeSpan TimeOfDay => DateTime.TimeOfDay;

    public DayOfWeek DayOfWeek => DateTime.DayOfWeek;

    public int DayOfYear => DateTime.DayOfYear;

    public int Year => DateTime.Year;

    public int Month => DateTime.Month;

    public int Day => DateTime.Day;

    public int Hour => DateTime.Hour;

    public int Minute => DateTime.Minute;

    public int Second => DateTime.Second;

    public int TotalOffsetMinutes => _offsetMinutes;

    public int Microsecond => DateTime.Microsecond;

    public int Nanosecond => DateTime.Nanosecond;

    public int Millisecond => DateTime.Millisecond;

    public static implicit operator DateTimeOffset(DateTime dateTime) => new DateTimeOffset(dateTime);

    public static DateTimeOffset operator +(DateTimeOffset dateTimeOffset, TimeSpan timeSpan) =>
        dateTimeOffset.At(dateTimeOffset.DateTime + timeSpan);

    public static DateTimeOffset operator -(DateTimeOffset dateTimeOffset, TimeSpan timeSpan) =>
        dateTimeOffset.At(dateTimeOffset.DateTime - timeSpan);

    public static TimeSpan operator -(DateTimeOffset left, DateTimeOffset right) =>
        new TimeSpan(left.UtcTicks - right.UtcTicks);

    public static bool operator ==(DateTimeOffset left, DateTimeOffset right) => left.UtcTicks == right.UtcTicks;

    public static bool operator !=(DateTimeOffset left, DateTimeOffset right) => left.UtcTicks != right.UtcTicks;

    public static bool operator <(DateTimeOffset left, DateTimeOffset right) => left.UtcTicks < right.UtcTicks;

    public static bool operator >(DateTimeOffset left, DateTimeOffset right) => left.UtcTicks > right.UtcTicks;

    public static bool operator <=(DateTimeOffset left, DateTimeOffset right) => left.UtcTicks <= right.UtcTicks;

    public static bool operator >=(DateTimeOffset left, DateTimeOffset right) => left.UtcTicks >= right.UtcTicks;

    public static DateTimeOffset FromUnixTimeSeconds(long seconds) =>
        FromUnixTime(seconds, TimeSpan.TicksPerSecond, nameof(seconds));

    public long ToUnixTimeSeconds() =>
        UtcTicks / TimeSpan.TicksPerSecond - DateTime.UnixEpochTicks / TimeSpan.TicksPerSecond;

    public static DateTimeOffset FromUnixTimeMilliseconds(long milliseconds) =>
        FromUnixTime(milliseconds, TimeSpan.TicksPerMillisecond, nameof(milliseconds));

    public long ToUnixTimeMilliseconds() =>
        UtcTicks / TimeSpan.TicksPerMillisecond - DateTime.UnixEpochTicks / TimeSpan.TicksPerMillisecond;

    public static DateTimeOffset FromFileTime(long fileTime) => DateTime.FromFileTimeUtc(fileTime).ToLocalTime();

    public long ToFileTime() => UtcDateTime.ToFileTime();

    public static int Compare(DateTimeOffset first, DateTimeOffset second) => first.CompareTo(second);

    public DateTimeOffset Add(TimeSpan timeSpan) => At(DateTime.Add(timeSpan));

    public DateTimeOffset AddTicks(long ticks) => At(DateTime.AddTicks(ticks));

    public DateTimeOffset AddMicroseconds(double microseconds) => At(DateTime.AddMicroseconds(microseconds));

    public DateTimeOffset AddMilliseconds(double milliseconds) => At(DateTime.AddMilliseconds(milliseconds));

    public DateTimeOffset AddSeconds(double seconds) => At(DateTime.AddSeconds(seconds));

    public DateTimeOffset AddMinutes(double minutes) => At(DateTime.AddMinutes(minutes));

    public DateTimeOffset AddHours(double hours) => At(DateTime.AddHours(hours));

    public DateTimeOffset AddDays(double days) => At(DateTime.AddDays(days));

    public DateTimeOffset AddMonths(int months) => At(DateTime.AddMonths(months));

    public DateTimeOffset AddYears(int years) => At(DateTime.AddYears(years));

    public TimeSpan Subtract(DateTimeOffset value) => this - value;

    public DateTimeOffset Subtract(TimeSpan value) => At(DateTime.Subtract(value));

    public DateTimeOffset ToOffset(TimeSpan offset) => new DateTimeOffset(_utc + offset, offset);

    public DateTimeOffset ToUniversalTime() => UtcDateTime;

    public DateTimeOffset ToLocalTime()
    {
        long offset = ZoneRules.Local.At(UtcTicks).Offset;
        return new DateTimeOffset(DateTime.Clamped(UtcTicks + offset, DateTimeKind.Unspecified), new TimeSpan(offset));
    }

    public int CompareTo(DateTimeOffset other) => UtcTicks.CompareTo(other.UtcTicks);

    int IComparable.CompareTo(object obj) => Order.CompareBoxed(this, obj);

    public bool Equals(DateTimeOffset other) => this == other;

    public static bool Equals(DateTimeOffset first, DateTimeOffset second) => first == second;

    public bool EqualsExact(DateTimeOffset other) => this == other && Offset == other.Offset;

    public void Deconstruct(out DateOnly date, out TimeOnly time, out TimeSpan offset) =>
        ((date, time), offset) = (DateTime, Offset);

    public override bool Equals(object obj) => obj is DateTimeOffset other && this == other;

    public override int GetHashCode() => UtcTicks.GetHashCode();

    private static short Minutes(TimeSpan offset)
    {
        if (offset.Ticks % TimeSpan.TicksPerMinute != 0)
            throw new ArgumentException("Offset must be specified in whole minutes.", nameof(offset));
        if (offset.Ticks is < -MaxOffset or > MaxOffset)
            throw new ArgumentOutOfRangeException(nameof(offset), "Offset must be within plus or minus 14 hours.");
        return (short)(offset.Ticks / TimeSpan.TicksPerMinute);
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    private static DateTimeOffset FromUnixTime(long count, long unit, string name)
    {
        long least = -DateTime.UnixEpochTicks / unit;
        long most = DateTime.MaxTicks / unit + least;
        if (count < least || count > most)
            throw Cultures.OutOfRange(name, count, least, most);
        return new DateTimeOffset(0, new DateTime(DateTime.UnixEpochTicks + count * unit));
    }

    /// <summary>Another time on the same clocks.</summary>
    private DateTimeOffset At(DateTime clock) => new DateTimeOffset(_offsetMinutes, clock);
}
