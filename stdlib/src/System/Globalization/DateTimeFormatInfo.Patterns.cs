using System.Collections.Generic;
using Minics;

namespace System.Globalization;

/// <summary>All the patterns of each standard format. The one in use comes first.</summary>
public sealed partial class DateTimeFormatInfo
{
    public string[] GetAllDateTimePatterns()
    {
        var patterns = new List<string>();
        foreach (char format in "dDfFgGmMoOrRstTuUyY")
            patterns.AddRange(GetAllDateTimePatterns(format));
        return patterns.ToArray();
    }

    public string[] GetAllDateTimePatterns(char format) => format switch
    {
        'd' => LedBy(ShortDatePattern, ShortDates),
        'D' => LedBy(LongDatePattern, LongDates),
        't' => LedBy(ShortTimePattern, ShortTimes),
        'T' => LedBy(LongTimePattern, LongTimes),
        'y' or 'Y' => LedBy(YearMonthPattern, YearMonths),
        'f' => Combined('D', 't'),
        'F' or 'U' => Combined('D', 'T'),
        'g' => Combined('d', 't'),
        'G' => Combined('d', 'T'),
        'm' or 'M' => [MonthDayPattern],
        'o' or 'O' => ["yyyy'-'MM'-'dd'T'HH':'mm':'ss.fffffffK"],
        'r' or 'R' => [RFC1123Pattern],
        's' => [SortableDateTimePattern],
        'u' => [UniversalSortableDateTimePattern],
        _ => throw BadFormat(format)
    };

    public void SetAllDateTimePatterns(string[] patterns, char format)
    {
        Change();
        ArgumentNullException.ThrowIfNull(patterns, nameof(patterns));
        if (patterns.Length == 0)
            throw new ArgumentException("Array must not be of length zero.", nameof(patterns));
        if (Array.IndexOf(patterns, null) is >= 0 and int index)
            throw Cultures.NullElement("patterns[" + index + "]");
        switch (format)
        {
            case 'd':
                _byCalendar.ShortDates = patterns;
                ShortDatePattern = patterns[0];
                break;
            case 'D':
                _byCalendar.LongDates = patterns;
                LongDatePattern = patterns[0];
                break;
            case 't':
                _shortTimes = patterns;
                ShortTimePattern = patterns[0];
                break;
            case 'T':
                _longTimes = patterns;
                LongTimePattern = patterns[0];
                break;
            case 'y' or 'Y':
                _byCalendar.YearMonths = patterns;
                YearMonthPattern = patterns[0];
                break;
            default:
                throw BadFormat(format);
        }
    }

    private static Exception BadFormat(char format) =>
        new ArgumentException("Format specifier '" + format + "' was invalid.", nameof(format));

    /// <summary>The first changes places with the one in use, or makes room for it.</summary>
    private static string[] LedBy(string inUse, string[] patterns)
    {
        int place = Array.IndexOf(patterns, inUse);
        if (place < 0)
            return [inUse, .. patterns];
        string[] result = [.. patterns];
        result[place] = result[0];
        result[0] = inUse;
        return result;
    }

    private string[] Combined(char dateFormat, char timeFormat)
    {
        var patterns = new List<string>();
        foreach (string date in GetAllDateTimePatterns(dateFormat))
        {
            foreach (string time in GetAllDateTimePatterns(timeFormat))
                patterns.Add(date + " " + time);
        }
        return patterns.ToArray();
    }
}
