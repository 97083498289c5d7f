using System;
using System.Globalization;

namespace Minics.Dates;

/// <summary>Writes a date and time by a custom format.</summary>
internal static class CustomDateFormatter
{
    public static void Write(
        ref TextBuffer text, DateTime value, TimeSpan? offset, scoped ReadOnlySpan<char> format, DateNames names)
    {
        DateTimeFormatInfo info = names.Info;
        Calendar calendar = names.OtherCalendar;
        value.Deconstruct(out int year, out int month, out int day);
        int start = text.Length;
        bool hasDate = false;
        for (var pattern = new Cursor(format); !pattern.IsAtEnd;)
        {
            char letter = format[pattern.At++];
            if (letter == '%')
            {
                if (pattern.IsAtEnd || pattern.Next == '%')
                    throw Patterns.Invalid();
                Write(ref text, value, offset, format.Slice(pattern.At++, 1), names);
                continue;
            }
            int count = char.IsAsciiLetter(letter) ? pattern.SkipRun(letter) : 1;
            int width = Math.Min(count, 2);
            switch (letter)
            {
                case 'y':
                    WriteYear(ref text, calendar?.GetYear(value) ?? year, count, names, pattern.Rest);
                    hasDate = true;
                    break;
                case 'M':
                    month = calendar?.GetMonth(value) ?? month;
                    if (count <= 2)
                        text.AppendDigits(month, width);
                    else
                        text.Append(names.MonthName(month, count == 3, HasDayNumber(format, pattern.At)));
                    hasDate = true;
                    break;
                case 'd':
                    if (count <= 2)
                        text.AppendDigits(calendar?.GetDayOfMonth(value) ?? day, width);
                    else if (count == 3)
                        text.Append(info.GetAbbreviatedDayName(calendar?.GetDayOfWeek(value) ?? value.DayOfWeek));
                    else
                        text.Append(info.GetDayName(calendar?.GetDayOfWeek(value) ?? value.DayOfWeek));
                    hasDate = true;
                    break;
                case 'g':
                    text.Append(info.GetEraName(calendar?.GetEra(value) ?? GregorianCalendar.ADEra));
                    break;
                case 'H':
                    text.AppendDigits(value.Hour, width);
                    break;
                case 'h':
                    text.AppendDigits((value.Hour + 11) % 12 + 1, width);
                    break;
                case 'm':
                    text.AppendDigits(value.Minute, width);
                    break;
                case 's':
                    text.AppendDigits(value.Second, width);
                    break;
                case 'f' or 'F':
                    int fraction = (int)(value.Ticks % TimeSpan.TicksPerSecond);
                    if (!Patterns.WriteFraction(ref text, fraction, letter, count) && text.Text[start..] is [.., '.'])
                        text.Length--;
                    break;
                case 't':
                    string half = value.Hour < 12 ? info.AMDesignator : info.PMDesignator;
                    text.Append(count == 1 && half.Length > 1 ? half.AsSpan(0, 1) : half);
                    break;
                case 'z':
                    bool isTimeOnly = !hasDate && value.Days == 0;
                    DateFormatter.WriteOffset(ref text, offset ?? (isTimeOnly ? DateTime.Now : value).Offset, count);
                    break;
                case 'K':
                    for (int i = 0; i < count; i++)
                        DateFormatter.WriteKind(ref text, value, offset);
                    break;
                case ':':
                    text.Append(info.TimeSeparator);
                    break;
                case '/':
                    text.Append(info.DateSeparator);
                    break;
                case '\\' or '\'' or '"':
                    text.Append(Patterns.ReadLiteral(ref pattern, letter));
                    break;
                default:
                    for (int i = 0; i < count; i++)
                        text.Append(letter);
                    break;
            }
        }
    }

    private static void WriteYear(
        ref TextBuffer text, int year, int count, DateNames names, scoped ReadOnlySpan<char> rest)
    {
        if (!names.HasShortYears)
            text.AppendDigits(count <= 2 ? year % 100 : year, count);
        else if (year == 1 && names.OtherCalendar is JapaneseCalendar && rest is ['年', ..] or ['\'', '年', ..])
            text.Append(DateNames.FirstJapaneseYear);
        else
            text.AppendDigits(year, Math.Min(count, 2));
    }

    /// <summary>
    /// Whether the nearest run of `d` on either side is a day's number, which wants a month's genitive.
    /// </summary>
    private static bool HasDayNumber(ReadOnlySpan<char> format, int at)
    {
        int before = format[..at].LastIndexOf('d');
        if (before >= 0 && !format[..before].EndsWith("dd"))
            return true;
        int after = format[at..].IndexOf('d');
        return after >= 0 && !format[(at + after)..].StartsWith("ddd");
    }
}
