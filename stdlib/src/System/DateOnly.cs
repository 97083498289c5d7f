using System.Globalization;
using Minics;

namespace System;

public readonly partial struct DateOnly : IComparable, IComparable<DateOnly>, IEquatable<DateOnly>, ISpanFormattable,
ISpanParsable<DateOnly>
{
    private readonly DateTime _midnight;

    public DateOnly(int year, int month, int day) => _midnight = new DateTime(year, month, day);

    public DateOnly(int year, int month, int day, Calendar calendar) =>
        this = FromDateTime(Calendar.Midnight(year, month, day, calendar));

    private DateOnly(DateTime moment) => _midnight = new DateTime(moment.Date.Ticks);

    public static DateOnly MinValue => default(DateOnly);

    public static DateOnly MaxValue => new DateOnly(DateTime.MaxValue);

    public int Year => _midnight.Year;

    public int Month => _midnight.Month;

    public int Day => _midnight.Day;

    public int DayOfYear => _midnight.DayOfYear;

    public DayOfWeek DayOfWeek => _midnight.DayOfWeek;

    public int DayNumber => (int)(_midnight.Ticks / TimeSpan.TicksPerDay);

    public static bool operator ==(DateOnly left, DateOnly right) => left._midnight == right._midnight;
    public static bool operator !=(DateOnly left, DateOnly right) => left._midnight != right._midnight;

    public static bool operator <(DateOnly left, DateOnly right) => left._midnight < right._midnight;

    public static bool operator >(DateOnly left, DateOnly right) => left._midnight > right._midnight;

    public static bool operator <=(DateOnly left, DateOnly right) => left._midnight <= right._midnight;
    public static bool operator >=(DateOnly left, DateOnly right) => left._midnight >= right._midnight;

    public static DateOnly FromDateTime(DateTime dateTime) => new DateOnly(dateTime);

    public static DateOnly FromDayNumber(int dayNumber) => MinValue.AddDays(dayNumber);

    public DateOnly AddDays(int value) => new DateOnly(_midnight.AddDays(value));

    public DateOnly AddMonths(int value) => new DateOnly(_midnight.AddMonths(value));

    public DateOnly AddYears(int value) => new DateOnly(_midnight.AddYears(value));

    public DateTime ToDateTime(TimeOnly time) => _midnight + time.ToTimeSpan();

    public DateTime ToDateTime(TimeOnly time, DateTimeKind kind) => DateTime.SpecifyKind(ToDateTime(time), kind);

    public void Deconstruct(out int year, out int month, out int day) => _midnight.Deconstruct(out year, out month, out day);

    public int CompareTo(DateOnly value) => _midnight.CompareTo(value._midnight);

    public int CompareTo(object value) => Order.CompareBoxed(this, value);

    public bool Equals(DateOnly value) => this == value;

    public override bool Equals(object value) => value is DateOnly other && this == other;

    public override int GetHashCode() => DayNumber;

    public string ToShortDateString() => ToString();

    public string ToLongDateString() => ToString("D");

    public override string ToString() => ToString(null, null);

    public string ToString(string format) => ToString(format, null);

    public string ToString(IFormatProvider provider) => ToString(null, provider);

    public string ToString(string format, IFormatProvider provider) =>
        Pattern.Has(format = Custom(format), format.Length == 1 ? "tTfFUgGsu" : "hHmsfFtzK:")
            ? throw Pattern.Invalid()
            : _midnight.ToString(format, provider);

    public bool TryFormat(
        Span<char> destination, out int charsWritten, ReadOnlySpan<char> format = default, IFormatProvider provider = null) =>
        Chars.TryCopy(ToString(format.ToString(), provider), destination, out charsWritten);

    private static string Custom(string format) => format switch
    {
        null or "" => "d",
        "o" or "O" => "yyyy-MM-dd",
        "r" or "R" => "ddd, dd MMM yyyy",
        _ => format
    };
}
