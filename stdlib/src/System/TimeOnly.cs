using System.Globalization;
using Minics;

namespace System;

public readonly partial struct TimeOnly : IComparable, IComparable<TimeOnly>, IEquatable<TimeOnly>, ISpanFormattable,
ISpanParsable<TimeOnly>
{
    private readonly TimeSpan _time;

    public TimeOnly(int hour, int minute) : this(hour, minute, 0, 0) { }

    public TimeOnly(int hour, int minute, int second) : this(hour, minute, second, 0) { }

    public TimeOnly(int hour, int minute, int second, int millisecond)
        : this(DateTime.TimeTicks(hour, minute, second, millisecond)) { }

    public TimeOnly(int hour, int minute, int second, int millisecond, int microsecond)
        : this(new DateTime(1, 1, 1, hour, minute, second, millisecond, microsecond).Ticks) { }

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

    public int Microsecond => _time.Microseconds;
    public int Nanosecond => _time.Nanoseconds;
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

    public TimeOnly Add(TimeSpan value) =>
        new TimeOnly((Ticks + value.Ticks % TimeSpan.TicksPerDay + TimeSpan.TicksPerDay) % TimeSpan.TicksPerDay);

    public TimeOnly AddHours(double value) => Add(TimeSpan.FromHours(value));

    public TimeOnly AddMinutes(double value) => Add(TimeSpan.FromMinutes(value));

    public TimeOnly Add(TimeSpan value, out int wrappedDays)
    {
        wrappedDays = (int)((Ticks + value.Ticks - Add(value).Ticks) / TimeSpan.TicksPerDay);
        return Add(value);
    }

    public TimeOnly AddHours(double value, out int wrappedDays) => Add(TimeSpan.FromHours(value), out wrappedDays);

    public TimeOnly AddMinutes(double value, out int wrappedDays) => Add(TimeSpan.FromMinutes(value), out wrappedDays);

    public void Deconstruct(out int hour, out int minute) => (hour, minute) = (Hour, Minute);

    public void Deconstruct(out int hour, out int minute, out int second) => (hour, minute, second) = (Hour, Minute, Second);

    public void Deconstruct(out int hour, out int minute, out int second, out int millisecond) =>
        (hour, minute, second, millisecond) = (Hour, Minute, Second, Millisecond);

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

    public string ToString(string format, IFormatProvider provider) =>
        Pattern.Has(format = Custom(format), format.Length == 1 ? "dDfFUgGmMyYsu" : "dMyz/")
            ? throw Pattern.Invalid()
            : new DateTime(Ticks).ToString(format, provider);

    public bool TryFormat(
        Span<char> destination, out int charsWritten, ReadOnlySpan<char> format = default, IFormatProvider provider = null) =>
        Chars.TryCopy(ToString(format.ToString(), provider), destination, out charsWritten);

    private static string Custom(string format) => format switch
    {
        null or "" => "t",
        "o" or "O" => "HH':'mm':'ss.fffffff",
        "r" or "R" => "HH':'mm':'ss",
        _ => format
    };
}
