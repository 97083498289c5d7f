using System.Globalization;
using Minics;

namespace System;

public readonly struct DateOnly : IComparable, IComparable<DateOnly>, IEquatable<DateOnly>, IFormattable
{
    private readonly DateTime _midnight;

    public DateOnly(int year, int month, int day) => _midnight = new DateTime(year, month, day);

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

    public static DateOnly Parse(string s) => Parse(s, null);

    public static DateOnly Parse(string s, IFormatProvider provider) =>
        TryParse(s, provider, out DateOnly result) ? result : throw DateParser.Failure(s, nameof(DateOnly));

    public static bool TryParse(string s, out DateOnly result) => TryParse(s, null, out result);

    public static bool TryParse(string s, IFormatProvider provider, out DateOnly result)
    {
        bool parsed = DateTime.TryParse(s, provider, out DateTime moment);
        result = FromDateTime(moment);
        return parsed;
    }

    public static DateOnly ParseExact(string s, string format) => ParseExact(s, format, null);

    public static DateOnly ParseExact(
        string s, string format, IFormatProvider provider, DateTimeStyles style = DateTimeStyles.None) =>
        TryParseExact(s, format, provider, style, out DateOnly result) ? result : throw DateParser.Failure(s, nameof(DateOnly));

    public static bool TryParseExact(string s, string format, out DateOnly result) =>
        TryParseExact(s, format, null, DateTimeStyles.None, out result);

    public static bool TryParseExact(string s, string format, IFormatProvider provider, DateTimeStyles style, out DateOnly result)
    {
        bool parsed = DateTime.TryParseExact(s, Custom(format), provider, style, out DateTime moment);
        result = FromDateTime(moment);
        return parsed;
    }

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

    public string ToString(string format, IFormatProvider provider) => _midnight.ToString(Custom(format), provider);

    private static string Custom(string format) =>
        string.IsNullOrEmpty(format)
            ? "d"
            : format == "o" || format == "O"
            ? "yyyy-MM-dd"
            : format == "r" || format == "R"
            ? "ddd, dd MMM yyyy"
            : format;
}
