using System;
using System.Globalization;
using System.Text;

namespace Minics;

internal static class DateFormatter
{
    /// <summary>Formats a date. The offset is that of a DateTimeOffset, and null for a DateTime.</summary>
    public static string Format(DateTime value, TimeSpan? offset, string format, IFormatProvider provider)
    {
        DateTimeFormatInfo names = format is "r" or "R" or "o" or "O" or "s" or "u"
            ? DateTimeFormatInfo.InvariantInfo
            : DateTimeFormatInfo.GetInstance(provider);
        if (string.IsNullOrEmpty(format))
            format = Expand("G", names) + (offset.HasValue ? " zzz" : "");
        if (format == "U")
            value = offset.HasValue ? throw Pattern.Invalid() : value.ToUniversalTime();
        else if (offset.HasValue && format is "u" or "r" or "R")
            value -= offset.Value;
        format = Expand(format, names);
        StringBuilder text = StringBuilder.Borrow();
        for (var pattern = new Pattern(format); pattern.MoveNext();)
        {
            if (Number(pattern, value) is >= 0 and var number)
            {
                int width = pattern.Letter == 'y' ? pattern.Count : Math.Min(pattern.Count, 2);
                text.Append('0', Math.Max(width - Integers.Length(number, false), 0)).Append(number);
                continue;
            }
            string part = pattern.Letter == 'M'
                ? Months(format, pattern.Count, names)[value.Month - 1]
                : Part(pattern, value, offset, names);
            if (pattern.Letter == 'F' && part.Length == 0 && text.Length > 0 && text[text.Length - 1] == '.')
                text.Length--;
            text.Append(part);
        }
        return text.ToStringAndReturn();
    }

    /// <summary>The custom pattern that a one-letter format stands for.</summary>
    public static string Expand(string format, DateTimeFormatInfo names) => format.Length != 1 ? format : format[0] switch
    {
        'd' => names.ShortDatePattern,
        'D' => names.LongDatePattern,
        't' => names.ShortTimePattern,
        'T' => names.LongTimePattern,
        'f' => names.LongDatePattern + " " + names.ShortTimePattern,
        'F' or 'U' => names.FullDateTimePattern,
        'g' => names.ShortDatePattern + " " + names.ShortTimePattern,
        'G' => names.ShortDatePattern + " " + names.LongTimePattern,
        'm' or 'M' => names.MonthDayPattern,
        'y' or 'Y' => names.YearMonthPattern,
        'o' or 'O' => "yyyy-MM-ddTHH':'mm':'ss.fffffffK",
        'r' or 'R' => names.RFC1123Pattern,
        's' => names.SortableDateTimePattern,
        'u' => "yyyy-MM-dd HH':'mm':'ssZ",
        _ => throw Pattern.Invalid()
    };

    /// <summary>A month beside the number of a day is in the genitive.</summary>
    private static string[] Months(string format, int count, DateTimeFormatInfo names)
    {
        for (var pattern = new Pattern(format); pattern.MoveNext();)
        {
            if (pattern.Letter == 'd' && pattern.Count <= 2)
                return count == 3 ? names.AbbreviatedMonthGenitiveNames : names.MonthGenitiveNames;
        }
        return count == 3 ? names.AbbreviatedMonthNames : names.MonthNames;
    }

    /// <summary>-1 for a part that is not a number.</summary>
    private static int Number(Pattern pattern, DateTime value) => pattern.Letter switch
    {
        'y' => pattern.Count <= 2 ? value.Year % 100 : value.Year,
        'M' when pattern.Count <= 2 => value.Month,
        'd' when pattern.Count <= 2 => value.Day,
        'H' => value.Hour,
        'h' => (value.Hour + 11) % 12 + 1,
        'm' => value.Minute,
        's' => value.Second,
        _ => -1
    };

    private static string Part(Pattern pattern, DateTime value, TimeSpan? offset, DateTimeFormatInfo names) =>
        pattern.Letter switch
    {
        'd' => pattern.Count == 3 ? names.GetAbbreviatedDayName(value.DayOfWeek) : names.GetDayName(value.DayOfWeek),
        'f' or 'F' => pattern.Fraction(value.Ticks),
        't' => Designator(value.Hour < 12 ? names.AMDesignator : names.PMDesignator, pattern.Count),
        'g' => names.EraName,
        'z' => Zone(offset ?? value.Offset, pattern.Count),
        'K' when offset.HasValue || value.Kind == DateTimeKind.Local => Zone(offset ?? value.Offset, 3),
        'K' => value.Kind == DateTimeKind.Utc ? "Z" : "",
        '/' => pattern.Literal.Replace("/", names.DateSeparator),
        ':' => pattern.Literal.Replace(":", names.TimeSeparator),
        _ => pattern.Literal
    };

    public static string Designator(string whole, int count) => count == 1 && whole.Length > 1 ? whole[..1] : whole;

    private static string Zone(TimeSpan offset, int count) =>
        (offset.Ticks < 0 ? "-" : "+") + offset.ToString(count == 1 ? "%h" : count == 2 ? "hh" : "hh':'mm");
}
