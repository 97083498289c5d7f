using System.Globalization;
using Minics;

namespace System;

public readonly partial struct DateTimeOffset : IComparable, IComparable<DateTimeOffset>, IEquatable<DateTimeOffset>,
ISpanFormattable, ISpanParsable<DateTimeOffset>
{
    public static readonly DateTimeOffset MinValue;
    public static readonly DateTimeOffset MaxValue = new DateTimeOffset(DateTime.MaxValue, TimeSpan.Zero);
    public static readonly DateTimeOffset UnixEpoch = new DateTimeOffset(DateTime.UnixEpoch);

    public DateTimeOffset(DateTime dateTime) : this(dateTime, dateTime.Offset) { }

    public DateTimeOffset(DateTime dateTime, TimeSpan offset) : this(dateTime.Ticks, offset) { }

    public DateTimeOffset(DateOnly date, TimeOnly time, TimeSpan offset) : this(date.ToDateTime(time), offset) { }

    public DateTimeOffset(
        int year, int month, int day, int hour, int minute, int second, int millisecond, Calendar calendar,
        TimeSpan offset) : this(year, month, day, hour, minute, second, millisecond, 0, calendar, offset) { }

    public DateTimeOffset(
        int year, int month, int day, int hour, int minute, int second, int millisecond, int microsecond,
        TimeSpan offset) : this(new DateTime(year, month, day, hour, minute, second, millisecond, microsecond), offset) { }

    public DateTimeOffset(
        int year, int month, int day, int hour, int minute, int second, int millisecond, int microsecond, Calendar calendar,
        TimeSpan offset)
        : this(new DateTime(year, month, day, hour, minute, second, millisecond, microsecond, calendar), offset) { }

    public DateTimeOffset(int year, int month, int day, int hour, int minute, int second, TimeSpan offset)
        : this(year, month, day, hour, minute, second, 0, offset) { }

    public DateTimeOffset(int year, int month, int day, int hour, int minute, int second, int millisecond, TimeSpan offset)
        : this(new DateTime(year, month, day, hour, minute, second, millisecond), offset) { }

    public DateTimeOffset(long ticks, TimeSpan offset)
    {
        if (offset.Ticks % TimeSpan.TicksPerMinute != 0)
            throw new ArgumentException("Offset must be specified in whole minutes.", nameof(offset));
        if (Math.Abs(offset.TotalHours) > 14)
            throw new ArgumentOutOfRangeException(nameof(offset), "Offset must be within plus or minus 14 hours.");
        DateTime = new DateTime(ticks);
        Offset = offset;
        if ((ulong)UtcTicks > (ulong)DateTime.MaxValue.Ticks)
            throw new ArgumentOutOfRangeException(
                nameof(offset), "The UTC time represented when the offset is applied must be between year 0 and 10,000.");
    }

    public static DateTimeOffset Now => DateTime.Now;

    public static DateTimeOffset UtcNow => DateTime.UtcNow;

    public DateTime DateTime { get; }

    public TimeSpan Offset { get; }

    public long UtcTicks => Ticks - Offset.Ticks;

    public DateTime UtcDateTime => new DateTime(UtcTicks, DateTimeKind.Utc);

    public DateTime LocalDateTime => UtcDateTime.ToLocalTime();

    public long Ticks => DateTime.Ticks;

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

    public int TotalOffsetMinutes => (int)Offset.TotalMinutes;
    public int Microsecond => DateTime.Microsecond;
    public int Nanosecond => DateTime.Nanosecond;
    public int Millisecond => DateTime.Millisecond;

    public static implicit operator DateTimeOffset(DateTime dateTime) => new DateTimeOffset(dateTime);

    public static DateTimeOffset operator +(DateTimeOffset dateTimeOffset, TimeSpan timeSpan) => dateTimeOffset.Add(timeSpan);

    public static DateTimeOffset operator -(DateTimeOffset dateTimeOffset, TimeSpan timeSpan) => dateTimeOffset.Add(-timeSpan);

    public static TimeSpan operator -(DateTimeOffset left, DateTimeOffset right) => new TimeSpan(left.UtcTicks - right.UtcTicks);

    public static bool operator ==(DateTimeOffset left, DateTimeOffset right) => left.UtcTicks == right.UtcTicks;
    public static bool operator !=(DateTimeOffset left, DateTimeOffset right) => left.UtcTicks != right.UtcTicks;

    public static bool operator <(DateTimeOffset left, DateTimeOffset right) => left.UtcTicks < right.UtcTicks;

    public static bool operator >(DateTimeOffset left, DateTimeOffset right) => left.UtcTicks > right.UtcTicks;

    public static bool operator <=(DateTimeOffset left, DateTimeOffset right) => left.UtcTicks <= right.UtcTicks;
    public static bool operator >=(DateTimeOffset left, DateTimeOffset right) => left.UtcTicks >= right.UtcTicks;

    public static DateTimeOffset FromUnixTimeSeconds(long seconds) =>
        UnixEpoch.AddTicks(checked(seconds * TimeSpan.TicksPerSecond));

    public long ToUnixTimeSeconds() => UtcTicks / TimeSpan.TicksPerSecond - DateTime.UnixEpochTicks / TimeSpan.TicksPerSecond;

    public static DateTimeOffset FromUnixTimeMilliseconds(long milliseconds) =>
        UnixEpoch.AddTicks(checked(milliseconds * TimeSpan.TicksPerMillisecond));

    public long ToUnixTimeMilliseconds() =>
        UtcTicks / TimeSpan.TicksPerMillisecond - DateTime.UnixEpochTicks / TimeSpan.TicksPerMillisecond;

    public static int Compare(DateTimeOffset first, DateTimeOffset second) => first.CompareTo(second);

    public DateTimeOffset Add(TimeSpan timeSpan) => new DateTimeOffset(DateTime.Add(timeSpan), Offset);

    public DateTimeOffset AddTicks(long ticks) => new DateTimeOffset(DateTime.AddTicks(ticks), Offset);

    public DateTimeOffset AddMicroseconds(double microseconds) =>
        new DateTimeOffset(DateTime.AddMicroseconds(microseconds), Offset);

    public DateTimeOffset AddMilliseconds(double milliseconds) =>
        new DateTimeOffset(DateTime.AddMilliseconds(milliseconds), Offset);

    public DateTimeOffset AddSeconds(double seconds) => new DateTimeOffset(DateTime.AddSeconds(seconds), Offset);

    public DateTimeOffset AddMinutes(double minutes) => new DateTimeOffset(DateTime.AddMinutes(minutes), Offset);

    public DateTimeOffset AddHours(double hours) => new DateTimeOffset(DateTime.AddHours(hours), Offset);

    public DateTimeOffset AddDays(double days) => new DateTimeOffset(DateTime.AddDays(days), Offset);

    public DateTimeOffset AddMonths(int months) => new DateTimeOffset(DateTime.AddMonths(months), Offset);

    public DateTimeOffset AddYears(int years) => new DateTimeOffset(DateTime.AddYears(years), Offset);

    public TimeSpan Subtract(DateTimeOffset value) => this - value;

    public DateTimeOffset Subtract(TimeSpan value) => this - value;

    public DateTimeOffset ToOffset(TimeSpan offset) => new DateTimeOffset(UtcTicks + offset.Ticks, offset);

    public DateTimeOffset ToUniversalTime() => UtcDateTime;

    public DateTimeOffset ToLocalTime() => LocalDateTime;

    public int CompareTo(DateTimeOffset other) => UtcTicks.CompareTo(other.UtcTicks);

    int IComparable.CompareTo(object obj) => Order.CompareBoxed(this, obj);

    public bool Equals(DateTimeOffset other) => this == other;

    public static bool Equals(DateTimeOffset first, DateTimeOffset second) => first == second;

    public bool EqualsExact(DateTimeOffset other) => this == other && Offset == other.Offset;

    public void Deconstruct(out DateOnly date, out TimeOnly time, out TimeSpan offset) =>
        ((date, time), offset) = (DateTime, Offset);

    public override bool Equals(object obj) => obj is DateTimeOffset other && this == other;

    public override int GetHashCode() => UtcTicks.GetHashCode();

    public override string ToString() => ToString(null, null);

    public string ToString(string format) => ToString(format, null);

    public string ToString(IFormatProvider formatProvider) => ToString(null, formatProvider);

    public string ToString(string format, IFormatProvider formatProvider) =>
        DateFormatter.Format(DateTime, Offset, format, formatProvider);

    public bool TryFormat(
        Span<char> destination, out int charsWritten, ReadOnlySpan<char> format = default,
        IFormatProvider formatProvider = null) =>
        Chars.TryCopy(ToString(format.ToString(), formatProvider), destination, out charsWritten);
}
