using Minics;

namespace System;

public readonly partial struct TimeOnly : IComparable, IComparable<TimeOnly>, IEquatable<TimeOnly>, ISpanFormattable,
    ISpanParsable<TimeOnly>
{
    private readonly TimeSpan _time;

    public TimeOnly(int hour, int minute) : this(hour, minute, 0, 0) { }

    public TimeOnly(int hour, int minute, int second) : this(hour, minute, second, 0) { }

    public TimeOnly(int hour, int minute, int second, int millisecond)
        : this(DateTime.TimeTicks(hour, minute, second) + DateTime.MillisecondTicks(millisecond)) { }

    public TimeOnly(int hour, int minute, int second, int millisecond, int microsecond)
        : this(new TimeOnly(hour, minute, second, millisecond).Ticks + DateTime.MicrosecondTicks(microsecond)) { }

    public TimeOnly(long ticks) =>
        _time = (ulong)ticks < TimeSpan.TicksPerDay
            ? new TimeSpan(ticks)
            : throw new ArgumentOutOfRangeException(
                nameof(ticks), "Ticks must be between 0 and and TimeOnly.MaxValue.Ticks.");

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

    public TimeOnly AddHours(double value) => Add(Units(value, TimeSpan.TicksPerHour));

    public TimeOnly AddMinutes(double value) => Add(Units(value, TimeSpan.TicksPerMinute));

    public TimeOnly Add(TimeSpan value, out int wrappedDays)
    {
        long ticks = Ticks + value.Ticks % TimeSpan.TicksPerDay;
        wrappedDays = value.Days + (ticks < 0 ? -1 : ticks >= TimeSpan.TicksPerDay ? 1 : 0);
        return Add(value);
    }

    public TimeOnly AddHours(double value, out int wrappedDays) =>
        Add(Units(value, TimeSpan.TicksPerHour), out wrappedDays);

    public TimeOnly AddMinutes(double value, out int wrappedDays) =>
        Add(Units(value, TimeSpan.TicksPerMinute), out wrappedDays);

    public void Deconstruct(out int hour, out int minute) => (hour, minute) = (Hour, Minute);

    public void Deconstruct(out int hour, out int minute, out int second) =>
        (hour, minute, second) = (Hour, Minute, Second);

    public void Deconstruct(out int hour, out int minute, out int second, out int millisecond) =>
        (hour, minute, second, millisecond) = (Hour, Minute, Second, Millisecond);

    public void Deconstruct(out int hour, out int minute, out int second, out int millisecond, out int microsecond) =>
        (hour, minute, second, millisecond, microsecond) = (Hour, Minute, Second, Millisecond, Microsecond);

    public bool IsBetween(TimeOnly start, TimeOnly end) => this - start < end - start;

    public TimeSpan ToTimeSpan() => _time;

    public int CompareTo(TimeOnly value) => _time.CompareTo(value._time);

    public int CompareTo(object value) => Order.CompareBoxed(this, value);

    public bool Equals(TimeOnly value) => this == value;

    public override bool Equals(object value) => value is TimeOnly other && this == other;

    public override int GetHashCode() => _time.GetHashCode();

    private static TimeSpan Units(double count, long unit) => new TimeSpan((long)(count * unit));
}
