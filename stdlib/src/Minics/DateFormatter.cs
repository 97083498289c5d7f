using System;
using System.Globalization;
using System.Text;

namespace Minics;

internal static class DateFormatter
{
    /// <summary>Formats a date. The offset is that of a DateTimeOffset, and null for a DateTime.</summary>
    public static string Format(DateTime value, TimeSpan? offset, string format, IFormatProvider provider)
    {
        DateTimeFormatInfo names = DateTimeFormatInfo.GetInstance(provider);
        if (string.IsNullOrEmpty(format))
            format = Expand("G", names) + (offset.HasValue ? " zzz" : "");
        if (format == "U" || (offset.HasValue && (format == "u" || format == "r" || format == "R")))
            value = offset.HasValue ? value - offset.Value : value.ToUniversalTime();
        var text = new StringBuilder();
        for (var pattern = new Pattern(Expand(format, names)); pattern.MoveNext();)
        {
            string part = Part(pattern, value, offset, names);
            if (pattern.Letter == 'F' && part.Length == 0 && text.Length > 0 && text[text.Length - 1] == '.')
                text.Length--;
            text.Append(part);
        }
        return text.ToString();
    }

    /// <summary>The custom pattern that a one-letter format stands for.</summary>
    public static string Expand(string format, DateTimeFormatInfo names)
    {
        if (format.Length != 1)
            return format;
        switch (format[0])
        {
            case 'd':
                return names.ShortDatePattern;
            case 'D':
                return names.LongDatePattern;
            case 't':
                return names.ShortTimePattern;
            case 'T':
                return names.LongTimePattern;
            case 'f':
                return names.LongDatePattern + " " + names.ShortTimePattern;
            case 'F':
            case 'U':
                return names.FullDateTimePattern;
            case 'g':
                return names.ShortDatePattern + " " + names.ShortTimePattern;
            case 'G':
                return names.ShortDatePattern + " " + names.LongTimePattern;
            case 'm':
            case 'M':
                return names.MonthDayPattern;
            case 'y':
            case 'Y':
                return names.YearMonthPattern;
            case 'o':
            case 'O':
                return "yyyy-MM-ddTHH':'mm':'ss.fffffffK";
            case 'r':
            case 'R':
                return "ddd, dd MMM yyyy HH':'mm':'ss 'GMT'";
            case 's':
                return "yyyy-MM-ddTHH':'mm':'ss";
            case 'u':
                return "yyyy-MM-dd HH':'mm':'ssZ";
            default:
                throw Pattern.Invalid();
        }
    }

    private static string Part(Pattern pattern, DateTime value, TimeSpan? offset, DateTimeFormatInfo names)
    {
        int count = pattern.Count;
        switch (pattern.Letter)
        {
            case 'y':
                return pattern.Padded(count <= 2 ? value.Year % 100 : value.Year, count);
            case 'M':
                return count <= 2
                    ? pattern.Padded(value.Month, 2)
                    : count == 3
                    ? names.GetAbbreviatedMonthName(value.Month)
                    : names.GetMonthName(value.Month);
            case 'd':
                return count <= 2
                    ? pattern.Padded(value.Day, 2)
                    : count == 3
                    ? names.GetAbbreviatedDayName(value.DayOfWeek)
                    : names.GetDayName(value.DayOfWeek);
            case 'H':
                return pattern.Padded(value.Hour, 2);
            case 'h':
                return pattern.Padded((value.Hour + 11) % 12 + 1, 2);
            case 'm':
                return pattern.Padded(value.Minute, 2);
            case 's':
                return pattern.Padded(value.Second, 2);
            case 'f':
            case 'F':
                return pattern.Fraction(value.Ticks);
            case 't':
                string half = value.Hour < 12 ? names.AMDesignator : names.PMDesignator;
                return count == 1 ? half.Substring(0, 1) : half;
            case 'g':
                return "A.D.";
            case 'z':
                return Zone(offset ?? value.Offset, count);
            case 'K':
                return offset.HasValue || value.Kind == DateTimeKind.Local
                    ? Zone(offset ?? value.Offset, 3)
                    : value.Kind == DateTimeKind.Utc
                    ? "Z"
                    : "";
            case '/':
                return pattern.Literal.Replace("/", names.DateSeparator);
            case ':':
                return pattern.Literal.Replace(":", names.TimeSeparator);
            default:
                return pattern.Literal;
        }
    }

    private static string Zone(TimeSpan offset, int count) =>
        (offset.Ticks < 0 ? "-" : "+") + offset.ToString(count == 1 ? "%h" : count == 2 ? "hh" : "hh':'mm");
}
