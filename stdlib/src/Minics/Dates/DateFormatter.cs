using System;
using System.Globalization;

namespace Minics.Dates;

/// <summary>Writes a date and time by a standard or a custom format. The offset is null for a DateTime.</summary>
internal static class DateFormatter
{
    public const string EnglishDays = "SunMonTueWedThuFriSat";
    public const string EnglishMonths = "JanFebMarAprMayJunJulAugSepOctNovDec";

    public static void Write(
        ref TextBuffer text, DateTime value, TimeSpan? offset, scoped ReadOnlySpan<char> format,
        IFormatProvider provider)
    {
        switch (format.Length == 1 ? format[0] : '\0')
        {
            case 'o' or 'O':
                WriteSortable(ref text, value, 'T');
                WriteFraction(ref text, value.Ticks);
                WriteKind(ref text, value, offset);
                break;
            case 's':
                WriteSortable(ref text, value, 'T');
                break;
            case 'u':
                WriteSortable(ref text, value - offset.GetValueOrDefault(), ' ');
                text.Append('Z');
                break;
            case 'r' or 'R':
                value -= offset.GetValueOrDefault();
                WriteEnglishDate(ref text, value);
                text.Append(' ');
                WriteTime(ref text, value);
                text.Append(" GMT");
                break;
            default:
                WriteByCulture(ref text, value, offset, format, DateNames.Of(provider));
                break;
        }
    }

    /// <summary>yyyy-MM-dd</summary>
    public static void WriteDate(ref TextBuffer text, DateTime value)
    {
        value.Deconstruct(out int year, out int month, out int day);
        Span<char> chars = text.Extend(10);
        TextBuffer.WritePair(chars, 8, day);
        chars[7] = '-';
        TextBuffer.WritePair(chars, 5, month);
        chars[4] = '-';
        TextBuffer.WritePair(chars, 2, year % 100);
        TextBuffer.WritePair(chars, 0, year / 100);
    }

    /// <summary>ddd, dd MMM yyyy</summary>
    public static void WriteEnglishDate(ref TextBuffer text, DateTime value)
    {
        value.Deconstruct(out int year, out int month, out int day);
        Span<char> chars = text.Extend(16);
        TextBuffer.WritePair(chars, 14, year % 100);
        TextBuffer.WritePair(chars, 12, year / 100);
        TextBuffer.WritePair(chars, 5, day);
        (chars[3], chars[4], chars[7], chars[11]) = (',', ' ', ' ', ' ');
        for (int i = 0; i < 3; i++)
        {
            chars[i] = EnglishDays[3 * (int)value.DayOfWeek + i];
            chars[8 + i] = EnglishMonths[3 * (month - 1) + i];
        }
    }

    /// <summary>HH:mm:ss</summary>
    public static void WriteTime(ref TextBuffer text, DateTime value)
    {
        uint seconds = value.SecondOfDay;
        Span<char> chars = text.Extend(8);
        TextBuffer.WritePair(chars, 6, (int)(seconds % 60));
        chars[5] = ':';
        TextBuffer.WritePair(chars, 3, (int)(seconds / 60 % 60));
        chars[2] = ':';
        TextBuffer.WritePair(chars, 0, (int)(seconds / 3600));
    }

    /// <summary>.fffffff</summary>
    public static void WriteFraction(ref TextBuffer text, long ticks)
    {
        text.Append('.');
        TextBuffer.WriteDigits(text.Extend(Patterns.FractionDigits), (int)((ulong)ticks % TimeSpan.TicksPerSecond));
    }

    /// <summary>K</summary>
    public static void WriteKind(ref TextBuffer text, DateTime value, TimeSpan? offset)
    {
        if (offset.HasValue || value.Kind == DateTimeKind.Local)
            WriteOffset(ref text, offset ?? value.Offset, 3);
        else if (value.Kind == DateTimeKind.Utc)
            text.Append('Z');
    }

    /// <summary>z, zz or zzz</summary>
    public static void WriteOffset(ref TextBuffer text, TimeSpan offset, int count)
    {
        int minutes = (int)(Math.Abs(offset.Ticks) / TimeSpan.TicksPerMinute);
        text.Append(offset.Ticks < 0 ? '-' : '+');
        text.AppendPair(minutes / 60, isPadded: count > 1);
        if (count > 2)
        {
            text.Append(':');
            text.AppendPair(minutes % 60, isPadded: true);
        }
    }

    private static void WriteSortable(ref TextBuffer text, DateTime value, char separator)
    {
        WriteDate(ref text, value);
        text.Append(separator);
        WriteTime(ref text, value);
    }

    private static void WriteByCulture(
        ref TextBuffer text, DateTime value, TimeSpan? offset, scoped ReadOnlySpan<char> format, DateNames names)
    {
        if (format.IsEmpty)
        {
            if (value.Days == 0 && !names.HasFirstDay)
            {
                format = offset.HasValue ? "yyyy-MM-ddTHH:mm:ss zzz" : "yyyy-MM-ddTHH:mm:ss";
                names = DateNames.Invariant;
            }
            else
                format = offset.HasValue ? names.OffsetPattern : names.Expand('G');
        }
        else if (format is ['U'])
        {
            value = offset.HasValue ? throw Patterns.Invalid() : value.ToUniversalTime();
            names = names.InGregorian;
            format = names.Expand('U');
        }
        else if (format.Length == 1)
            format = names.Expand(format[0]) ?? throw Patterns.Invalid();
        CustomDateFormatter.Write(ref text, value, offset, format, names);
    }
}
