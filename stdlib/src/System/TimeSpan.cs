using Minics;

namespace System;

public readonly partial struct TimeSpan : IComparable, IComparable<TimeSpan>, IEquatable<TimeSpan>, ISpanFormattable,
    ISpanParsable<TimeSpan>
{
    public const long TicksPerMicrosecond = 10;
    public const long TicksPerMillisecond = 10000;
    public const long TicksPerSecond = 1000 * TicksPerMillisecond;
    public const long TicksPerMinute = 60 * TicksPerSecond;
    public const long TicksPerHour = 60 * TicksPerMinute;
    public const long TicksPerDay = 24 * TicksPerHour;
    public const long NanosecondsPerTick = 100;
    public const int HoursPerDay = 24;
    public const long MinutesPerHour = 60;
    public const long MinutesPerDay = 1440;
    public const long SecondsPerMinute = 60;
    public const long SecondsPerHour = 3600;
    public const long SecondsPerDay = 86400;
    public const long MillisecondsPerSecond = 1000;
    public const long MillisecondsPerMinute = 60000;
    public const long MillisecondsPerHour = 3600000;
    public const long MillisecondsPerDay = 86400000;
    public const long MicrosecondsPerMillisecond = TicksPerMillisecond / TicksPerMicrosecond;
    public const long MicrosecondsPerSecond = TicksPerSecond / TicksPerMicrosecond;
    public const long MicrosecondsPerMinute = TicksPerMinute / TicksPerMicrosecond;
    public const long MicrosecondsPerHour = TicksPerHour / TicksPerMicrosecond;
    public const long MicrosecondsPerDay = TicksPerDay / TicksPerMicrosecond;
    private const long MostMilliseconds = long.MaxValue / TicksPerMillisecond;
    private const long MostMicroseconds = long.MaxValue / TicksPerMicrosecond;
    private const string TooLong = "TimeSpan overflowed because the duration is too long.";

    public static readonly TimeSpan Zero;
    public static readonly TimeSpan MinValue = new TimeSpan(long.MinValue);
    public static readonly TimeSpan MaxValue = new TimeSpan(long.MaxValue);
    private readonly long _ticks;

    public TimeSpan(long ticks) => _ticks = ticks;

    public TimeSpan(int hours, int minutes, int seconds) : this(0, hours, minutes, seconds, 0, 0) { }

    public TimeSpan(int days, int hours, int minutes, int seconds) : this(days, hours, minutes, seconds, 0, 0) { }

    public TimeSpan(int days, int hours, int minutes, int seconds, int milliseconds)
        : this(days, hours, minutes, seconds, milliseconds, 0) { }

    public TimeSpan(int days, int hours, int minutes, int seconds, int milliseconds, int microseconds) =>
        this = FromDays(days, hours, minutes, seconds, milliseconds, microseconds);

    public long Ticks => _ticks;

    public int Days => (int)(_ticks / TicksPerDay);

    public int Nanoseconds => (int)(_ticks % 10 * 100);

    public double TotalDays => (double)_ticks / TicksPerDay;

    public double TotalNanoseconds => (double)_ticks * 100;

    public int Hours => (int)(_ticks / TicksPerHour % 24);

    public double TotalHours => (double)_ticks / TicksPerHour;

    public int Minutes => (int)(_ticks / TicksPerMinute % 60);

    public double TotalMinutes => (double)_ticks / TicksPerMinute;

    public int Seconds => (int)(_ticks / TicksPerSecond % 60);

    public double TotalSeconds => (double)_ticks / TicksPerSecond;

    public int Milliseconds => (int)(_ticks / TicksPerMillisecond % 1000);

    public double TotalMilliseconds =>
        Math.Clamp((double)_ticks / TicksPerMillisecond, -MostMilliseconds, MostMilliseconds);

    public int Microseconds => (int)(_ticks / TicksPerMicrosecond % 1000);

    public double TotalMicroseconds => (double)_ticks / TicksPerMicrosecond;

    public static TimeSpan operator +(TimeSpan t) => t;

    public static TimeSpan operator -(TimeSpan t)
    {
        if (t._ticks == long.MinValue)
            Throw.NegatedMinimum();
        return new TimeSpan(-t._ticks);
    }

    public static TimeSpan operator +(TimeSpan t1, TimeSpan t2)
    {
        long sum = t1._ticks + t2._ticks;
        return ((t1._ticks ^ sum) & (t2._ticks ^ sum)) >= 0 ? new TimeSpan(sum) : throw new OverflowException(TooLong);
    }

    public static TimeSpan operator -(TimeSpan t1, TimeSpan t2)
    {
        long difference = t1._ticks - t2._ticks;
        return ((t1._ticks ^ t2._ticks) & (t1._ticks ^ difference)) >= 0
            ? new TimeSpan(difference)
            : throw new OverflowException(TooLong);
    }

    public static TimeSpan operator *(TimeSpan timeSpan, double factor) =>
        FromRealTicks(Math.Round(timeSpan._ticks * Number(factor, nameof(factor))));

    public static TimeSpan operator *(double factor, TimeSpan timeSpan) => timeSpan * factor;

    public static TimeSpan operator /(TimeSpan timeSpan, double divisor) =>
        FromRealTicks(Math.Round(timeSpan._ticks / Number(divisor, nameof(divisor))));

    public static double operator /(TimeSpan t1, TimeSpan t2) => (double)t1._ticks / t2._ticks;

    public static bool operator ==(TimeSpan t1, TimeSpan t2) => t1._ticks == t2._ticks;
    public static bool operator !=(TimeSpan t1, TimeSpan t2) => t1._ticks != t2._ticks;

    public static bool operator <(TimeSpan t1, TimeSpan t2) => t1._ticks < t2._ticks;

    public static bool operator >(TimeSpan t1, TimeSpan t2) => t1._ticks > t2._ticks;

    public static bool operator <=(TimeSpan t1, TimeSpan t2) => t1._ticks <= t2._ticks;
    public static bool operator >=(TimeSpan t1, TimeSpan t2) => t1._ticks >= t2._ticks;

    public static TimeSpan FromTicks(long value) => new TimeSpan(value);

    public static TimeSpan FromDays(double value) => FromRealTicks(Number(value, null) * TicksPerDay);

    public static TimeSpan FromHours(double value) => FromRealTicks(Number(value, null) * TicksPerHour);

    public static TimeSpan FromMinutes(double value) => FromRealTicks(Number(value, null) * TicksPerMinute);

    public static TimeSpan FromSeconds(double value) => FromRealTicks(Number(value, null) * TicksPerSecond);

    public static TimeSpan FromMilliseconds(double value) => FromRealTicks(Number(value, null) * TicksPerMillisecond);

    public static TimeSpan FromMicroseconds(double value) => FromRealTicks(Number(value, null) * TicksPerMicrosecond);

    public static TimeSpan FromDays(int days) => FromUnits(days, TicksPerDay);

    public static TimeSpan FromHours(int hours) => FromUnits(hours, TicksPerHour);

    public static TimeSpan FromMinutes(long minutes) => FromUnits(minutes, TicksPerMinute);

    public static TimeSpan FromSeconds(long seconds) => FromUnits(seconds, TicksPerSecond);

    public static TimeSpan FromMilliseconds(long milliseconds) => FromUnits(milliseconds, TicksPerMillisecond);

    public static TimeSpan FromMicroseconds(long microseconds) => FromUnits(microseconds, TicksPerMicrosecond);

    public static TimeSpan FromHours(
        int hours, long minutes = 0, long seconds = 0, long milliseconds = 0, long microseconds = 0) =>
        FromDays(0, hours, minutes, seconds, milliseconds, microseconds);

    public static TimeSpan FromMinutes(long minutes, long seconds = 0, long milliseconds = 0, long microseconds = 0) =>
        FromDays(0, 0, minutes, seconds, milliseconds, microseconds);

    public static TimeSpan FromSeconds(long seconds, long milliseconds = 0, long microseconds = 0) =>
        FromDays(0, 0, 0, seconds, milliseconds, microseconds);

    public static TimeSpan FromMilliseconds(long milliseconds, long microseconds) =>
        FromDays(0, 0, 0, 0, milliseconds, microseconds);

    public static TimeSpan FromDays(
        int days, int hours = 0, long minutes = 0, long seconds = 0, long milliseconds = 0, long microseconds = 0)
    {
        // The sum is exact unless it wraps round, and then it is far from the rough one.
        long total = ((days * 24L + hours) * 60 + minutes) * MicrosecondsPerMinute + seconds * MicrosecondsPerSecond
            + milliseconds * MicrosecondsPerMillisecond + microseconds;
        double rough = (((days * 24.0 + hours) * 60 + minutes) * 60 + seconds) * 1e6 + milliseconds * 1e3
            + microseconds;
        if (Math.Abs(rough) > 2.0 * MostMicroseconds)
            throw OutOfRange();
        return FromUnits(total, TicksPerMicrosecond);
    }

    public static int Compare(TimeSpan t1, TimeSpan t2) => t1.CompareTo(t2);

    public static bool Equals(TimeSpan t1, TimeSpan t2) => t1 == t2;

    public TimeSpan Add(TimeSpan ts) => this + ts;

    public TimeSpan Subtract(TimeSpan ts) => this - ts;

    public TimeSpan Multiply(double factor) => this * factor;

    public TimeSpan Divide(double divisor) => this / divisor;

    public double Divide(TimeSpan ts) => this / ts;

    public TimeSpan Negate() => -this;

    public TimeSpan Duration() =>
        _ticks == long.MinValue
            ? throw new OverflowException(
                "The duration cannot be returned for TimeSpan.MinValue because the absolute value of TimeSpan.MinValue "
                + "exceeds the value of TimeSpan.MaxValue.")
            : new TimeSpan(Math.Abs(_ticks));

    public int CompareTo(TimeSpan value) => _ticks.CompareTo(value._ticks);

    public int CompareTo(object value) => Order.CompareBoxed(this, value);

    public bool Equals(TimeSpan obj) => this == obj;

    public override bool Equals(object value) => value is TimeSpan other && this == other;

    public override int GetHashCode() => _ticks.GetHashCode();

    private static Exception OutOfRange() => new ArgumentOutOfRangeException(null, TooLong);

    private static TimeSpan FromUnits(long count, long unit) =>
        count >= long.MinValue / unit && count <= long.MaxValue / unit
            ? new TimeSpan(count * unit)
            : throw OutOfRange();

    private static double Number(double value, string name) =>
        double.IsNaN(value)
            ? throw new ArgumentException("TimeSpan does not accept floating point Not-a-Number values.", name)
            : value;

    private static TimeSpan FromRealTicks(double ticks) =>
        Math.Abs(ticks) <= long.MaxValue ? new TimeSpan((long)ticks) : throw new OverflowException(TooLong);
}
