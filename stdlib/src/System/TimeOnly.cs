using System.Globalization;
using Minics;

namespace System;

public readonly struct TimeOnly : IComparable, IComparable<TimeOnly>, IEquatable<TimeOnly>, IFormattable
{
    private readonly TimeSpan _time;

    public TimeOnly(int hour, int minute) : this(hour, minute, 0, 0) { }

    public TimeOnly(int hour, int minute, int second) : this(hour, minute, second, 0) { }

    public TimeOnly(int hour, int minute, int second, int millisecond)
        : this(DateTime.TimeTicks(hour, minute, second, millisecond)) { }

    public TimeOnly(long ticks) =>
        _time = (ulong)ticks < TimeSpan.TicksPerDay
            ? new TimeSpan(ticks)
            : throw new ArgumentOutOfRangeException(nameof(ticks), "Ticks must be between 0 and TimeOnly.MaxValue.Ticks.");

    public static TimeOnly MinValue => default(TimeOnly);

    public static TimeOnly MaxValue => new TimeOnly(TimeSpan.TicksPerDay - 1);

    public int Hour => _time.Hours;

    public int Minute => _time.Minutes;

    public int Second => _time.Seconds;

    public int Millisecond => _time.Milliseconds;

    public long Ticks => _time.Ticks;

    public static bool operator ==(TimeOnly left, TimeOnly right) => left._time == right._time;
    public static bool operator !=(TimeOnly left, TimeOnly right) => left._time != right._time;

    public static bool operator <(TimeOnly left, TimeOnly right) => left._time < right._time;

    public static bool operator >(TimeOnly left, TimeOnly right) => left._time > right._time;

    public static bool operator <=(TimeOnly left, TimeOnly right) => left._time <= right._time;
    public static bool operator >=(TimeOnly left, TimeOnly right) => left._time >= right._time;

    public static TimeSpan operator -(TimeOnly t1, TimeOnly t2) => t1.Add(-t2._time)._time;

    public static TimeOnly FromDateTime(DateTime dateTime) => FromTimeSpan(dateTime.TimeOfDay);

    public static TimeOnly FromTimeSpan(TimeSpan timeSpan) => new TimeOnly(timeSpan.Ticks);

    public static TimeOnly Parse(string s) => Parse(s, null);

    public static TimeOnly Parse(string s, IFormatProvider provider) =>
        TryParse(s, provider, out TimeOnly result) ? result : throw DateParser.Failure(s, nameof(TimeOnly));

    public static bool TryParse(string s, out TimeOnly result) => TryParse(s, null, out result);

    public static bool TryParse(string s, IFormatProvider provider, out TimeOnly result)
    {
        bool parsed = DateTime.TryParse(s, provider, out DateTime moment);
        result = FromDateTime(moment);
        return parsed;
    }

    public static TimeOnly ParseExact(string s, string format) => ParseExact(s, format, null);

    public static TimeOnly ParseExact(
        string s, string format, IFormatProvider provider, DateTimeStyles style = DateTimeStyles.None) =>
        TryParseExact(s, format, provider, style, out TimeOnly result) ? result : throw DateParser.Failure(s, nameof(TimeOnly));

    public static bool TryParseExact(string s, string format, out TimeOnly result) =>
        TryParseExact(s, format, null, DateTimeStyles.None, out result);

    public static bool TryParseExact(string s, string format, IFormatProvider provider, DateTimeStyles style, out TimeOnly result)
    {
        bool parsed = DateTime.TryParseExact(s, Custom(format), provider, style, out DateTime moment);
        result = FromDateTime(moment);
        return parsed;
    }

    public TimeOnly Add(TimeSpan value) =>
        new TimeOnly((Ticks + value.Ticks % TimeSpan.TicksPerDay + TimeSpan.TicksPerDay) % TimeSpan.TicksPerDay);

    public TimeOnly AddHours(double value) => Add(TimeSpan.FromHours(value));

    public TimeOnly AddMinutes(double value) => Add(TimeSpan.FromMinutes(value));

    public bool IsBetween(TimeOnly start, TimeOnly end) => this - start < end - start;

    public TimeSpan ToTimeSpan() => _time;

    public int CompareTo(TimeOnly value) => _time.CompareTo(value._time);

    public int CompareTo(object value) => Order.CompareBoxed(this, value);

    public bool Equals(TimeOnly value) => this == value;

    public override bool Equals(object value) => value is TimeOnly other && this == other;

    public override int GetHashCode() => _time.GetHashCode();

    public string ToShortTimeString() => ToString();

    public string ToLongTimeString() => ToString("T");

    public override string ToString() => ToString(null, null);

    public string ToString(string format) => ToString(format, null);

    public string ToString(IFormatProvider provider) => ToString(null, provider);

    public string ToString(string format, IFormatProvider provider) => new DateTime(Ticks).ToString(Custom(format), provider);

    private static string Custom(string format) =>
        string.IsNullOrEmpty(format)
            ? "t"
            : format == "o" || format == "O"
            ? "HH':'mm':'ss.fffffff"
            : format == "r" || format == "R"
            ? "HH':'mm':'ss"
            : format;
}
