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
        uint seconds = value.SecondOfDay;
        int start = text.Length;
        bool hasDate = false;
        for (int at = 0; at < format.Length;)
        {
            char letter = format[at++];
            int count = 1;
            for (; at < format.Length && format[at] == letter && char.IsAsciiLetter(letter); at++)
                count++;
            int number;
            switch (letter)
            {
                case 'M' when count <= 2:
                    number = calendar?.GetMonth(value) ?? month;
                    hasDate = true;
                    break;
                case 'd' when count <= 2:
                    number = calendar?.GetDayOfMonth(value) ?? day;
                    hasDate = true;
                    break;
                case 'H':
                    number = (int)(seconds / 3600);
                    break;
                case 'h':
                    number = (int)((seconds / 3600 + 11) % 12 + 1);
                    break;
                case 'm':
                    number = (int)(seconds / 60 % 60);
                    break;
                case 's':
                    number = (int)(seconds % 60);
                    break;
                case 'y':
                    WriteYear(ref text, calendar?.GetYear(value) ?? year, count, names, format[at..]);
                    hasDate = true;
                    continue;
                case 'M':
                    bool isGenitive = names.HasGenitives && HasDayNumber(format, at);
                    text.Append(names.MonthName(calendar?.GetMonth(value) ?? month, count == 3, isGenitive));
                    hasDate = true;
                    continue;
                case 'd':
                    DayOfWeek weekday = calendar?.GetDayOfWeek(value) ?? value.DayOfWeek;
                    text.Append(count == 3 ? info.GetAbbreviatedDayName(weekday) : info.GetDayName(weekday));
                    hasDate = true;
                    continue;
                case 'g':
                    text.Append(info.GetEraName(calendar?.GetEra(value) ?? GregorianCalendar.ADEra));
                    continue;
                case 'f' or 'F':
                    WriteFraction(ref text, value, letter, count, start);
                    continue;
                case 't':
                    string half = value.Hour < 12 ? info.AMDesignator : info.PMDesignator;
                    text.Append(count == 1 && half.Length > 1 ? half.AsSpan(0, 1) : half);
                    continue;
                case 'z':
                    bool isTimeOnly = !hasDate && value.Days == 0;
                    DateFormatter.WriteOffset(ref text, offset ?? (isTimeOnly ? DateTime.Now : value).Offset, count);
                    continue;
                case 'K':
                    for (int i = 0; i < count; i++)
                        DateFormatter.WriteKind(ref text, value, offset);
                    continue;
                case ':':
                    text.Append(info.TimeSeparator);
                    continue;
                case '/':
                    text.Append(info.DateSeparator);
                    continue;
                case '\\' or '\'' or '"':
                    at = Patterns.WriteLiteral(ref text, format, at);
                    continue;
                case '%':
                    if (at == format.Length || format[at] == '%')
                        throw Patterns.Invalid();
                    Write(ref text, value, offset, format.Slice(at++, 1), names);
                    continue;
                default:
                    for (int i = 0; i < count; i++)
                        text.Append(letter);
                    continue;
            }
            text.AppendPair(number, isPadded: count > 1);
        }
    }

    /// <summary>A fraction that has no digits takes its point away, unless that came before the start.</summary>
    private static void WriteFraction(ref TextBuffer text, DateTime value, char letter, int count, int start)
    {
        int ticks = (int)((ulong)value.Ticks % TimeSpan.TicksPerSecond);
        if (!Patterns.WriteFraction(ref text, ticks, letter, count) && text.Text[start..] is [.., '.'])
            text.Length--;
    }

    private static void WriteYear(
        ref TextBuffer text, int year, int count, DateNames names, scoped ReadOnlySpan<char> rest)
    {
        if (count == 4 && names.OtherCalendar == null)
            TextBuffer.WriteDigits(text.Extend(4), year);
        else if (!names.HasShortYears)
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
