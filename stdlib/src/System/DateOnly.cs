using System.Globalization;
using Minics;

namespace System;

public readonly partial struct DateOnly : IComparable, IComparable<DateOnly>, IEquatable<DateOnly>, ISpanFormattable,
    ISpanParsable<DateOnly>
{
    private const int MaxDayNumber = 3652058;

    public DateOnly(int year, int month, int day) => DayNumber = DateTime.DayNumber(year, month, day);

    public DateOnly(int year, int month, int day, Calendar calendar) =>
        DayNumber = new DateTime(year, month, day, calendar).Days;

    private DateOnly(int dayNumber) => DayNumber = dayNumber;

    public static DateOnly MinValue => default;

    public static DateOnly MaxValue => new DateOnly(MaxDayNumber);

    public int Year => Midnight.Year;

    public int Month => Midnight.Month;

    public int Day => Midnight.Day;

    public int DayOfYear => Midnight.DayOfYear;

    public DayOfWeek DayOfWeek => Midnight.DayOfWeek;

    public int DayNumber { get; }

    private DateTime Midnight => new DateTime(DayNumber * TimeSpan.TicksPerDay);

    public static bool operator ==(DateOnly left, DateOnly right) => left.DayNumber == right.DayNumber;
    public static bool operator !=(DateOnly left, DateOnly right) => left.DayNumber != right.DayNumber;

    public static bool operator <(DateOnly left, DateOnly right) => left.DayNumber < right.DayNumber;

    public static bool operator >(DateOnly left, DateOnly right) => left.DayNumber > right.DayNumber;

    public static bool operator <=(DateOnly left, DateOnly right) => left.DayNumber <= right.DayNumber;
    public static bool operator >=(DateOnly left, DateOnly right) => left.DayNumber >= right.DayNumber;

    public static DateOnly FromDateTime(DateTime dateTime) => new DateOnly(dateTime.Days);

    public static DateOnly FromDayNumber(int dayNumber) =>
        (uint)dayNumber <= MaxDayNumber
            ? new DateOnly(dayNumber)
            : throw new ArgumentOutOfRangeException(
                nameof(dayNumber), dayNumber, "Day number must be between 0 and DateOnly.MaxValue.DayNumber.");

    public DateOnly AddDays(int value) =>
        (uint)(DayNumber + value) <= MaxDayNumber
            ? new DateOnly(DayNumber + value)
            : throw new ArgumentOutOfRangeException(nameof(value), "Value to add was out of range.");

    public DateOnly AddMonths(int value) => FromDateTime(Midnight.AddMonths(value));

    public DateOnly AddYears(int value) => FromDateTime(Midnight.AddYears(value));

    public DateTime ToDateTime(TimeOnly time) => new DateTime(this, time);

    public DateTime ToDateTime(TimeOnly time, DateTimeKind kind) => new DateTime(this, time, kind);

    public void Deconstruct(out int year, out int month, out int day) =>
        Midnight.Deconstruct(out year, out month, out day);

    public int CompareTo(DateOnly value) => DayNumber.CompareTo(value.DayNumber);

    public int CompareTo(object value) => Order.CompareBoxed(this, value);

    public bool Equals(DateOnly value) => this == value;

    public override bool Equals(object value) => value is DateOnly other && this == other;

    public override int GetHashCode() => DayNumber;
}
